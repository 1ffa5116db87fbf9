"""Rewrite an expression a line at a time, by a topic's own method. Unlike LineGoal, it takes roots."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from tutoros_tui.locales import per_language
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.lines.diagnose import diagnose
from tutoros_tui.maths.lines.method import Method
from tutoros_tui.maths.lines.plan import worded
from tutoros_tui.maths.lines.rewrite import Rewrite
from tutoros_tui.maths.lines.splitting import lines_in, without_leading_equals
from tutoros_tui.maths.lines.task import Task
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read, readings, written_out
from tutoros_tui.maths.syntax.respelling import as_typed, guesses
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.trial import try_their_line
from tutoros_tui.maths.values.reals import Irrational, exact, near
from tutoros_tui.maths.values.rounding import is_rounded
from tutoros_tui.maths.verdict import NOT_FOLLOWED, Check, Refusal, Unreadable, Unsupported, Verdict, Written, note
from tutoros_tui.words import words

_STAR_BEFORE_A_LETTER = re.compile(r"(?<!\*)\*(?= *[a-zA-Zπ√(])")
_ON_THE_WAY = (Verdict.PROGRESS, Verdict.DETOUR)
_MOST_STEPS = 40
_NEAR_ENOUGH = 50
"""Working with roots read off a calculator comes within one part in this many."""


class RewritingGoal(Goal):
    def __init__(self, method: Method, lines: tuple[str, ...] = ()) -> None:
        self.method, self.task = method, Task(method.start, form=method.name)
        self.line, self.letters = lines[-1] if lines else show(method.start), self.task.letters

    def judge(self, offer: Offer) -> Check:
        if len(offer.maths) > MAX_CHARACTERS:
            return Check(Verdict.UNREADABLE, note("too_long", limit=MAX_CHARACTERS))
        if _said_to_be_finished(offer.maths):
            is_so = self.method.is_finished(line := read(self.line))
            return self._accepted(line, line) if is_so else Check(Verdict.UNCHANGED, ask=_words("not_finished"))
        check, accepted = Check(Verdict.UNREADABLE, note("empty")), tuple[Written, ...]()
        for start, end in (spans := lines_in(offer.maths)):
            latest = self._judge_line(
                accepted[-1].line if accepted else self.line, " " * start + offer.maths[start:end]
            )
            if check.verdict is Verdict.SOLVED and latest.verdict is Verdict.WRONG:
                return Check(Verdict.UNREADABLE, note("two_answers"), (start, end))
            if check.verdict is Verdict.SOLVED or (accepted and latest.verdict in (Verdict.ASIDE, Verdict.UNCHANGED)):
                continue
            check, accepted = latest, accepted + latest.accepted
            if check.verdict in NOT_FOLLOWED:
                return replace(check, accepted=accepted, faulty=(start, end) if len(spans) > 1 else None)
        return check.after(accepted)

    def plan(self) -> list[Step]:
        if self.method.is_finished(line := read(self.line)):
            return [worded(self.task, line, Rewrite("expressions.already", line, line), self.line, final=True)]
        return [
            worded(self.task, above, rewrite, show(below), self.method.is_finished(below))
            for above, rewrite, below in self._route(line)
        ]

    def reads(self, text: str) -> bool:
        if _said_to_be_finished(text):
            return True
        is_mine = (spelt := _respelled(text, "spellings")) != text or not text.isascii()
        with suppress(Refusal):
            return is_mine and tree.letters(read(spelt.lstrip("= "))) <= self.letters
        return False

    def is_answer(self, offer: Offer) -> bool:
        with suppress(Refusal):
            line = read(_respelled(offer.maths, "spellings").lstrip("= "))
            return self.method.is_finished(line)
        return True

    def try_out(self, wrong_line: str) -> str:
        with suppress(Refusal):
            return try_their_line(self.task, read(self.line), read(wrong_line.lstrip("= ")))
        return ""

    @property
    def instruction(self) -> str:
        return self.method.said("instruction")

    @property
    def aim(self) -> str:
        return self.method.said("aim")

    def _route(self, line: Node) -> Iterator[tuple[Node, Rewrite, Node]]:
        for _ in range(_MOST_STEPS):
            if self.method.is_finished(line) or not (rewrite := self.method.next(line)):
                return
            if (text := show(rewrite.result)) == show(line):
                break
            yield line, rewrite, (line := read(text))
        raise Unsupported("no_next_step")

    def _judge_line(self, above: str, text: str) -> Check:
        """The line is judged as it was typed, unless another ordinary reading of it is true."""
        text = without_leading_equals(text)
        spelt = _respelled(text, "spellings")
        checks = self._judge_readings(read(above), spelt)
        check = first = next(checks)
        while check.verdict in NOT_FOLLOWED and (other := next(checks, None)):
            check = other
        if check.verdict in _ON_THE_WAY and (bare := _STAR_BEFORE_A_LETTER.sub(" ", text)) != text:
            # A star is how times is typed, so 6*x is as finished as 6x.
            return max(check, self._judge_line(above, bare), key=lambda each: each.verdict is Verdict.SOLVED)
        if check.verdict not in NOT_FOLLOWED:
            return check
        return first if spelt == text else replace(first, span=(len(text) - len(text.lstrip()), len(text)))

    def _judge_readings(self, above: Node, text: str) -> Iterator[Check]:
        for spelt in _spellings(text, self.letters):
            try:
                yield from (self._judge_tree(above, self._in_our_letters(line)) for line in readings(spelt))
            except Refusal as refusal:
                yield Check(refusal.verdict, str(refusal), refusal.span)

    def _in_our_letters(self, line: Node) -> Node:
        strangers = tree.letters(line) - self.letters
        if name := min((name for name in strangers if name.swapcase() not in self.letters), default=""):
            key = "other_letter" if self.letters else "no_letters"
            raise Unreadable(key, line.span, letter=name, letters=", ".join(sorted(self.letters)))
        return tree.renamed(line, {name: name.swapcase() for name in strangers}) if strangers else line

    def _judge_tree(self, above: Node, line: Node) -> Check:
        worth = self.method.worth
        if not isinstance(line, tree.Relation | tree.Chain):
            return self._accepted(above, line) if worth(line) == worth(self.task.start) else self._false(above, line)
        if set(line.signs if isinstance(line, tree.Chain) else line.sign) != {"="}:
            raise Unsupported("not_a_plain_number", line.span)
        *earlier, last = sides = tree.children(line)
        for left, right in zip(earlier, sides[1:], strict=True):
            if worth(left) != worth(right):
                check = self._false(left, right)
                is_given = check.verdict is Verdict.CLOSE and right is last and self.method.is_finished(left)
                return self._judge_tree(above, left) if is_given else check
        if worth(last) != worth(self.task.start):
            return Check(Verdict.ASIDE)
        return self._accepted(above, sides[0] if last == above else last)

    def _accepted(self, above: Node, line: Node) -> Check:
        written = (Written(written_out(line), note("rewritten")),)
        if self.method.is_finished(line):
            return Check(Verdict.SOLVED, accepted=written)
        needed = self.method.still_needed(line)
        if show(line) == show(above):
            return Check(Verdict.UNCHANGED, ask=needed)
        is_closer = needed or self._is_no_further(above, line)
        return Check(Verdict.PROGRESS if is_closer else Verdict.DETOUR, ask=needed, accepted=written)

    def _is_no_further(self, above: Node, line: Node) -> bool:
        """In steps from the answer. The plan from the last line on the board is made once, and serves hints too."""
        is_last = show(above) == self.line
        planned = [step.line for step in self.steps] if is_last else [show(each) for *_, each in self._route(above)]
        return show(line) in planned or sum(1 for _ in self._route(line)) <= max(len(planned), 1)

    def _false(self, above: Node, line: Node) -> Check:
        if _is_off_a_calculator(above, line):
            return Check(Verdict.CLOSE, note("rounded"), ask=_words("give_exactly"))
        return diagnose(self.task, above, line)


def _is_off_a_calculator(exactly: Node, given: Node) -> bool:
    if not tree.has_decimals(given) or (tree.letters(exactly) | tree.letters(given)) - {tree.PI}:
        return False
    with suppress(Refusal):
        value = exact(exactly)
        if isinstance(tree.unsigned(given)[1], tree.Number):
            is_endless = isinstance(value, Irrational) or tree.children(tree.number(abs(value), decimal=True))
            return bool(is_endless) and is_rounded(given, value)
        return isinstance(value, Irrational) and abs(near(exact(given)) / value.near - 1) * _NEAR_ENOUGH < 1
    return False


def _spellings(text: str, letters: frozenset[str]) -> Iterator[str]:
    yield (plain := as_typed(text)).text
    yield _respelled(plain.text, "guesses")
    yield from (guess.text for guess in guesses(plain, letters, has_a_ratio=False))


def _respelled(text: str, table: str) -> str:
    for pattern, spelling in _compiled(table):
        text = pattern.sub(spelling, text) if pattern.search(text) else text
    return text


@per_language()
def _compiled(table: str) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern, re.IGNORECASE), spelling) for pattern, spelling in words("maths/rewriting")[table]]


def _said_to_be_finished(text: str) -> bool:
    return bool(re.fullmatch(_words("finished"), text.strip(" .!"), flags=re.IGNORECASE))


def _words(key: str) -> str:
    return str(words("maths/rewriting")[key])
