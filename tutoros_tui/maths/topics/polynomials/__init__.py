"""Polynomials: their parts, factorising them, and completing the square."""

MISTAKES_IN_LINES = True
