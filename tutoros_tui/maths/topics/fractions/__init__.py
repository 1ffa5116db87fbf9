"""Fractions, mixed numbers and percents."""

MISTAKES_IN_LINES = True
