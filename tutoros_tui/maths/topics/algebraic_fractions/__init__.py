"""Fractions with letters in them."""
