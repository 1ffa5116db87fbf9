"""Known mistakes: each is a small rewrite of a line, with its words and examples in the TOML file of its topic."""

from tutoros_tui.maths.mistakes import brackets, equations, fractions, inequalities, order, signs, slips, terms
from tutoros_tui.maths.mistakes.generate import mistaken_lines, wrong_lines
from tutoros_tui.maths.mistakes.rules import mistake_name

__all__ = [
    "brackets",
    "equations",
    "fractions",
    "inequalities",
    "mistake_name",
    "mistaken_lines",
    "order",
    "signs",
    "slips",
    "terms",
    "wrong_lines",
]
