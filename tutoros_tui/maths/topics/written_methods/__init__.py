"""Column addition and subtraction, long multiplication and long division."""

MISTAKES_IN_LINES = True
