"""The questions about fractions that are more than a line to simplify."""

from tutoros_tui.maths.questions.kind import Kind
from tutoros_tui.maths.topics.fractions.equivalents import Equivalent, RatioOfIntegers
from tutoros_tui.maths.topics.fractions.inverses import Opposite, Reciprocal
from tutoros_tui.maths.topics.fractions.recurring import FromRecurring, ToRecurring

KINDS: dict[str, type[Kind]] = {
    "reciprocal": Reciprocal,
    "opposite": Opposite,
    "equivalent": Equivalent,
    "ratio_of_integers": RatioOfIntegers,
    "from_recurring": FromRecurring,
    "to_recurring": ToRecurring,
}
