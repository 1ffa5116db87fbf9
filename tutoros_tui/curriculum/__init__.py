"""Lessons are data: their schema, how they load, and the problems they generate."""
