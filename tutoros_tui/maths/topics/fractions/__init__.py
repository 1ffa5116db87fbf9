"""Fractions, mixed numbers and percents."""
