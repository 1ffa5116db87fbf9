"""Simplifying, expanding and changing the form of an expression."""

MISTAKES_IN_LINES = True
