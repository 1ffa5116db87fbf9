"""Negative numbers, the order of operations and everyday slips."""
