"""Questions that are worked by a chain of formulas from a table. Start at formulas.py."""
