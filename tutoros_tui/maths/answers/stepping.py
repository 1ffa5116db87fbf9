"""Steps and known mistakes that a lesson file wrote, in the shape of the planner's."""

import re
from collections.abc import Iterable
from dataclasses import replace

from tutoros_tui.maths.answers.worth import is_a_size, sizes_in, worth_of
from tutoros_tui.maths.goals.specs import KnownMistake, Stepping
from tutoros_tui.maths.step import Question, Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.span import Span
from tutoros_tui.maths.values import styles
from tutoros_tui.maths.verdict import Check, Refusal, Verdict
from tutoros_tui.words import Phrasebook

said = Phrasebook("maths/answers")
_LIST = re.compile(r"(?:[-−]?[0-9.]+, ){2,}[-−]?[0-9.]+|(?:[-−]?[0-9]{1,2},){2,}[-−]?[0-9]{1,2}")


def worked(calculation: str, style: str = "decimal") -> str:
    """`50 + 60` as `50 + 60 = 110`. Whatever has nothing to work out comes back as it is."""
    if not calculation or not is_a_size(calculation):
        return calculation
    value = styles.written(sizes_in(calculation)[0], style)
    return value if value == calculation else f"{calculation} = {value}"


def with_cents(calculation: str) -> str:
    """`4.8 + 2.4` as `4.80 + 2.40`."""
    return re.sub(r"(\.[0-9])(?![0-9%])", r"\g<1>0", calculation)


def as_step(written: Stepping, line: str, final: bool, style: str = "decimal") -> Step:
    working = worked(written.answer, style)
    # `3π + 6` can be worked further, but it may be the very answer that is wanted.
    sum_to_do = working != written.answer and not (final and written.answer in line)
    # As a fraction, 4/8 would be the answer already.
    calculation = re.sub(r"^([0-9]+)/([0-9]+)$", r"\1 ÷ \2", written.answer) if final else written.answer
    reason = written.reason or written.explain
    return Step(
        kind="lesson",
        line=line,
        # The last line is the bare answer, so its calculation goes beside it.
        reason=f"{reason.rstrip('.')}: {working}" if final and sum_to_do else reason,
        notice=written.notice or said("notice"),
        idea=f"{written.explain} {written.ask}".strip(),
        move=written.move or (said("move", sum=calculation) if sum_to_do else ""),
        frame=f"{calculation} = □" if sum_to_do else "",
        question=Question(written.ask, written.answer, written.notice or said("notice"))
        if written.ask and written.answer
        else None,
        final=final,
        expects=written.expects,
    )


def mistaken(known: KnownMistake | None, span: Span | None = None) -> Check:
    return _named(Check(Verdict.WRONG, span=span), known)


def other_list(text: str, steps: Iterable[str]) -> Check | None:
    """A try at a step that is a list. It is not marked, since it may belong to a route that the tutor does not know."""
    lists = filter(_LIST.fullmatch, steps if _LIST.fullmatch(text.strip()) else ())
    is_a_try = any(abs(step.count(",") - text.count(",")) < 2 for step in lists)
    return Check(Verdict.UNREADABLE, said("other_list")) if is_a_try else None


def with_lesson_mistake(check: Check, text: str, mistakes: tuple[KnownMistake, ...]) -> Check:
    """Names a wrong line of a solve or simplify problem by the lesson's own mistake, if one gives that line."""
    if check.verdict is not Verdict.WRONG:
        return check
    try:
        line = _sides(text[slice(*check.faulty)] if check.faulty else text)
        known = next((known for known in mistakes if _sides(known.gives) == line), None)
    except Refusal:
        return check
    return _named(check, known)


def _named(check: Check, known: KnownMistake | None) -> Check:
    if not known:
        return check
    return replace(check, mistake=known.id, ask=known.ask, teach=known.teach, expects=known.expects)


def _sides(text: str) -> object:
    """Equal for `x = 4`, `4 = x` and `4`."""
    line = read(text.strip().lstrip("="))
    if not isinstance(line, tree.Relation):
        return frozenset({worth_of(line)})
    if line.sign != "=":
        left, right = worth_of(line.left), worth_of(line.right)
        return frozenset({(left, line.sign, right), (right, tree.TURNED[line.sign], left)})
    return frozenset(worth_of(side) for side in (line.left, line.right) if not isinstance(side, tree.Letter))
