"""`tutoros lessons preview`: sample problems, with everything the tutor could say about them."""

from collections.abc import Iterable, Iterator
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
from tutoros_tui.regional import to_canonical, to_local
from tutoros_tui.words import Phrasebook, words

_said = Phrasebook("evaluation/lesson_preview")
_FRAME_HEIGHT = 13


def preview(lesson: Lesson, count: int | None, seed: int) -> Iterator[str]:
    """One problem from each form, or `count` of them in turn."""
    yield to_local(lesson.title)
    yield from _rows("", {_said("intro"): lesson.intro, _said("analogy"): lesson.analogy})
    yield from _rows("", {_said("why", number=number): why for number, why in enumerate(lesson.why, 1)})
    yield from _rows("", {_said("used_for"): lesson.used_for})
    for doubt in lesson.doubts:
        yield from _rows("", {_said("doubt"): f"{'; '.join(doubt.asks)}  →  {doubt.says}"})
    if guess := lesson.guess:
        yield from _rows(
            "", {_said("guess"): f"{guess.ask} ({'; '.join(guess.options)})", _said("revisit"): guess.revisit}
        )
    yield from _show_me(lesson)
    chance, seen = Random(seed), set[str]()
    for form in islice(cycle(lesson.forms), count or len(lesson.forms)):
        problem = generate(lesson, form, chance, seen)
        seen.add(problem.text)
        yield "\n" + (_said("challenge", name=form.name) if form.challenge else form.name)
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
                yield from (
                    to_local(f"  {asked}  →  {answer}") for asked, answer, *_ in examples[: None if topics else 1]
                )


def _show_me(lesson: Lesson) -> Iterator[str]:
    for number, frame in enumerate(lesson.frames, 1):
        yield from (_said("page", number=number), *_drawn(frame.figure))
        yield from _rows(
            "  ", {_said("says"): frame.says, _said("asks"): frame.ask, _said("right"): _replies(frame.expects.right)}
        )
        yield from _rows("  ", {_said("hint"): frame.hint, _said("then"): frame.then, _said("reason"): frame.why})
    if idea := lesson.key_idea:
        yield from (
            _said("key_idea"),
            *_drawn(idea.figure),
            *(f"  {to_local(line)}" for line in (idea.says, *idea.maths)),
        )


def _replies(right: Iterable[str]) -> str:
    """A lesson may leave "yes" and "no" in English, since they are heard in any language."""
    heard = words("kernel/expecting")
    return "; ".join(heard[reply][0] if reply in ("yes", "no") else reply for reply in right)


def _drawn(figure: Figure | None) -> Iterator[str]:
    """As it is on the smallest board."""
    rows = draw(figure, BOARD_WIDTH, height=_FRAME_HEIGHT) if figure else ()
    return (f"    {''.join(run.text for run in row)}".rstrip() for row in rows)


def _part(part: Part) -> Iterator[str]:
    goal = goal_of(part)
    # A description comes in the region's notation, and each row is put into that once.
    picture = to_canonical(describe(part.figure)) if part.figure else ""
    problem = part.prompt if part.as_asked else f"{prompt_of(part)} {part.maths}".strip()
    yield from _rows("  ", {_said("topic"): part.goal.name if isinstance(part.goal, Posed) else ""})
    yield from _rows(
        "  ", {_said("problem"): problem, _said("picture"): picture, _said("options"): "; ".join(goal.options)}
    )
    for step in goal.steps:
        yield from _rows(
            "    ",
            {
                _said("notice"): step.notice,
                _said("think"): step.idea,
                _said("try"): step.move,
                _said("frame"): step.frame,
            },
        )
        yield from _rows("  ", {_said("answer") if step.final else _said("step"): f"{step.line}   ({step.reason})"})
    wanted = goal.wanted if isinstance(goal, RouteGoal) else part.goal
    for known in wanted.mistakes if isinstance(wanted, Quantity) else part.mistakes:
        yield from _rows("  ", {_said("mistake"): f"{_as_typed(wanted, known.gives)}   {known.ask}"})


def _as_typed(wanted: Spec, gives: str) -> str:
    """What a learner who made the mistake would write, and not the formula for it."""
    if not isinstance(wanted, Quantity):
        return gives
    mistaken = replace(wanted, answer=gives.removesuffix("%"), direction="", steps=(), mistakes=())
    return goal_of(Part(mistaken)).steps[-1].line


def _rows(indent: str, texts: dict[str, str]) -> Iterator[str]:
    return (f"{indent}{name + ': ':9}{to_local(text)}" for name, text in texts.items() if text)
