"""The rule behind a problem: its lesson's, or else the one for its kind of question."""

from tutoros_tui.curriculum.schema import KeyIdea
from tutoros_tui.kernel.show_me.pages import key_idea_of
from tutoros_tui.kernel.state import Context, Work
from tutoros_tui.maths.goals.specs import Posed
from tutoros_tui.words import words


def key_idea_for(work: Work, context: Context) -> KeyIdea | None:
    spec, known = work.part.goal, words("kernel/key_ideas")
    if (taught := key_idea_of(context.lesson_named(work.problem.lesson))) or not isinstance(spec, Posed):
        return taught
    by_fact = known["by_fact"].get(spec.name, {})
    tables = (
        *(by_fact.get(fact) for _, fact in spec.facts),
        known.get(spec.name),
        known.get(spec.name.partition(".")[0]),
    )
    return next((KeyIdea(**table) for table in tables if table), None)
