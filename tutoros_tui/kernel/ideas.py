"""Compares an idea in a learner's words with the step, the key idea and the known mistakes. Nothing here is marked."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import accumulate
from typing import Self

from tutoros_tui.curriculum.schema import KeyIdea
from tutoros_tui.kernel.answers import same_value
from tutoros_tui.kernel.key_ideas import formula_in, is_stated_in
from tutoros_tui.kernel.state import Work
from tutoros_tui.kernel.voice import sentences, split_sentences
from tutoros_tui.kernel.wording import Clause, as_one_clause, clauses_of, givens_in, hearing
from tutoros_tui.language.meaning import Meaning
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.goals.specs import KnownMistake
from tutoros_tui.maths.mistakes.rules import mistake_name
from tutoros_tui.maths.mistakes.tempting import tempting
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.verdict import ACCEPTED
from tutoros_tui.words import words


class Fit(StrEnum):
    RIGHT = "idea_right"
    A_RULE = "idea_a_rule"
    """True, but perhaps not for this problem."""
    PARTLY = "idea_partly"
    """The step's own operation, with another number or with none."""
    LATER = "idea_later"
    MISTAKEN = "idea_mistaken"
    OTHER = "idea_other"
    """It names something to do that the course does not. It may still be a sound way."""


@dataclass(frozen=True)
class Idea:
    fit: Fit
    mistake: KnownMistake | None = None
    is_a_start: bool = False
    """It is right for this step, and there are more to come."""
    first_sum: str = ""
    """Where it is a whole route in numbers, the calculation that it starts with."""


@dataclass(frozen=True)
class _Said:
    """What the course says of one step."""

    clauses: list[Clause]
    sums: list[Clause]
    givens: dict[str, str]
    """The question's numbers, by the words that name them."""

    @classmethod
    def by(cls, step: Step, prompt: str) -> Self:
        told = (step.move, step.reason, *(part for part in split_sentences(step.idea) if not part.endswith("?")))
        clauses = [clause for text in told for clause in clauses_of(text) if not clause.denies]
        question = step.question
        sums = (question.answer if question else "", step.frame if step.frame.endswith("= □") else "")
        # "Combine the tops" is adding them or subtracting them, as the step's own sum shows.
        signs = as_one_clause(question.ask).actions if question else frozenset()
        clauses += [replace(clause, actions=signs) for clause in clauses if signs and "join" in clause.actions]
        return cls(clauses, [clause for clause in map(as_one_clause, sums) if clause.actions], givens_in(prompt))

    def holds(self, theirs: Clause) -> bool:
        if not theirs.actions:
            return len(theirs.words) + bool(theirs.numbers) > 1 and any(map(theirs.is_within, self.clauses))
        pairs = [*((theirs, ours) for ours in self.clauses), *((self.in_numbers(theirs), ours) for ours in self.sums)]
        return any(one.actions == ours.actions and one.is_within(ours) for one, ours in pairs)

    def is_turned_round_in(self, theirs: Clause) -> bool:
        return self.holds(replace(theirs, things=theirs.things[::-1], numbers=theirs.numbers[::-1], divisor=""))

    def in_numbers(self, theirs: Clause) -> Clause:
        named = tuple(self.givens[thing] for thing in theirs.things if thing in self.givens)
        divisor = self.givens.get(theirs.divisor, theirs.divisor)
        others = tuple(thing for thing in theirs.things if thing not in self.givens)
        return replace(theirs, things=others, numbers=(*named, *theirs.numbers), divisor=divisor)


