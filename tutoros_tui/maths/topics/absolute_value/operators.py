"""The bars of |−3|."""

from tutoros_tui.maths.syntax.operators import Operator, Role

OPERATORS = (Operator("absolute_value", Role.FENCE, "|", "∣ │ ¦ abs", abs, abs),)
