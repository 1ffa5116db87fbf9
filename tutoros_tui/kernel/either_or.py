"""Settles "do I add or times?" from the course. A choice between two answers is left to the learner."""

import re

from tutoros_tui.curriculum.schema import KeyIdea
from tutoros_tui.kernel.wording import Clause, as_one_clause, hearing
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.syntax.numbers import numbers_in


def is_a_choice_of_moves(said: str) -> bool:
    """A yes would be no answer to it."""
    sides = [side.actions for side in _sides(said)]
    return len(sides) == 2 and bool(sides[0] - sides[1] and sides[1] - sides[0])


def the_one_that_fits(said: str, goal: Goal, idea: KeyIdea | None) -> int | None:
    """Counting from 0. None unless the course speaks of just one of the two."""
    sides = _sides(said)
    if len(sides) != 2 or goal.options or not goal.knows_answer or any(side.denies for side in sides):
        return None
    step = goal.steps[0]
    doing = as_one_clause(f"{step.move} {step.reason}").actions
    doing |= as_one_clause(step.question.answer if step.question else "").actions
    own = [side.actions - other.actions for side, other in (sides, sides[::-1])]
    if any(own) and all(side.actions for side in sides):
        fits = [bool(actions) and actions <= doing for actions in own]
        # On a line there is often more than one good move, and the key idea then names both.
        allowed = doing | as_one_clause(idea.says if idea and goal.letters else "").actions
        return fits.index(True) if sum(fits) == 1 and not own[fits.index(False)] & allowed else None
    is_the_answer = bool(numbers_in(said) & numbers_in(goal.steps[-1].line))
    told = as_one_clause(" ".join((idea.says if idea else "", *(f"{each.idea} {each.move}" for each in goal.steps))))
    fits = [bool((_named(side) - _named(other)) & _named(told)) for side, other in (sides, sides[::-1])]
    is_two_things = all(len(_named(side) - _named(other)) == 1 for side, other in (sides, sides[::-1]))
    return fits.index(True) if sum(fits) == 1 and is_two_things and not is_the_answer else None


def _sides(said: str) -> list[Clause]:
    return [as_one_clause(side) for side in re.split(hearing()["between_choices"], said)]


def _named(clause: Clause) -> set[str]:
    """A small number may be in any sentence by chance."""
    return {*clause.things, *(number for number in clause.numbers if len(number) > 1)}
