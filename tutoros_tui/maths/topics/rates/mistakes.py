"""Mistakes with formulas and forces."""

from collections.abc import Iterator

from tutoros_tui.maths.answers.worth import sizes_in
from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.topics.measures.amount import numeral
from tutoros_tui.maths.topics.rates.forces import Accelerating, NetForce, Weight
from tutoros_tui.maths.topics.rates.formulas import Formula, Speed
from tutoros_tui.maths.values.rounding import rounded


def _sizes(question: Formula) -> dict[str, str]:
    return {role: question.size(role) for role in question.roles if role != question.missing}


def _and_rounded(calculation: str) -> Iterator[str]:
    yield calculation
    yield from (numeral(size) for places in (1, 2) if (size := rounded(sizes_in(calculation)[0], places)))


@rule(Weight)
def mass_taken_for_weight(question: Weight) -> Iterator[str]:
    yield from (size for role, size in _sizes(question).items() if role != "gravity")


@rule(Accelerating)
def friction_left_out_or_added(question: Accelerating) -> Iterator[str]:
    if "friction" in question.facts:
        sizes, friction = _sizes(question), question.amount("friction").to("N").number
        forces = (sizes["force"], f"({sizes['force']} + {friction})", friction)
        yield from (question.calculation(sizes | {"force": force}) for force in forces)


@rule(Speed)
def minutes_as_a_decimal_of_an_hour(question: Speed) -> Iterator[str]:
    if "time" in question.facts and (question.amount("time").unit, question.working_units["time"]) == ("min", "h"):
        hours, minutes = divmod(question.amount("time").size, 60)
        yield from _and_rounded(question.calculation(_sizes(question) | {"time": numeral(hours + minutes / 100)}))


@rule(Formula)
def formula_units_not_matched(question: Formula) -> Iterator[str]:
    yield question.calculation({role: question.amount(role).number for role in _sizes(question)})


@rule(Formula)
def formula_multiplied_for_divided(question: Formula) -> Iterator[str]:
    if question.missing != question.roles[0]:
        yield " × ".join(_sizes(question).values())


@rule(Formula)
def formula_divided_for_multiplied(question: Formula) -> Iterator[str]:
    if question.missing == question.roles[0]:
        first, second = _sizes(question).values()
        yield from (*_and_rounded(f"{first} ÷ {second}"), *_and_rounded(f"{second} ÷ {first}"))


@rule(Formula)
def formula_divided_upside_down(question: Formula) -> Iterator[str]:
    if question.missing != question.roles[0]:
        yield from _and_rounded(" ÷ ".join(reversed(_sizes(question).values())))


@rule(Formula)
def unlike_quantities_added(question: Formula) -> Iterator[str]:
    yield from (sign.join(_sizes(question).values()) for sign in (" + ", " − "))


@rule(NetForce)
def directions_of_forces_ignored(question: NetForce) -> Iterator[str]:
    sizes = [size for some in question.forces.values() for size in some]
    yield from map(numeral, (sum(sizes), 2 * max(sizes) - sum(sizes)))


@rule(NetForce)
def one_force_for_the_net(question: NetForce) -> Iterator[str]:
    yield from (numeral(size) for some in question.forces.values() for size in some)