def weigh(message: str, meaning: Meaning, work: Work, goal: Goal, key_idea: KeyIdea | None) -> Idea | None:
    """None if the words settle nothing. A yes needs every word to be accounted for."""
    said = meaning.words or message
    if not goal.knows_answer or re.match(hearing()["only_asks"], said):
        return None
    step, *later = steps = [_Said.by(step, work.part.prompt) for step in goal.steps]
    if key_idea and (formula := formula_in(message, key_idea)) is not None:
        return _as_a_rule(as_one_clause(formula), key_idea, steps) if formula else Idea(Fit.OTHER)
    if _asks_only_for_the_number(said, step):
        return Idea(Fit.PARTLY)
    if not (theirs := clauses_of(said)) or any(clause.denies for clause in theirs):
        return None
    if _takes_in_too_much(said, work, steps):
        return None
    if first := _start_of_a_sound_route(theirs, work, goal):
        return Idea(Fit.RIGHT, first_sum=first)
    if _gives_the_steps_value(theirs, work, goal):
        return Idea(Fit.RIGHT, is_a_start=bool(later))
    if _is_the_whole_way(as_one_clause(said), steps):
        return Idea(Fit.RIGHT)
    if _all_fit(theirs[:1], [step]) and _all_fit(theirs, steps):
        return Idea(Fit.RIGHT, is_a_start=bool(later))
    # A mistake's name may hold the very words of a later step, as "divided by the top, multiplied by the bottom" does.
    is_due = bool(work.accepted) and any(theirs[0].actions == clause.actions for clause in step.sums)
    if (mistake := mistake_named(said, work)) and not (is_due or _all_fit(theirs, later)):
        return Idea(Fit.MISTAKEN, mistake)
    if is_said_in(said, (goal.steps[0].notice, *work.said)):
        return Idea(Fit.RIGHT, is_a_start=bool(later))
    if key_idea and all(is_stated_in(key_idea, clause) for clause in theirs):
        return _as_a_rule(as_one_clause(said), key_idea, steps)
    if theirs[0].actions and _all_fit(theirs, later):
        return Idea(Fit.LATER)
    if fit := _with_another_number(theirs, step, work, goal):
        return Idea(fit, is_a_start=bool(later))
    # Once they are under way it may be on a route of their own.
    used = _actions_in(steps) | as_one_clause(key_idea.says if key_idea and goal.letters else "").actions
    unused = frozenset() if work.accepted else frozenset(hearing()["arithmetic"]) - used
    is_another_way = any(clause.actions & unused or step.is_turned_round_in(clause) for clause in theirs)
    return Idea(Fit.OTHER) if is_another_way else None


def _asks_only_for_the_number(said: str, step: _Said) -> bool:
    """ "Divide by what?", "I take away, but I don't know which number"."""
    asked = re.search(hearing()["asks_for_the_number"], said)
    theirs = as_one_clause(said[: asked.start()] if asked else "")
    return bool(theirs.actions) and not (theirs.numbers or theirs.denies) and step.holds(theirs)


def _with_another_number(theirs: Sequence[Clause], step: _Said, work: Work, goal: Goal) -> Fit | None:
    """ "Divide by 2", where the step divides by 4, is right only if the goal takes that as another route."""
    sums = _sums_meant(theirs, work)
    if not sums or all(theirs[0].actions != each.actions for each in step.sums):
        return None
    return None if any(goal.judge(Offer(each)).verdict in ACCEPTED for each in sums) else Fit.PARTLY


def _gives_the_steps_value(theirs: Sequence[Clause], work: Work, goal: Goal) -> bool:
    question = goal.steps[0].question
    return bool(question and any(same_value(question.answer, each) for each in _sums_meant(theirs, work)))


def _sums_meant(theirs: Sequence[Clause], work: Work) -> list[str]:
    """ "Times 2" is done to the last result, or before there is one, to a number in the question."""
    [clause, *others], signs = theirs, hearing()["signs"]
    is_plain = not others and len(clause.words) == len(clause.numbers) == 1 and clause.words <= signs.keys()
    if not is_plain or work.part.maths:
        return []
    in_hand = work.accepted[-1].rpartition("=")[2] if work.accepted else work.part.text
    starts = re.findall(r"[0-9]+(?:\.[0-9]+)?", in_hand)
    return [f"{start} {signs[min(clause.actions)]} {clause.numbers[0]}" for start in starts]


def is_said_in(said: str, texts: Iterable[str]) -> bool:
    """Whether the words only say back what one of these sentences does."""
    whole = sentences(*texts)
    widens = set(re.findall(hearing()["widens"], said)) - set(re.findall(hearing()["widens"], whole.lower()))
    if widens and not as_one_clause(said).things:
        return False
    told = clauses_of(sentences(*(part for part in split_sentences(whole) if "?" not in part)))
    theirs, ours = clauses_of(said), _Said([clause for clause in told if not clause.denies], [], {})
    return bool(theirs) and all(not clause.denies and ours.holds(clause) for clause in theirs)


