"""Mistakes in moving a point."""

from collections.abc import Iterator

from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.topics.transformations.kinds import TURNS, Dilation, Reflection, Rotation, Translation


@rule(Reflection)
def wrong_mirror_line(question: Reflection) -> Iterator[str]:
    is_diagonal = question.how == "reflect_diagonally"
    others = [("y", "x"), ("−y", "−x")] if is_diagonal else [question.across("x"), question.across("y")]
    yield from map(question.image, (*others, ("−x", "y"), ("x", "−y")))


@rule(Reflection)
def both_signs_changed(question: Reflection) -> Iterator[str]:
    yield question.image(("−x", "−y"))


@rule(Translation)
def translated_the_wrong_way(question: Translation) -> Iterator[str]:
    across, up = question.vector
    yield from (question.image((f"x {one} ({across})", f"y {other} ({up})")) for one, other in ("−−", "+−", "−+"))


@rule(Translation)
def across_and_up_swapped(question: Translation) -> Iterator[str]:
    across, up = question.vector
    yield question.image((f"x + ({up})", f"y + ({across})"))


@rule(Rotation)
def turned_the_wrong_way(question: Rotation) -> Iterator[str]:
    yield question.image(question.turned(360 - question.turn))


@rule(Rotation)
def reflected_for_rotated(question: Rotation) -> Iterator[str]:
    yield from map(question.image, (("−x", "y"), ("x", "−y"), ("y", "x"), ("−y", "−x")))


@rule(Dilation)
def centre_ignored(question: Dilation) -> Iterator[str]:
    factor = question.facts["factor"]
    yield question.image((f"({factor}) × x", f"({factor}) × y"))


@rule(Dilation)
def factor_added_to_coordinates(question: Dilation) -> Iterator[str]:
    factor = question.facts["factor"]
    yield question.image((f"x + ({factor})", f"y + ({factor})"))


@rule(Dilation)
def divided_by_the_scale_factor(question: Dilation) -> Iterator[str]:
    if question.value("factor"):
        yield question.image(
            (f"a + (x − a) ÷ ({question.facts['factor']})", f"b + (y − b) ÷ ({question.facts['factor']})")
        )


@rule(Rotation)
def turned_through_another_angle(question: Rotation) -> Iterator[str]:
    return (question.image(question.turned(turn)) for turn in TURNS)
