"""Amounts with units: calculating with them and converting them."""
