"""The four kinds of goal, behind one interface. The rest of the kernel never asks which it has."""

from tutoros_tui.curriculum import problem
from tutoros_tui.kernel.goals.algebra import AlgebraGoal
from tutoros_tui.kernel.goals.choice import ChoiceGoal
from tutoros_tui.kernel.goals.goal import Goal
from tutoros_tui.kernel.goals.quantity import QuantityGoal
from tutoros_tui.kernel.state import Work


def goal_of(part: problem.Part, lines: tuple[str, ...] = ()) -> Goal:
    match part.goal:
        case problem.Quantity():
            return QuantityGoal(part.goal, lines, part.prompt)
        case problem.Choice():
            return ChoiceGoal(part.goal, lines)
    return AlgebraGoal(part.goal, lines)


def goal_in(work: Work) -> Goal:
    return goal_of(work.part, work.accepted)


def prompt_of(part: problem.Part) -> str:
    return part.prompt or goal_of(part).instruction
