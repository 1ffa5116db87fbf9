"""Column addition and subtraction, long multiplication and long division."""
