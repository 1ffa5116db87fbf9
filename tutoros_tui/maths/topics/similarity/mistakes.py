"""What each of these mistakes gives is written beside the formula that it spoils."""

from collections.abc import Iterator

from tutoros_tui.maths.derivations.kind import register_slips
from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.topics.similarity.kinds import RatioOfSizes

register_slips("similarity")


@rule(RatioOfSizes)
def ratio_to_the_wrong_power(question: RatioOfSizes) -> Iterator[str]:
    return map(question.raised, "123")
