"""Linear equations, inequalities and formulas."""
