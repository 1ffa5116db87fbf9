"""What the goals share whose lines may say several things at once, as `x = 2 or x = 3` does."""

from abc import abstractmethod
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from tutoros_tui.maths.answers.numerals import still_wanted
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.lines.messages import judge
from tutoros_tui.maths.lines.task import task_for
from tutoros_tui.maths.step import Expects, Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.cases import cases_in, lines_of
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.verdict import ACCEPTED, Check, Refusal, Unreadable, Verdict, Written, note
from tutoros_tui.words import Phrasebook, words

said = Phrasebook("maths/solving")


class CasesGoal(Goal):
    lines: tuple[str, ...]

    @abstractmethod
    def judge_line(self, text: str, lines: tuple[str, ...]) -> Check:
        """One line, after those that have been accepted. It may raise a Refusal."""

    def judge(self, offer: Offer) -> Check:
        """Up to the first line that is not true. A wrong line after the answer means that there were two answers."""
        text, check, accepted = offer.maths, Check(Verdict.UNREADABLE, note("empty")), tuple[Written, ...]()
        if len(text) > MAX_CHARACTERS:
            return Check(Verdict.UNREADABLE, note("too_long", limit=MAX_CHARACTERS))
        for start, end in lines_of(text):
            try:
                latest = self.judge_line(" " * start + text[start:end], (*self.lines, *(w.line for w in accepted)))
            except Refusal as refusal:
                latest = Check(refusal.verdict, str(refusal), refusal.span)
            if check.verdict is Verdict.SOLVED:
                if latest.verdict is Verdict.WRONG:
                    return Check(Verdict.UNREADABLE, note("two_answers"), (start, end))
            elif not (accepted and latest.verdict in (Verdict.ASIDE, Verdict.UNCHANGED)):
                accepted += latest.accepted
                check = replace(latest, faulty=(start, end)) if latest.verdict is Verdict.WRONG else latest
                if check.verdict not in (*ACCEPTED, Verdict.ASIDE, Verdict.UNCHANGED):
                    break
        return check.after(accepted)

    def reads(self, text: str) -> bool:
        with suppress(Refusal):
            cases = [case for start, end in lines_of(text) for case in cases_in(text[start:end])]
            ways = [self.in_our_letters(way) for case in cases for way in case.ways]
            return len(ways) > 1 or any(isinstance(way, tree.Point) for way in ways)
        return False

    def is_answer(self, offer: Offer) -> bool:
        with suppress(Refusal):
            ways = [way for case in cases_in(offer.maths) for way in case.ways]
            return all(not tree.letters(way) or value_given(way) for way in ways)
        return True

    def in_our_letters(self, line: Node) -> Node:
        """A capital is the same letter."""
        strangers = tree.letters(line) - self.letters
        if stranger := min((name for name in strangers if name.swapcase() not in self.letters), default=""):
            raise Unreadable("other_letter", line.span, letter=stranger, letters=", ".join(sorted(self.letters)))
        return tree.renamed(line, {name: name.swapcase() for name in strangers}) if strangers else line


@tree.remembered
def value_given(line: Node) -> tuple[str, Node] | None:
    """The letter and the number of `x = 3`, once that number is worked out."""
    sides = tree.children(line) if isinstance(line, tree.Relation) else ()
    for letter, number in (sides, sides[::-1]) if sides else ():
        if isinstance(letter, tree.Letter) and not tree.letters(number) and not still_wanted(number, ""):
            return letter.name, number
    return None


def carried_on(line: str, lines: tuple[str, ...], ask: str = "", observation: str = "") -> Check:
    if line in lines:
        return Check(Verdict.UNCHANGED, ask=ask)
    return Check(Verdict.PROGRESS, accepted=(Written(line),), ask=ask, observation=observation)


def slip_from(befores: Iterable[Node], after: Node) -> Check | None:
    """A wrong line explained as a known mistake on one of these lines."""
    for before in befores:
        with suppress(Refusal):
            check = judge(task_for(before, min(tree.letters(before), default=None)), before, show(after))
            if check.verdict is Verdict.WRONG and check.mistake:
                return replace(check, span=after.span, faulty=None)
    return None


def step_to(line: Node | str, name: str, frame: str = "", /, **facts: object) -> Step:
    """`name` is a topic and a table in its steps.toml, such as `quadratic.factorise`."""
    topic, _, key = name.partition(".")
    shown = {fact: show(value) if isinstance(value, Node) else value for fact, value in facts.items()}
    table = words(f"topics/{topic}/steps")[key]
    hints: dict[str, Any] = {hint: table[hint].format(**shown) for hint in ("reason", "notice", "idea", "move", "why")}
    text = show(line) if isinstance(line, Node) else line
    hints |= {name: Expects.of(table.get(name), shown) for name in ("expects", "idea_expects")}
    return Step(key, text, frame=frame, **hints)


def ending_in(steps: Iterable[Step]) -> list[Step]:
    """Only the last is final."""
    *earlier, last = steps
    return [*(replace(step, final=False) for step in earlier), replace(last, final=True)]
