"""Mistakes with points and straight lines."""

from collections.abc import Iterator

from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.topics.graphs.both import GradientAndIntercept
from tutoros_tui.maths.topics.graphs.lines import (
    EquationOfALine,
    GradientOfALine,
    Intercept,
    RelatedGradient,
    equation_of,
    slope_and_intercept,
)
from tutoros_tui.maths.topics.graphs.points import Distance, Gradient, Midpoint, OtherEnd, plain
from tutoros_tui.maths.topics.simultaneous.pair import row_of


@rule(Gradient)
def gradient_upside_down(question: Gradient) -> Iterator[str]:
    run, rise = question.changes
    yield from (str(sign * run / rise) for sign in (1, -1) if rise and (sign > 0 or abs(run) != abs(rise)))


@rule(Gradient)
def gradient_sign_wrong(question: Gradient) -> Iterator[str]:
    run, rise = question.changes
    yield str(-rise / run)


@rule(Gradient)
def coordinates_added_for_gradient(question: Gradient) -> Iterator[str]:
    (x, y), (far_x, far_y) = question.ends
    for rise, run in (
        (y + far_y, x + far_x),
        (abs(far_y) - abs(y), abs(far_x) - abs(x)),
        (far_y - abs(y), far_x - abs(x)),
    ):
        yield from [str(rise / run)] if run else []


@rule(Midpoint)
def midpoint_from_differences(question: Midpoint) -> Iterator[str]:
    run, rise = question.changes
    yield from (f"({a / 2}, {b / 2})" for a, b in ((run, rise), (-run, -rise), (run, abs(rise))))


@rule(Midpoint)
def midpoint_not_halved(question: Midpoint) -> Iterator[str]:
    (x, y), (far_x, far_y) = question.ends
    yield f"({x + far_x}, {y + far_y})"


@rule(Midpoint)
def midpoint_within_each_point(question: Midpoint) -> Iterator[str]:
    yield f"({sum(question.place('first')) / 2}, {sum(question.place('second')) / 2})"


@rule(Distance)
def distance_along_the_grid(question: Distance) -> Iterator[str]:
    yield str(sum(map(abs, question.changes)))


@rule(Distance)
def squares_subtracted_for_distance(question: Distance) -> Iterator[str]:
    run, rise = question.changes
    yield f"√({abs(run * run - rise * rise)})"


@rule(GradientOfALine)
def gradient_read_before_rearranging(question: GradientOfALine) -> Iterator[str]:
    if (row := row_of(question.node("line"), "xy")) and abs(row[0]) != abs(question.sizes[0]):
        yield from (str(row[0]), str(-row[0]))
    elif "relation" not in question.facts and not question.line.startswith("y ="):
        yield str(-question.sizes[0])


@rule(GradientOfALine)
def intercept_given_as_gradient(question: GradientOfALine) -> Iterator[str]:
    yield str(question.sizes[1])


@rule(GradientOfALine)
def gradient_only_half_turned(question: GradientOfALine) -> Iterator[str]:
    if question.facts.get("relation") == "perpendicular":
        yield from (str(-question.sizes[0]), str(1 / question.sizes[0]))


@rule(RelatedGradient)
def given_gradient_only_half_turned(question: RelatedGradient) -> Iterator[str]:
    if question.facts["relation"] == "perpendicular":
        yield from (str(-question.value("slope")), str(1 / question.value("slope")))


@rule(Intercept)
def other_number_given_as_intercept(question: Intercept) -> Iterator[str]:
    slope, intercept = question.sizes
    row = row_of(question.node("line"), "xy") or ()
    sizes = (slope, intercept, -intercept, *row[2:], *((-intercept / slope, intercept / slope) if slope else ()))
    yield from map(plain, sizes)
    yield from (point for size in map(plain, sizes) for point in (f"(0, {size})", f"({size}, 0)"))


@rule(GradientAndIntercept)
def numbers_read_in_written_order(question: GradientAndIntercept) -> Iterator[str]:
    yield ", ".join(map(str, reversed(question.sizes)))


@rule(EquationOfALine)
def gradient_and_intercept_swapped(question: EquationOfALine) -> Iterator[str]:
    yield equation_of(question.intercept, question.slope)


@rule(EquationOfALine)
def point_taken_for_intercept(question: EquationOfALine) -> Iterator[str]:
    for name in question.facts.keys() & {"first", "second"}:
        yield from (equation_of(question.slope, size) for size in question.place(name))


@rule(EquationOfALine)
def intercept_sign_slip(question: EquationOfALine) -> Iterator[str]:
    x, y = question.point
    yield from (equation_of(question.slope, size) for size in (y + question.slope * x, -question.intercept))


@rule(EquationOfALine)
def line_with_the_wrong_gradient(question: EquationOfALine) -> Iterator[str]:
    (x, y), slope = question.point, question.slope
    for wrong in (-slope, 1 / slope, -1 / slope) if slope else ():
        yield from (equation_of(wrong, y - wrong * x), equation_of(wrong, question.intercept))


@rule(EquationOfALine)
def intercept_of_the_other_line_kept(question: EquationOfALine) -> Iterator[str]:
    if "line" in question.facts:
        yield equation_of(question.slope, slope_and_intercept(question.node("line"))[1])


@rule(OtherEnd)
def midpoint_found_for_an_end(question: OtherEnd) -> Iterator[str]:
    (x, y), (middle_x, middle_y) = question.place("first"), question.place("second")
    yield f"({(x + middle_x) / 2}, {(y + middle_y) / 2})"


@rule(GradientOfALine)
def sign_of_gradient_lost(question: GradientOfALine) -> Iterator[str]:
    yield plain(-question.sizes[0])


@rule(GradientOfALine)
def parallel_and_perpendicular_confused(question: GradientOfALine) -> Iterator[str]:
    if "relation" in question.facts and (slope := question.sizes[0]):
        yield from map(plain, (slope, -1 / slope))
