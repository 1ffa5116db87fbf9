"""Solves an inequality with two ends, and lists the integers that fit if those are wanted."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from tutoros_tui.maths.answers.numerals import still_wanted
from tutoros_tui.maths.answers.stepping import mistaken
from tutoros_tui.maths.goals.cases import CasesGoal, carried_on, ending_in, slip_from
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.goals.specs import KnownMistake
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.cases import is_equality
from tutoros_tui.maths.topics.inequalities import planner
from tutoros_tui.maths.topics.inequalities.region import Region, region_in
from tutoros_tui.maths.values.arithmetic import holds, links
from tutoros_tui.maths.values.roots import roots_of
from tutoros_tui.maths.verdict import Check, Refusal, Verdict, Written
from tutoros_tui.words import Phrasebook

_said = Phrasebook("topics/inequalities/steps")


class RegionGoal(CasesGoal):
    def __init__(
        self, start: Region, lines: tuple[str, ...], mistakes: Callable[[Region], Iterable[KnownMistake]]
    ) -> None:
        self.start, self.lines, self._mistakes = start, lines, mistakes
        self.letters = frozenset().union(*map(tree.letters, start.parts))
        self.letter = min(self.letters)
        self.answer = start.finished(self.letter, any(map(tree.has_decimals, start.parts)))

    def reads(self, text: str) -> bool:
        with suppress(Refusal):
            return any(not is_equality(part) for part in self._region(text).parts)
        return False

    def is_answer(self, offer: Offer) -> bool:
        with suppress(Refusal):
            return _is_finished(self._region(offer.maths))
        return True

    def judge_line(self, text: str, lines: tuple[str, ...]) -> Check:
        theirs = self._region(text)
        if not any(map(tree.letters, theirs.parts)):
            return Check(Verdict.ASIDE if all(map(holds, theirs.parts)) else Verdict.WRONG)
        if all(map(is_equality, theirs.parts)):
            is_an_edge = all(
                (roots_of(link) or {None}) <= set(self.start.edges) for part in theirs.parts for link in links(part)
            )
            return Check(Verdict.ASIDE if is_an_edge else Verdict.WRONG, ask=_said("says.whole_range"))
        if self.answer.is_either and not theirs.is_either and len(theirs.parts) > 1 and "," in text:
            theirs = replace(theirs, is_either=True)
        seen = (str(self.start), *lines)
        if not theirs.differences(self.start):
            is_done = _is_finished(theirs) and len(list(theirs.halves())) == len(list(self.answer.halves()))
            return (
                Check(Verdict.SOLVED, accepted=(Written(str(self.answer)),))
                if is_done
                else carried_on(str(theirs), seen)
            )
        if not self._is_a_half(theirs):
            return self._wrong(theirs, self._last_whole(lines))
        solved = [each for each in (*self._regions(lines), theirs) if _is_finished(each) and len(each.edges) == 1]
        together = Region(tuple(each.parts[0] for each in solved), self.answer.is_either)
        if solved and not together.differences(self.start):
            return Check(Verdict.SOLVED, accepted=(Written(str(self.answer)),))
        return carried_on(str(theirs), seen, _said("says.other_end") if _is_finished(theirs) else "")

    def plan(self) -> list[Step]:
        steps = list(planner.steps(self._last_whole(self.lines), self.letter, self.answer))
        return ending_in(steps) if steps else []

    def _region(self, text: str) -> Region:
        region = region_in(text, self.letter)
        parts = (self.in_our_letters(part) for part in region.parts)
        return replace(region, parts=tuple(part for part in parts if isinstance(part, tree.Relation | tree.Chain)))

    def _regions(self, lines: Iterable[str]) -> Iterator[Region]:
        for line in lines:
            with suppress(Refusal):
                yield self._region(line)

    def _last_whole(self, lines: tuple[str, ...]) -> Region:
        return next((each for each in self._regions(reversed(lines)) if not each.differences(self.start)), self.start)

    def _is_a_half(self, theirs: Region) -> bool:
        return any(not theirs.differences(half) for whole in (self.start, self.answer) for half in whole.halves())

    def _wrong(self, theirs: Region, before: Region) -> Check:
        for known in self._mistakes(before):
            with suppress(Refusal):
                if (gives := region_in(known.gives, self.letter)).edges == theirs.edges and not theirs.differences(
                    gives
                ):
                    return mistaken(known)
        false = next((half for half in theirs.halves() if not self._is_a_half(half)), None)
        if false and (slip := slip_from((half.parts[0] for half in before.halves()), false.parts[0])):
            return replace(slip, span=None, note="", observation="")
        return Check(Verdict.WRONG, _said("says.note"), ask=_said("says.test_it"))


class IntegersGoal(Goal):
    """A line with an inequality sign is working, and any other is part of the list."""

    def __init__(self, solving: RegionGoal, listing: Goal) -> None:
        self._solving, self._listing, self.letters = solving, listing, solving.letters

    def judge(self, offer: Offer) -> Check:
        working = [line for line in offer.maths.splitlines() if self._solving.reads(line) and set(line) & set("<>≤≥")]
        listed = [line for line in offer.maths.splitlines() if line not in working]
        check = self._solving.judge(replace(offer, maths="\n".join(working))) if working else Check(Verdict.ASIDE)
        if listed and check.verdict is not Verdict.WRONG:
            last = self._listing.judge(replace(offer, maths=_bare(", ".join(listed))))
            return replace(last, accepted=check.accepted + last.accepted, span=None)
        if check.verdict is Verdict.SOLVED:
            return carried_on(
                check.accepted[-1].line, (str(self._solving.start), *self._solving.lines), _said("says.which")
            )
        return check

    def plan(self) -> list[Step]:
        return ending_in((*self._solving.steps, *self._listing.steps))

    def reads(self, text: str) -> bool:
        return self._solving.reads(text) or self._listing.reads(_bare(text))


def _bare(listed: str) -> str:
    """Without the `x =` in front, or a set's braces."""
    return (listed.partition("=")[2] if listed.count("=") == 1 else listed).strip(" {}.")


def _is_finished(region: Region) -> bool:
    sides = [side for part in region.parts for side in tree.children(part)]
    return all(
        isinstance(side, tree.Letter) or (not tree.letters(side) and not still_wanted(side, "")) for side in sides
    )
