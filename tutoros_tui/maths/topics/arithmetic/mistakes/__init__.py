"""Mistakes in plain arithmetic."""
