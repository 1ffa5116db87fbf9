"""Square and cube roots, and surds."""

MISTAKES_IN_LINES = True
