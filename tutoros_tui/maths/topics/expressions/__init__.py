"""Simplifying, expanding and changing the form of an expression."""
