"""An expression. Any other of the same value is right. Its working may hold equations, so it is judged as one is."""

from tutoros_tui.maths.answers.types.equation import Equation

TYPE = Equation
