"""Rounding, estimating, and the bounds of a number that has been rounded."""
