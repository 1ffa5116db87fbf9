"""Two linear equations in two letters."""
