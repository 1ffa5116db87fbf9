"""The rule behind a problem: its lesson's, or else the one for its kind of question."""

from contextlib import suppress

from tutoros_tui.curriculum.schema import KeyIdea
from tutoros_tui.kernel.show_me.pages import key_idea_of
from tutoros_tui.kernel.state import Context, Work
from tutoros_tui.kernel.wording import Clause, as_one_clause, clauses_of, in_signs
from tutoros_tui.maths.goals.specs import Posed
from tutoros_tui.maths.lines.locate import probe
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.verdict import Refusal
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


def is_stated_in(idea: KeyIdea, theirs: Clause) -> bool:
    """The subject of a formula may be named only along with all the rest."""
    wholes = (clause for clause in map(as_one_clause, idea.maths) if clause.words == theirs.words)
    ours = (*clauses_of(idea.says), *wholes, *(as_one_clause(formula.rpartition("=")[2]) for formula in idea.maths))
    says_enough = len(theirs.words) + len(theirs.numbers) > 1
    return says_enough and any(
        theirs.actions == each.actions and theirs.is_within(each) and not each.denies for each in ours
    )


def formula_in(message: str, idea: KeyIdea) -> str | None:
    """The key idea's formula that the message states. Empty if it has the letters of one and is not it."""
    found = None
    for formula in idea.maths:
        with suppress(Refusal):
            rule, said = read(formula.lower()), read(in_signs(message))
            for ours in (rule, *tree.children(rule)[1:]):
                if len(tree.letters(ours)) > 1 and tree.letters(ours) == tree.letters(said):
                    found = formula if _worth(said) == _worth(ours) else found or ""
    return found


def _worth(maths: tree.Node) -> object:
    """The same for two formulas that differ only in which side each term is on."""
    if not isinstance(maths, tree.Relation):
        return probe(maths)
    gap = probe(tree.add((maths.left, *map(tree.negate, tree.terms(maths.right)))))
    return gap and abs(gap)
