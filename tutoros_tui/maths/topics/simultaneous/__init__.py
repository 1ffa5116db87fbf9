"""Two linear equations in two letters."""

MISTAKES_IN_LINES = True
