"""Mistakes with proportion."""

from collections.abc import Iterator

from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.topics.measures.amount import numeral
from tutoros_tui.maths.topics.proportion.pairs import Direct, Inverse, Pairs
from tutoros_tui.maths.topics.proportion.varying import Varying


@rule(Direct)
def total_taken_for_each(question: Direct) -> Iterator[str]:
    yield f"{question.partner.number} × {question.new.number}"


@rule(Direct)
def rate_upside_down(question: Direct) -> Iterator[str]:
    known, partner, new = (each.number for each in (question.known, question.partner, question.new))
    yield from (f"{known} ÷ {partner} × {new}", f"{partner} × {known} ÷ {new}")


@rule(Inverse)
def direct_for_inverse(question: Inverse) -> Iterator[str]:
    yield f"{question.partner.number} ÷ {question.known.number} × {question.new.number}"


@rule(Pairs)
def difference_kept_for_proportion(question: Pairs) -> Iterator[str]:
    sign = "+" if isinstance(question, Direct) else "−"
    yield f"{question.partner.number} {sign} ({question.new.number} − {question.known.number})"


def _values(question: Varying) -> Iterator[tuple[str, str, str]]:
    """The subject, the other letter, and that letter's new value, where the subject is asked for."""
    if question.facts.get("letter") == question.facts["subject"]:
        known, new = question.pair("pair1", "pair2"), question.pair("pair3")
        yield numeral(known[question.facts["subject"]]), numeral(known[question.other]), numeral(new[question.other])


@rule(Varying)
def power_left_out_of_proportion(question: Varying) -> Iterator[str]:
    for subject, old, new in _values(question):
        yield f"{subject} ÷ {old} × {new}" if question.is_direct else f"{subject} × {old} ÷ {new}"


@rule(Varying)
def other_kind_of_proportion(question: Varying) -> Iterator[str]:
    for subject, old, new in _values(question):
        yield f"{subject} × {old} ÷ {new}" if question.is_direct else f"{subject} ÷ {old} × {new}"


@rule(Varying)
def letters_changed_by_adding(question: Varying) -> Iterator[str]:
    yield from (f"{subject} + {new} − {old}" for subject, old, new in _values(question))


@rule(Varying)
def constant_found_the_wrong_way(question: Varying) -> Iterator[str]:
    known, subject, term = question.pair("pair1", "pair2"), question.facts["subject"], question.facts["term"]
    size, other = numeral(known[subject]), f"({question.term_at(known[question.other])})"
    constants = (f"{other} ÷ {size}", f"{size} × {other}" if question.is_direct else f"{size} ÷ {other}")
    if question.facts.get("wanted") == "constant":
        yield from constants
    elif question.facts.get("wanted") == "formula":
        yield from (f"{subject} = ({each}) {sign} ({term})" for each in constants for sign in "×÷")
