"""Standard form, which is also called scientific notation."""

MISTAKES_IN_LINES = True
