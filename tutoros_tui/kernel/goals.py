"""A problem's goal, and what the kernel needs round it."""

from tutoros_tui.curriculum.problem import Part
from tutoros_tui.figures.kinds import figure_of
from tutoros_tui.kernel.state import Work
from tutoros_tui.kernel.voice import sentences
from tutoros_tui.language.meaning import Hearing
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.opening import goal_for
from tutoros_tui.maths.goals.specs import Figure


def goal_of(part: Part, lines: tuple[str, ...] = ()) -> Goal:
    return goal_for(part.goal, lines, part.prompt)


def goal_in(work: Work) -> Goal:
    return goal_of(work.part, work.accepted)


def prompt_of(part: Part) -> str:
    return part.prompt or goal_of(part).instruction


def posed(part: Part) -> str:
    if part.as_asked:
        return part.prompt
    prompt = prompt_of(part)
    return sentences(prompt[:-1] + ":" if part.maths and prompt.endswith(".") else prompt, part.maths)


def figure_for(goal: Goal) -> Figure | None:
    picture = goal.picture
    return figure_of(picture) if isinstance(picture, str) else picture


def hearing_of(goal: Goal, story: str = "") -> Hearing:
    return Hearing(goal.letters, goal.options, goal.unit is not None, story=story, unit=goal.unit, reads=goal.reads)
