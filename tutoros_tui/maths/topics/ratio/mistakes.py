"""Mistakes with ratios."""

from collections.abc import Iterator

from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.topics.measures.amount import numeral
from tutoros_tui.maths.topics.ratio.building import BuiltRatio, Joined, PartToRest, ratio_of
from tutoros_tui.maths.topics.ratio.sharing import ShareAsFraction, Sharing
from tutoros_tui.maths.topics.ratio.writing import MapScale, Writing


@rule(Writing)
def ratio_of_unlike_units(question: Writing) -> Iterator[str]:
    yield ":".join(part.number for part in question.parts)


@rule(Writing)
def ratio_reduced_by_subtracting(question: Writing) -> Iterator[str]:
    sizes = [part.size for part in question.parts]
    if "shape" in question.facts:
        taken = sizes[0 if question.facts["shape"] == "1:n" else -1] - 1
        yield ":".join(numeral(size - taken) for size in sizes)


@rule(Sharing)
def divided_by_each_part(question: Sharing) -> Iterator[str]:
    amount = question.amount("amount").number
    if "has" not in question.facts and "every" in question.facts:
        yield ", ".join(f"{amount} ÷ {part}" for part in question.parts)
    elif "has" not in question.facts:
        yield from (f"{amount} ÷ {part}" for part in question.parts if part > 1)


@rule(Sharing)
def shared_equally(question: Sharing) -> Iterator[str]:
    if "has" not in question.facts:
        share = f"{question.amount('amount').number} ÷ {len(question.parts)}"
        yield ", ".join([share] * len(question.parts)) if "every" in question.facts else share


@rule(Sharing)
def share_taken_for_the_total(question: Sharing) -> Iterator[str]:
    if "has" in question.facts:
        wanted = question.parts if "every" in question.facts else [question.count("wants")]
        yield ", ".join(f"{question.amount('amount').number} ÷ {sum(question.parts)} × {part}" for part in wanted)


@rule(Sharing)
def ratio_kept_by_adding(question: Sharing) -> Iterator[str]:
    if {"has", "wants"} <= question.facts.keys():
        yield f"{question.amount('amount').number} + {question.count('wants')} − {question.count('has')}"


@rule(Sharing)
def parts_matched_to_wrong_names(question: Sharing) -> Iterator[str]:
    if {"has", "wants"} <= question.facts.keys():
        yield f"{question.amount('amount').number} ÷ {question.count('wants')} × {question.count('has')}"


@rule(ShareAsFraction)
def part_over_part(question: ShareAsFraction) -> Iterator[str]:
    part = question.count("wants")
    hundred = " × 100" if question.facts["as"] == "percent" else ""
    yield from (f"{part}/{other}{hundred}" for other in question.parts if other != part)


@rule(ShareAsFraction)
def fraction_of_the_other_share(question: ShareAsFraction) -> Iterator[str]:
    hundred = " × 100" if question.facts["as"] == "percent" else ""
    yield from (f"{other}/{sum(question.parts)}{hundred}" for other in question.parts)


@rule(MapScale)
def scale_used_backwards(question: MapScale) -> Iterator[str]:
    old, new = question.rate
    yield f"{question.amount('length').number} × {old.number} ÷ {new.number}"


@rule(MapScale)
def scale_unit_slipped(question: MapScale) -> Iterator[str]:
    yield from (f"({question.solution().answer}) {sign} {ten}" for sign in "×÷" for ten in (10, 100))


@rule(Sharing)
def difference_taken_as_a_share(question: Sharing) -> Iterator[str]:
    if {"has_over", "wants"} <= question.facts.keys():
        yield from (
            f"{question.amount('amount').number} ÷ {part} × {question.count('wants')}" for part in question.parts
        )


@rule(Sharing)
def total_taken_for_a_share(question: Sharing) -> Iterator[str]:
    if "has" not in question.facts and "wants" in question.facts:
        wanted = question.count("wants")
        yield from (
            f"{question.amount('amount').number} ÷ {part} × {wanted}" for part in set(question.parts) - {wanted}
        )


@rule(Joined)
def shared_part_not_matched(question: Joined) -> Iterator[str]:
    one, other = (each[question.shared] for each in question.given)
    for size in (one, other, one + other, one * other):
        yield question.picked(question.given[0] | question.given[1] | {question.shared: size})


@rule(PartToRest)
def whole_used_as_a_part(question: PartToRest) -> Iterator[str]:
    part, whole = question.counts
    for pair in ((part, whole), (whole - part, whole)):
        yield from map(ratio_of, (pair, pair[::-1]))


@rule(BuiltRatio)
def built_ratio_turned_round(question: BuiltRatio) -> Iterator[str]:
    yield ratio_of(question.answer.split(":")[::-1])
