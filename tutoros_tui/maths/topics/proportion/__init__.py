"""Unit rates, recipes, and direct and inverse proportion."""
