"""Phrases, sentences and number puzzles that are turned into algebra."""
