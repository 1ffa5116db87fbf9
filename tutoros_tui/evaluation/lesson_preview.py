"""`tutoros lessons preview`: sample problems, with everything the tutor could say about them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from tutoros_tui import plugins
from tutoros_tui.curriculum.generate import generate
from tutoros_tui.curriculum.problem import Part
from tutoros_tui.curriculum.schema import Lesson
from tutoros_tui.errors import TutorError
from tutoros_tui.figures.kinds import BOARD_WIDTH, describe, draw
from tutoros_tui.kernel.goals import goal_of, prompt_of
from tutoros_tui.maths.goals.route import RouteGoal
from tutoros_tui.maths.goals.specs import Figure, Posed, Quantity, Spec
from tutoros_tui.words import words

_FRAME_HEIGHT = 13


def preview(lesson: Lesson, count: int | None, seed: int) -> Iterator[str]:
    """One problem from each form, or `count` of them in turn."""
    yield lesson.title
    yield from _rows("", {"Intro": lesson.intro, "Analogy": lesson.analogy})
    yield from _rows("", {f"Why {number}": why for number, why in enumerate(lesson.why, 1)})
    if guess := lesson.guess:
        yield from _rows("", {"Guess": f"{guess.ask} ({'; '.join(guess.options)})", "Revisit": guess.revisit})
    yield from _show_me(lesson)
    chance, seen = Random(seed), set[str]()
    for form in islice(cycle(lesson.forms), count or len(lesson.forms)):
        problem = generate(lesson, form, chance, seen)
        seen.add(problem.text)
        yield f"\n{form.name}{' (challenge)' if form.challenge else ''}"
        for part in problem.parts:
            yield from _part(part)


def questions_taken(topics: list[str]) -> Iterator[str]:
    """Each kind of question, by topic, with the examples that it is tested on."""
    known = plugins.members("topics")
    for topic in topics or known:
        if topic not in known:
            raise TutorError(words("curriculum")["no_such_topic"].format(name=topic[:80], names=", ".join(known)))
        for key, kind in words(f"topics/{topic}/questions").items():
            if examples := isinstance(kind, dict) and kind.get("examples"):
                yield f"{topic}.{key}"
                yield from (f"  {question}  →  {answer}" for question, answer, *_ in examples[: None if topics else 1])


def _show_me(lesson: Lesson) -> Iterator[str]:
    for number, frame in enumerate(lesson.frames, 1):
        yield from (f"\nFrame {number}", *_drawn(frame.figure))
        yield from _rows("  ", {"Says": frame.says, "Asks": frame.ask, "Right": "; ".join(frame.expects.right)})
        yield from _rows("  ", {"Hint": frame.hint, "Then": frame.then})
    if idea := lesson.key_idea:
        yield from ("\nKey idea", *_drawn(idea.figure), *(f"  {line}" for line in (idea.says, *idea.maths)))


def _drawn(figure: Figure | None) -> Iterator[str]:
    """As it is on the smallest board."""
    rows = draw(figure, BOARD_WIDTH, height=_FRAME_HEIGHT) if figure else ()
    return (f"    {''.join(run.text for run in row)}".rstrip() for row in rows)


def _part(part: Part) -> Iterator[str]:
    goal = goal_of(part)
    picture = describe(part.figure) if part.figure else ""
    problem = part.prompt if part.as_asked else f"{prompt_of(part)} {part.maths}".strip()
    yield from _rows("  ", {"Topic": part.goal.name if isinstance(part.goal, Posed) else ""})
    yield from _rows("  ", {"Problem": problem, "Picture": picture, "Options": "; ".join(goal.options)})
    for step in goal.steps:
        yield from _rows("    ", {"Notice": step.notice, "Think": step.idea, "Try": step.move, "Frame": step.frame})
        yield from _rows("  ", {"Answer" if step.final else "Step": f"{step.line}   ({step.reason})"})
    wanted = goal.wanted if isinstance(goal, RouteGoal) else part.goal
    for known in wanted.mistakes if isinstance(wanted, Quantity) else part.mistakes:
        yield from _rows("  ", {"Mistake": f"{_as_typed(wanted, known.gives)}   {known.ask}"})


def _as_typed(wanted: Spec, gives: str) -> str:
    """What a learner who made the mistake would write, and not the formula for it."""
    if not isinstance(wanted, Quantity):
        return gives
    mistaken = replace(wanted, answer=gives.removesuffix("%"), direction="", steps=(), mistakes=())
    return goal_of(Part(mistaken)).steps[-1].line


def _rows(indent: str, texts: dict[str, str]) -> Iterator[str]:
    return (f"{indent}{name + ':':9}{text}" for name, text in texts.items() if text)
