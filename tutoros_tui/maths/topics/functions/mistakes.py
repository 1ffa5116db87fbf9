"""Mistakes with functions."""

import re
from collections.abc import Iterator
from contextlib import suppress

from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.topics.functions.inverses import Inverse, Undefined
from tutoros_tui.maths.topics.functions.kinds import Applying, Machine, Undoing
from tutoros_tui.maths.topics.functions.notation import applied
from tutoros_tui.maths.topics.words_into_algebra.grammar import unknown
from tutoros_tui.maths.values.reals import exact
from tutoros_tui.maths.values.roots import rational_coefficients
from tutoros_tui.maths.verdict import Refusal

_COMPOSITE = re.compile(r"([a-z])\(?([a-z])\(([^()]+)\)\)?")


@rule(Applying)
def functions_applied_in_reading_order(question: Applying) -> Iterator[str]:
    if found := _COMPOSITE.fullmatch(question.facts["line"]):
        yield show(applied(read(f"{found[2]}({found[1]}({found[3]}))"), question.functions))


@rule(Applying)
def functions_multiplied(question: Applying) -> Iterator[str]:
    if found := _COMPOSITE.fullmatch(question.facts["line"]):
        yield show(applied(read(f"{found[2]}({found[3]}) × {found[1]}({found[3]})"), question.functions))


@rule(Undoing)
def output_put_in_as_input(question: Undoing) -> Iterator[str]:
    call, output = tree.children(question.use)
    if not tree.letters(output):
        yield show(applied(tree.Product((tree.factors(call)[0], output)), question.functions))


@rule(Machine)
def machine_run_forwards(question: Machine) -> Iterator[str]:
    if "output" in question.facts:
        yield show(tree.substituted(question.node("rule"), {unknown(): question.node("output")}))


@rule(Machine)
def machine_steps_out_of_order(question: Machine) -> Iterator[str]:
    if len(sizes := rational_coefficients(question.node("rule"))) == 2:
        front, rest = sizes
        for added in (rest * front, rest / front):
            is_forwards = "input" in question.facts
            yield str(
                front * question.value("input") + added if is_forwards else (question.value("output") - added) / front
            )


def _at_the_output(question: Inverse, *rules: str) -> Iterator[str]:
    """Each rule is for a function that multiplies by a and adds b."""
    values = (*map(tree.number, question.sizes), question.output)
    sizes: dict[tree.Node, tree.Node] = dict(zip(map(tree.Letter, "abx"), values, strict=True))
    found = (tree.substituted(read(each), sizes) for each in rules)
    return (show(each) if tree.letters(each) else str(exact(each)) for each in found)


@rule(Inverse)
def inverse_taken_as_reciprocal(question: Inverse) -> Iterator[str]:
    return _at_the_output(question, "1/(a × x + b)")


@rule(Inverse)
def step_not_undone_in_inverse(question: Inverse) -> Iterator[str]:
    return _at_the_output(question, "(x + b)/a", "a × (x − b)", "a × x − b", "x/a + b")


@rule(Inverse)
def inverse_steps_in_the_same_order(question: Inverse) -> Iterator[str]:
    return _at_the_output(question, "x/a − b", "(x − b/a)/a")


@rule(Inverse)
def function_used_for_its_inverse(question: Inverse) -> Iterator[str]:
    return _at_the_output(question, "a × x + b")


@rule(Undefined)
def top_made_zero(question: Undefined) -> Iterator[str]:
    with suppress(Refusal):
        yield question.zero_of(0)
