"""Negative numbers, the order of operations and everyday slips."""

MISTAKES_IN_LINES = True
