"""Mistakes with amounts."""

from collections.abc import Iterator

from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.topics.measures.kinds import PartOfAnAmount


@rule(PartOfAnAmount)
def unit_not_changed(question: PartOfAnAmount) -> Iterator[str]:
    yield f"{show(question.part)} × {show(question.whole.operand)}"
