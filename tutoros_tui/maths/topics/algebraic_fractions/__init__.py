"""Fractions with letters in them."""

MISTAKES_IN_LINES = True
