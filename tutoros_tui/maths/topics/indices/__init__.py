"""The laws of indices, with numbers and letters, and zero, negative and fractional powers."""

MISTAKES_IN_LINES = True
