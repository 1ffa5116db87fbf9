"""Says where a number on a page of Show Me came from."""

from fractions import Fraction

from tutoros_tui.kernel.doubts import is_
from tutoros_tui.kernel.goals import goal_of, posed
from tutoros_tui.kernel.show_me.pages import said
from tutoros_tui.kernel.show_me.showing import Showing
from tutoros_tui.kernel.show_me.telling import move_in, origin_of, reason_for, told
from tutoros_tui.kernel.voice import sentences, split_sentences
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax.numbers import numbers_in, numbers_in_order


def origin_asked_for(showing: Showing, message: str) -> str:
    """Of a number on the page."""
    if not (part := showing.page.part):
        return _origin_in_a_frame(showing, numbers_in(message))
    for number in numbers_in_order(message):
        given, written = number in numbers_in(posed(part)), _written(number)
        if given and is_("asks_an_origin", message):
            return said("from_the_question", number=written, problem=posed(part).rstrip("."))
        for step, before in steps_shown(showing):
            if not given and number in numbers_in(step.line):
                calculation = origin_of(number, step, before)
                found = said("comes_from", number=written, sum=calculation) if calculation else ""
                return sentences(found, reason_for(step)) if found else _in_its_step(written, step)
    return ""


def _in_its_step(number: str, step: Step) -> str:
    return sentences(said("from_this_step", number=number), told(step))


def _origin_in_a_frame(showing: Showing, asked: set[Fraction]) -> str:
    """A reason that names the number is best, and then a sum that ends in it."""
    frames = showing.lesson.frames[: showing.page.place + 1] if showing.lesson and asked else ()
    for place, frame in reversed(list(enumerate(frames))):
        told_so_far = sentences(frame.says, frame.then * (place < showing.page.place))
        sums = (text for text in split_sentences(told_so_far) if asked & numbers_in(text.partition("=")[2]))
        if asked & numbers_in(frame.why):
            return frame.why
        if found := next(sums, ""):
            return sentences(found, frame.why)
    return ""


def in_sums(step: Step, before: str) -> str:
    """The arithmetic behind a step's new numbers. Empty where it cannot be told for sure."""
    new = dict.fromkeys(number for number in numbers_in_order(step.line) if number not in numbers_in(before))
    origins = {number: origin_of(number, step, before) for number in new}
    sums = [said("comes_from", number=_written(number), sum=found) for number, found in origins.items() if found]
    repeats_the_line = any(found and found in step.line for found in origins.values())
    return sentences(*sums[:2], reason_for(step) if repeats_the_line else move_in(step)) if sums else ""


def _written(number: Fraction) -> str:
    return f"{float(number):.12g}"


def steps_shown(showing: Showing) -> list[tuple[Step, str]]:
    """The tutor's own lines, each with the maths that it was made from."""
    page = showing.page
    if not page.part:
        return []
    steps = [step for step, line in zip(goal_of(page.part).steps, page.lines, strict=False) if line.by_tutor]
    lines = (page.part.maths or page.part.prompt, *(step.line for step in steps))
    return [
        (step, lines[place] if page.part.maths else " ".join(lines[: place + 1])) for place, step in enumerate(steps)
    ]
