"""A sheet that its teacher is checking. The command and the screen both show and change this."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from tutoros_tui.curriculum.sheets.keys import Keyed, keyed
from tutoros_tui.curriculum.sheets.sheet import Question, Sheet, said
from tutoros_tui.errors import TutorError
from tutoros_tui.regional import in_local_notation, to_canonical
from tutoros_tui.words import printable

_LONGEST_ANSWER, _MOST_LISTED = 200, 8


class Change(NamedTuple):
    label: str
    make: Callable[[str], None]
    """Given what was typed. Raises TutorError if that will not do."""
    asks: str = ""
    """Empty if nothing needs typing."""
    offered: str = ""


class Draft:
    def __init__(self, sheet: Sheet, track: Callable[[Sequence[Question]], Iterable[Question]] = iter) -> None:
        self.title, self._sheet = sheet.title, sheet
        self.questions = [keyed(question) for question in track(sheet.questions)]
        self.labels = list(_labels(sheet.questions))
        self._dropped: set[int] = set()

    @property
    def forms(self) -> list[dict[str, Any]]:
        """Of the questions that can be set."""
        return [each.as_form(self.labels[place]) for place, each in enumerate(self.questions) if self._is_set(place)]

    def needs_the_teacher(self, place: int) -> bool:
        return place not in self._dropped and self.questions[place].source in ("doubt", "none")

    def asked(self, place: int) -> str:
        each = self.questions[place]
        asked = in_local_notation(each.asked)
        return f"{asked}  {said('key.marks', count=each.question.marks)}" if each.question.marks else asked

    def key(self, place: int) -> str:
        each = self.questions[place]
        if place in self._dropped:
            return said("key.dropped")
        return in_local_notation(said(f"key.{each.source}", key=each.key, doubt=each.doubt and each.doubt.asks))

    def query(self, place: int) -> str:
        """What the teacher is asked about it, or else its key."""
        doubt = self.questions[place].doubt
        return in_local_notation(doubt.asks) if doubt and place not in self._dropped else self.key(place)

    def changes(self, place: int) -> list[Change]:
        """Replies to its doubt come first."""
        if place in self._dropped:
            return [Change(said("change.restore"), lambda _: self._dropped.remove(place))]
        each = self.questions[place]

        def edit(make: Callable[[Keyed, str], Question]) -> Callable[[str], None]:
            def done(typed: str) -> None:
                self.questions[place] = keyed(make(each, " ".join(printable(typed).split())))

            return done

        def reply(label: str, question: Question) -> Change:
            return Change(in_local_notation(label), edit(lambda *_: question))

        return [
            *(reply(*choice) for choice in (each.doubt.choices if each.doubt else ())),
            Change(said("change.answer"), edit(_answered), said("change.answer_about")),
            Change(said("change.retype"), edit(_retyped), said("change.retype_about"), in_local_notation(each.asked)),
            Change(said("change.marks"), edit(_marked), said("change.marks_about")),
            Change(said("change.drop"), lambda _: self._dropped.add(place)),
        ]

    def remarks(self) -> Iterator[str]:
        """What the file held besides."""
        if lines := [f"“{' '.join(line.split())[:50]}”" for line in dict.fromkeys(self._sheet.passed_over)]:
            yield said("report.passed_over", lines=_some(lines))
        yield from (said("report.stray_answer", answer=text[:60]) for text in self._sheet.stray_answers[:_MOST_LISTED])

    def shortfalls(self) -> Iterator[str]:
        labels = list(enumerate(self.labels))
        if left_out := [label for place, label in labels if not self._is_set(place)]:
            yield said("report.left_out", labels=_some(left_out))
        if bare := [label for place, label in labels if self._is_set(place) and not self.questions[place].key]:
            yield said("report.unmarked", labels=_some(bare))

    def _is_set(self, place: int) -> bool:
        return place not in self._dropped and not self.questions[place].doubt


def _labels(questions: list[Question]) -> Iterator[str]:
    """The sheet's own. A number that comes again, or that several questions share, goes on as `1-2`."""
    seen, label = Counter[str](), "0"
    is_numbered = any(question.label for question in questions)
    for place, question in enumerate(questions, 1):
        seen[label := (question.label or label) if is_numbered else str(place)] += 1
        yield label if seen[label] == 1 else f"{label}-{seen[label]}"


def _answered(each: Keyed, typed: str) -> Question:
    if len(typed) > _LONGEST_ANSWER:
        raise TutorError(said("change.long_answer", limit=_LONGEST_ANSWER))
    return replace(each.question, answer=to_canonical(typed, each.asked), settled=each.question.settled - {"key"})


def _retyped(each: Keyed, typed: str) -> Question:
    return replace(each.question, text=to_canonical(typed), above=(), settled=each.question.settled - {"key"})


def _marked(each: Keyed, typed: str) -> Question:
    if not re.fullmatch("[0-9]{1,2}", typed):
        raise TutorError(said("change.bad_marks"))
    return replace(each.question, marks=int(typed))


def _some(items: list[str]) -> str:
    more = [said("report.more", count=len(items) - _MOST_LISTED)] if len(items) > _MOST_LISTED else []
    return ", ".join([*items[:_MOST_LISTED], *more])
