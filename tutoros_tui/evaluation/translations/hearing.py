"""Tries what a translation listens for: the replies that its questions expect, and its example questions."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any

from tutoros_tui.errors import TutorError
from tutoros_tui.evaluation.translations.files import rules
from tutoros_tui.evaluation.translations.fit import Misfit, has_words
from tutoros_tui.kernel.expecting import is_right
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.questions.kind import Kind, kinds_of
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.maths.step import Expects
from tutoros_tui.maths.verdict import Verdict
from tutoros_tui.words import unaccented

_SAMPLES = 8


def unheard(right: list[str], wrong: list[str]) -> Iterator[Misfit]:
    """A child seldom types a reply just as it is listed, so each is tried with no accents and after a hesitation."""
    expects = Expects(tuple(right), tuple(wrong))
    for reply in (*right, *wrong):
        tries = [reply, f"{rules()['hesitation']} {unaccented(reply)}"] if has_words(reply) else [reply]
        if "{" not in reply and any(is_right(each, expects) is not (reply not in wrong) for each in tries):
            yield "unheard", {"reply": reply}
    yield from (("unheard", {"reply": reply}) for reply in right if reply in wrong)


def untaken(name: str, examples: list[Any]) -> Iterator[Misfit]:
    """Each must be read as this kind, with its accents or without, and so must the tutor's own wording."""
    for question, answer in examples:
        if not (read := read_question(question)) or read.name != name:
            yield "not_taken", {"question": question, "kind": read.name if read else "-"}
            continue
        yield from _misread(unaccented(question).replace("¿", ""), read, "not_taken")
        if read.goal().judge(Offer(answer)).verdict is not Verdict.SOLVED:
            yield "not_solved", {"question": question, "answer": answer, "last": _answer_to(read)}
    topic, _, key = name.partition(".")
    kind = kinds_of(topic)[key]
    for seed in range(_SAMPLES if examples else 0):
        with suppress(TutorError):
            fresh = kind(name, kind.sample(Random(seed)))
            if misfits := list(_misread(fresh.asked, fresh, "not_read_back")):
                yield from misfits
                return


def _misread(wording: str, meant: Kind, fault: str) -> Iterator[Misfit]:
    answer = _answer_to(meant)
    if not (read := read_question(wording)) or _answer_to(read) != answer:
        yield fault, {"question": wording, "kind": read.name if read else "-"}


def _answer_to(question: Kind) -> str:
    return question.goal().steps[-1].line