def mistake_named(said: str, work: Work) -> KnownMistake | None:
    """The one whose name holds all that the words name, and least besides."""
    theirs = as_one_clause(said)
    if not theirs.actions or not (theirs.things or (theirs.actions == {"join"} and theirs.numbers)):
        return None
    also = words("kernel/ideas")["also_called"]
    line = (work.part.maths, *work.accepted)[-1] if work.part.maths else ""
    names = [
        (as_one_clause(f"{known.id} {mistake_name(known.id)} {also.get(known.id, '')}"), known)
        for known in tempting(work.part.goal, line)
    ]
    fitting = [
        (len(name.words), known) for name, known in names if theirs.words <= name.words and _is_plain(name, known)
    ]
    return min(fitting, key=lambda found: found[0])[1] if fitting else None


def _is_plain(name: Clause, known: KnownMistake) -> bool:
    """A name such as "multiplied instead of dividing" holds the right action too, so it is no guide."""
    return known.id in words("kernel/ideas")["also_called"] or not name.denies


def _start_of_a_sound_route(theirs: Sequence[Clause], work: Work, goal: Goal) -> str:
    """The plan "divide by 4, then times by 3" is sound if it leads from a number in the question to the answer."""
    moves = [(hearing()["signs"].get(min(clause.actions, default="")), *clause.numbers) for clause in theirs]
    is_plain = all(len(clause.words) == len(clause.numbers) == 1 for clause in theirs)
    if goal.letters or len(theirs) < 2 or not is_plain or not all(sign for sign, *_ in moves):
        return ""
    for start in re.findall(r"[0-9]+(?:\.[0-9]+)?", work.part.text):
        sums = list(accumulate(moves, lambda done, move: f"({done} {move[0]} {move[1]})", initial=start))
        if same_value(sums[-1], re.sub(r"[^0-9]*$|^[^0-9−]*", "", goal.steps[-1].line)):
            return str(sums[1][1:-1])
    return ""


def _takes_in_too_much(said: str, work: Work, steps: Sequence[_Said]) -> bool:
    """ "Times them all" is no way to an L-shape's area, though its first step does multiply."""
    theirs = as_one_clause(said)
    used = [clause.numbers for step in steps for clause in step.sums if clause.actions == theirs.actions]
    is_of_all = bool((used or theirs.actions == {"add"}) and re.search(hearing()["widens"], said))
    is_of_all &= not (theirs.things or theirs.numbers or work.accepted)
    given = {number for number in as_one_clause(work.part.text).numbers if number[0].isdigit()}
    return is_of_all and not any(given <= set(numbers) for numbers in used)


def _all_fit(theirs: Sequence[Clause], steps: Sequence[_Said]) -> bool:
    return all(any(step.holds(clause) for step in steps) for clause in theirs)


def _actions_in(steps: Sequence[_Said]) -> frozenset[str]:
    return frozenset().union(*(clause.actions for step in steps for clause in (*step.clauses, *step.sums)))


def _is_the_whole_way(theirs: Clause, steps: Sequence[_Said]) -> bool:
    """The words "half the base times the height" name all that is done, and all the givens that it is done to."""
    sums = [clause for step in steps for clause in step.sums[:1]]
    if not sums or len(theirs.actions) < 2 or not theirs.actions.isdisjoint(hearing()["ordered"]):
        return False
    named = steps[0].in_numbers(theirs)
    is_all_done = theirs.actions == frozenset().union(*(clause.actions for clause in sums))
    is_all_named = not named.things and set(named.numbers) == set(sums[0].numbers) - {"2"}
    return is_all_done and is_all_named and theirs.actions <= {"multiply", "halve"}


def _as_a_rule(theirs: Clause, idea: KeyIdea, steps: Sequence[_Said]) -> Idea:
    """A key idea may cover several cases, as area and circumference, and only one of them is this problem's."""
    telling = frozenset(hearing()["tell_rules_apart"])
    if len(idea.maths) > 1:
        done = frozenset().union(*(clause.actions for step in steps for clause in step.sums))
        named = {thing for step in steps for clause in step.clauses for thing in clause.things} | set(steps[0].givens)
        fits = theirs.actions & telling == done & telling and set(theirs.things) <= named
    else:
        fits = bool(idea.maths) or theirs.actions & telling <= _actions_in(steps)
    return Idea(Fit.RIGHT if fits else Fit.A_RULE)
