"""Comparing and ordering numbers, and what lies between them."""
