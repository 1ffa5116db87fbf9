from sympy import real_root

from tutoros_tui.maths.syntax.operators import Operator, Role

OPERATORS = (Operator("cube_root", Role.PREFIX, "∛", "cbrt", lambda cube: real_root(cube, 3)),)
