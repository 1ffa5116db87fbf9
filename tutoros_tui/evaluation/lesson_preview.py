"""`tutoros lessons preview`: sample problems, with everything the tutor could say about them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from tutoros_tui.curriculum.generate import generate
from tutoros_tui.curriculum.problem import Part
from tutoros_tui.curriculum.schema import Lesson
from tutoros_tui.figures.kinds import describe
from tutoros_tui.kernel.goals import goal_of, prompt_of
from tutoros_tui.maths.goals.specs import Quantity


def preview(lesson: Lesson, count: int | None, seed: int) -> Iterator[str]:
    """One problem from each form, or `count` of them in turn."""
    yield lesson.title
    yield from _rows("", {"Intro": lesson.intro, "Analogy": lesson.analogy})
    yield from _rows("", {f"Why {number}": why for number, why in enumerate(lesson.why, 1)})
    if guess := lesson.guess:
        yield from _rows("", {"Guess": f"{guess.ask} ({'; '.join(guess.options)})", "Revisit": guess.revisit})
    chance, seen = Random(seed), set[str]()
    for form in islice(cycle(lesson.forms), count or len(lesson.forms)):
        problem = generate(lesson, form, chance, seen)
        seen.add(problem.text)
        yield f"\n{form.name}{' (challenge)' if form.challenge else ''}"
        for part in problem.parts:
            yield from _part(part)


def _part(part: Part) -> Iterator[str]:
    goal = goal_of(part)
    picture = describe(part.figure) if part.figure else ""
    problem = f"{prompt_of(part)} {part.maths}".strip()
    yield from _rows("  ", {"Problem": problem, "Picture": picture, "Options": "; ".join(goal.options)})
    for step in goal.steps:
        yield from _rows("    ", {"Notice": step.notice, "Think": step.idea, "Try": step.move, "Frame": step.frame})
        yield from _rows("  ", {"Answer" if step.final else "Step": f"{step.line}   ({step.reason})"})
    for known in part.mistakes:
        yield from _rows("  ", {"Mistake": f"{_as_typed(part, known.gives)}   {known.ask}"})


def _as_typed(part: Part, gives: str) -> str:
    """What a learner who made the mistake would write, and not the formula for it."""
    if not isinstance(part.goal, Quantity):
        return gives
    mistaken = replace(part.goal, answer=gives.removesuffix("%"), direction="", steps=(), mistakes=())
    return goal_of(Part(mistaken)).steps[-1].line


def _rows(indent: str, texts: dict[str, str]) -> Iterator[str]:
    return (f"{indent}{name + ':':9}{text}" for name, text in texts.items() if text)
