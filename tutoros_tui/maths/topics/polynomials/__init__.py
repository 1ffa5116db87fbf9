"""Polynomials: their parts, factorising them, and completing the square."""
