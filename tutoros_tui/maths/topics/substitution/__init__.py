"""Putting numbers in place of letters, in expressions and formulas."""
