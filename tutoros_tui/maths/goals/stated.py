"""An answer that its question reads for itself: a sign, a number in words, a product of primes.

Any true calculation on the way to it is working.
"""

import re
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from tutoros_tui.locales import per_language
from tutoros_tui.maths.answers.numerals import false_link, is_a_number, sides_of
from tutoros_tui.maths.answers.stepping import mistaken, other_list, said
from tutoros_tui.maths.answers.worth import last_side
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.goals.specs import Figure
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.lists import items_in
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.arithmetic import holds, links
from tutoros_tui.maths.values.reals import exact
from tutoros_tui.maths.verdict import Check, Refusal, Verdict, Written
from tutoros_tui.words import words

_ASKS_IF_RIGHT = re.compile(r"(?<=[0-9)])\?+$")
_LINE = re.compile(r"[^\n→⇒]+")


class Asking(Protocol):
    """What the goal needs of its question. `questions/stated.py` says what each means."""

    @property
    def asked(self) -> str: ...
    @property
    def answer_unit(self) -> str | None: ...
    @property
    def picture(self) -> Figure | None: ...
    def route_after(self, lines: tuple[str, ...]) -> list[Step]: ...
    def judge(self, text: str, lines: tuple[str, ...]) -> Check | None: ...


class StatedGoal(Goal):
    def __init__(self, question: Asking, lines: tuple[str, ...] = ()) -> None:
        self._question, self._lines, self.unit = question, lines, question.answer_unit
        self._route = question.route_after(lines)

    def judge(self, offer: Offer) -> Check:
        """Up to the first line that is wrong or finishes the problem."""
        text = f"{offer.maths}%" if offer.unit == "%" and "%" not in offer.maths else offer.maths
        parts = self._parts(text)
        accepted: tuple[Written, ...] = ()
        for part in parts:
            check = self._judge(part, (*self._lines, *(written.line for written in accepted)))
            accepted += check.accepted
            if check.verdict in (Verdict.WRONG, Verdict.SOLVED):
                break
        if accepted and check.verdict in (Verdict.ASIDE, Verdict.UNCHANGED):
            check = Check(Verdict.PROGRESS)
        if len(parts) == 1:
            return check
        start = text.find(part)
        return replace(check, accepted=accepted, span=None, faulty=(start, start + len(part)))

    def plan(self) -> list[Step]:
        *earlier, last = self._route
        left = [step for step in earlier if not any(_does(line, step) for line in self._lines)]
        return [*left, replace(last, final=True)]

    def reads(self, text: str) -> bool:
        return any(self._own(part, self._lines) for part in self._parts(text)) or bool(self._other_list(text))

    def is_answer(self, offer: Offer) -> bool:
        return self.judge(offer).verdict in (Verdict.SOLVED, Verdict.WRONG, Verdict.CLOSE)

    @property
    def picture(self) -> Figure | None:
        return self._question.picture

    def _parts(self, text: str) -> list[str]:
        """A comma or an “and” parts two lines only where one of them is a sum."""
        parts = []
        for line in _LINE.findall(text):
            sums = [_link().sub("", part).strip() for part in _sum().findall(line)] if "=" in line else [line]
            parts += [line] if sums == [line] or self._own(line, self._lines) else sums
        return [part for part in parts if part.strip()] or [text]

    def _own(self, text: str, lines: tuple[str, ...]) -> Check | None:
        with suppress(Refusal):
            return (
                self._question.judge(_ASKS_IF_RIGHT.sub("", text.strip()), lines)
                if len(text) <= MAX_CHARACTERS
                else None
            )
        return None

    def _judge(self, text: str, lines: tuple[str, ...]) -> Check:
        text = text.strip().removeprefix("=") or text
        # The reply to a smaller question comes as that question's answer, an equals sign and the reply.
        question, _, reply = (side.strip() for side in text.partition("="))
        if reply and any(step.question and step.question.answer == question == reply for step in self._route):
            text = reply
        try:
            check = self._own(text, lines)
            if not check or (check.verdict is Verdict.WRONG and not check.mistake):
                check = (
                    self._stepping_stone(text) or check or self._other_list(text) or self._working(read(text), lines)
                )
        except Refusal as refusal:
            return Check(refusal.verdict, str(refusal), refusal.span)
        is_repeated = check.verdict is Verdict.PROGRESS and all(written.line in lines for written in check.accepted)
        return Check(Verdict.UNCHANGED, ask=check.ask) if is_repeated else check

    def _other_list(self, text: str) -> Check | None:
        return other_list(text, (step.line for step in self._route[:-1]))

    def _stepping_stone(self, text: str) -> Check | None:
        """A number by itself that answers a smaller question."""
        with suppress(Refusal):
            if is_a_number(node := read(text)):
                questions = (step.question for step in self._route[:-1] if step.question)
                if any(_result(question.answer) == _result(text) for question in questions):
                    return progress(show(node), observation=said("on_the_way"))
        return None

    def _working(self, line: tree.Node, lines: tuple[str, ...]) -> Check:
        sides = [side for side in sides_of(line) if not isinstance(side, tree.Letter)]
        if not sides or any(tree.letters(side) - {tree.PI} for side in sides):
            return Check(Verdict.UNREADABLE, said("needs_numbers"))
        if false := _false_claim(line, sides):
            return false
        last = self._route[-1].question
        if last and len(sides) > 1 and numbers_in(show(sides[0])) == numbers_in(last.answer):
            final = self._own(show(sides[-1]), lines)
            if final and final.verdict is Verdict.SOLVED:
                return final
        if len(sides) == 1 and is_a_number(sides[0]):
            return Check(Verdict.UNREADABLE, said("what_for"))
        used, known = numbers_in(show(line)), (*lines, *(step.line for step in self._route[:-1]))
        if not any(used & numbers_in(each) for each in known) and not used & numbers_in(self._question.asked):
            return Check(Verdict.ASIDE, ask=said("what_for"))
        return progress(show(line), ask=said("work_it_out") if len(sides) == 1 else "")


def progress(line: str, ask: str = "", observation: str = "") -> Check:
    return Check(Verdict.PROGRESS, accepted=(Written(line),), ask=ask, observation=observation)


def _false_claim(line: tree.Node, sides: list[tree.Node]) -> Check | None:
    if not isinstance(line, tree.Relation | tree.Chain) or all(link.sign == "=" for link in links(line)):
        return false_link(sides)
    for link in links(line):
        if link.sign == "=" and (false := false_link([link.left, link.right])):
            return false
        worked = tree.Relation(tree.number(0), link.sign, tree.number(_order(link)))
        if link.sign != "=" and not holds(worked):
            return mistaken(None, link.span)
    return None


def _order(link: tree.Relation) -> int:
    left, right = exact(link.left), exact(link.right)
    return (left < right) - (right < left)


def _does(line: str, step: Step) -> bool:
    """A step is done by a line with all of its numbers, or by one that answers its question."""
    answers_it = step.question and _result(line) == _result(step.question.answer)
    return bool(answers_it) or numbers_in(step.line) <= numbers_in(line)


def _result(line: str) -> Hashable:
    """What a line ends on."""
    try:
        return frozenset(exact(last_side(item)) for item in items_in(line))
    except Refusal:
        return None


@per_language()
def _sum() -> re.Pattern[str]:
    return re.compile(rf"(?:(?!;|, | (?:{words('maths/numbers')['links']}) ).)+")


@per_language()
def _link() -> re.Pattern[str]:
    return re.compile(rf"^\s*(?:{words('maths/numbers')['links']}) ")
