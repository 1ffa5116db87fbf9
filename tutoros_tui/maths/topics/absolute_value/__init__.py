"""Absolute value: how far a number is from zero."""

MISTAKES_IN_LINES = True
