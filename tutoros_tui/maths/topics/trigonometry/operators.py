"""Sine, cosine and tangent, and their inverses. They work in degrees."""

from functools import cache, partial
from typing import Any

from tutoros_tui.maths.syntax.operators import Operator, Role
from tutoros_tui.maths.verdict import Unsupported


def _ratio(name: str, angle: Any) -> Any:
    """Exact for the angles whose values are learnt at school. sin 36° has a surd form too, but no one wants it."""
    import sympy

    if angle.has(sympy.pi) and (angle / sympy.pi).is_Rational:
        raise Unsupported("radians")
    function = getattr(sympy, name)
    is_learnt = angle.is_Integer and (angle % 30 == 0 or angle % 45 == 0)
    return function(angle * sympy.pi / 180) if is_learnt else _left_unworked(name)(angle)


def _angle(name: str, ratio: Any) -> Any:
    import sympy

    angle = getattr(sympy, name)(ratio) * 180 / sympy.pi
    return angle if angle.is_Rational or not angle.is_real else _left_unworked(name)(ratio)


@cache
def _left_unworked(name: str) -> Any:
    """A SymPy function that has a decimal value and no other form."""
    import sympy

    def as_a_decimal(self: Any, bits: int) -> Any:
        function, degree = partial(getattr(sympy, name), evaluate=False), sympy.pi / 180
        value = function(self.args[0]) / degree if name[0] == "a" else function(self.args[0] * degree)
        return value.evalf(bits // 3 + 3) if self.args[0].is_number else None

    return type(f"{name}_in_degrees", (sympy.Function,), {"is_real": True, "_eval_evalf": as_a_decimal})


OPERATORS = tuple(
    operator
    for name, sign in (("sine", "sin"), ("cosine", "cos"), ("tangent", "tan"))
    for operator in (
        Operator(name, Role.PREFIX, sign, "", partial(_ratio, sign)),
        Operator(f"inverse_{name}", Role.PREFIX, f"{sign}⁻¹", f"a{sign} arc{sign}", partial(_angle, f"a{sign}")),
    )
)
