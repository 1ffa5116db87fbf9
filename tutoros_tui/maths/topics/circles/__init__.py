"""Circles, and parts of them."""
