from functools import partial
from typing import Any

from tutoros_tui.maths.syntax.operators import Operator, Role
from tutoros_tui.maths.values.whole_numbers import rational_root


def _cube_root(cube: Any) -> Any:
    from sympy import real_root

    return real_root(cube, 3)


OPERATORS = (Operator("cube_root", Role.PREFIX, "∛", "cbrt", _cube_root, partial(rational_root, index=3)),)
