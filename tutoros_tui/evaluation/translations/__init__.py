"""Compares a language's word files with the English ones."""
