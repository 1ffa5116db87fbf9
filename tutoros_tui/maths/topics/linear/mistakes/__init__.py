"""Mistakes made in doing something to both sides."""
