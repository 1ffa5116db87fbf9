"""The questions about rounding that are taken."""

from tutoros_tui.maths.questions.kind import Kind
from tutoros_tui.maths.topics.rounding.bounds import Bound, ErrorInterval
from tutoros_tui.maths.topics.rounding.estimates import Estimate, RootBetween
from tutoros_tui.maths.topics.rounding.rounded import CountFigures, Round
from tutoros_tui.maths.topics.rounding.worked_bounds import BoundOfACalculation

KINDS: dict[str, type[Kind]] = {
    "round": Round,
    "count_figures": CountFigures,
    "estimate": Estimate,
    "root_between": RootBetween,
    "bound": Bound,
    "error_interval": ErrorInterval,
    "of_a_calculation": BoundOfACalculation,
}
