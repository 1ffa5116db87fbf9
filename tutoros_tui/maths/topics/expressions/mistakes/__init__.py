"""Mistakes with terms and brackets."""
