"""From a goal as it is stored to one that can judge."""

from tutoros_tui.locales import per_language
from tutoros_tui.maths.goals.choice import ChoiceGoal
from tutoros_tui.maths.goals.coached import CoachedGoal
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.lines import LineGoal
from tutoros_tui.maths.goals.route import RouteGoal
from tutoros_tui.maths.goals.specs import Choice, Coached, Posed, Quantity, Spec
from tutoros_tui.maths.questions.kind import question_of


@per_language(32)
def goal_for(spec: Spec, lines: tuple[str, ...] = (), prompt: str = "") -> Goal:
    """`lines` are those accepted so far. A goal never changes, so one turn after another shares its plan."""
    match spec:
        case Quantity():
            return RouteGoal(spec, lines, prompt)
        case Choice():
            return ChoiceGoal(spec)
        case Posed():
            return question_of(spec).goal(lines)
        case Coached():
            return CoachedGoal(spec, lines, goal_for)
    return LineGoal(spec, lines)
