"""Answers that are reached by a route of calculations. Start at answer.py; each type is a module in types/."""
