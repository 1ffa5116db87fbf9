"""Questions about amounts with units."""

from tutoros_tui.maths.questions.kind import Kind
from tutoros_tui.maths.topics.measures.clock import Duration
from tutoros_tui.maths.topics.measures.converting import Converting
from tutoros_tui.maths.topics.measures.parts import AsFraction, Calculating, CalculatingInWords, PartOfAnAmount
from tutoros_tui.maths.topics.measures.shopping import BestBuy, Shopping
from tutoros_tui.maths.topics.measures.telling import OtherClock, TimeAfter

KINDS: dict[str, type[Kind]] = {
    "convert": Converting,
    "part_of_an_amount": PartOfAnAmount,
    "as_fraction": AsFraction,
    "calculate": Calculating,
    "calculate_in_words": CalculatingInWords,
    "duration": Duration,
    "time_after": TimeAfter,
    "other_clock": OtherClock,
    "shopping": Shopping,
    "best_buy": BestBuy,
}
