"""Linear equations, inequalities and formulas."""

MISTAKES_IN_LINES = True
