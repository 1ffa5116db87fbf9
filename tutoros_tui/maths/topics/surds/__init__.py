"""Square and cube roots, and surds."""
