"""A place in a line. It stands apart from the tree, which the first frame does not load."""

Span = tuple[int, int]
"""The first character, and the one after the last."""
