"""Absolute value: how far a number is from zero."""
