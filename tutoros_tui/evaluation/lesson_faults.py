"""What can be wrong with one generated problem."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction

from tutoros_tui.curriculum.problem import Part
from tutoros_tui.curriculum.schema import Lesson
from tutoros_tui.curriculum.vetting import twin_mistakes
from tutoros_tui.errors import TutorError
from tutoros_tui.figures.kinds import faults as figure_faults
from tutoros_tui.kernel.claims import sums_in
from tutoros_tui.kernel.goals import goal_of, hearing_of
from tutoros_tui.kernel.guard import Permit, objection, word_count
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.language.understand import understand
from tutoros_tui.locales import per_language
from tutoros_tui.maths.answers.answer import type_of
from tutoros_tui.maths.answers.measure import Measure
from tutoros_tui.maths.goals.goal import Goal
from tutoros_tui.maths.goals.specs import Choice, Quantity
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.numbers import numbers_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.values.arithmetic import holds
from tutoros_tui.maths.verdict import ACCEPTED, Refusal, Verdict
from tutoros_tui.words import words

_MOST_WORDS = 40
"""A reply holds under 60 words, and the tutor adds up to 20 of its own."""
_MOST_IN_A_SENTENCE = 25
_NEVER_NEGATIVE = ("angle", "length", "area", "volume", "mass", "time", "density")


@dataclass(frozen=True)
class Fault:
    kind: str
    """Its entry in lesson_check.toml."""
    place: str
    facts: dict[str, object] = field(default_factory=dict, compare=False)
    by_chance: bool = False
    """True of the odd draw in any lesson, so it counts only when true of most."""
    since: int = 1
    """The format that brought in the rule."""

    def __str__(self) -> str:
        sentence = str(words("evaluation/lesson_check")[self.kind]).format(**self.facts)
        return f"{self.place}: {sentence}" if self.place else sentence


def faults_in(lesson: Lesson, part: Part) -> Iterator[Fault]:
    try:
        if unsolved := _unsolved(part):
            yield unsolved
            return
    except TutorError as error:
        yield Fault("unsolvable", "", {"problem": part.text, "why": error})
        return
    yield from _bad_answer(part)
    yield from (
        Fault("collision", "mistakes", {"one": one, "other": other}, True) for one, other in twin_mistakes(part)
    )
    for fault in figure_faults(part.figure) if part.figure else ():
        yield Fault("figure", "figure", {"problem": part.text, "why": fault})
    goal = goal_of(part)
    for place, text, level in _texts(lesson, part):
        yield from false_or_long(place, text)
        if text and level is not None:
            yield from _leaks(part, goal, place, text, level)


def false_or_long(place: str, text: str) -> Iterator[Fault]:
    if claim := _false_claim(text):
        yield Fault("false", place, {"text": text, "claim": claim})
    if word_count(text) >= _MOST_WORDS:
        yield Fault("long", place, {"limit": _MOST_WORDS})
    elif max(map(word_count, re.split("[.?!] ", text))) >= _MOST_IN_A_SENTENCE:
        yield Fault("long_sentence", place, {"limit": _MOST_IN_A_SENTENCE})


@per_language(512)
def _false_claim(text: str) -> str:
    for claim in sums_in(text):
        with suppress(Refusal):
            if not tree.letters(claim) and not holds(claim):
                return show(claim)
    return ""


def verdict_on(part: Part, line: str) -> Verdict:
    """As the first line that a learner types."""
    goal = goal_of(part)
    return goal.judge(understand(line, hearing_of(goal, part.prompt)).offer).verdict


def _unsolved(part: Part) -> Fault | None:
    """Types the tutor's own solution in, line by line, as a learner would."""
    lines: tuple[str, ...] = ()
    verdict, line = None, part.text
    for line in (step.line for step in goal_of(part).steps):
        goal = goal_of(part, lines)
        check = goal.judge(understand(line, hearing_of(goal, part.prompt)).offer)
        verdict, lines = check.verdict, (*lines, *(written.line for written in check.accepted))
        if verdict is Verdict.SOLVED or verdict not in (*ACCEPTED, Verdict.UNCHANGED):
            break
    if verdict is Verdict.SOLVED:
        return None
    return Fault("not_accepted" if verdict else "nothing_to_do", "", {"problem": part.text, "line": line})


def _bad_answer(part: Part) -> Iterator[Fault]:
    if not isinstance(wanted := part.goal, Quantity):
        return
    valued = type_of(wanted).worth
    if wanted.steps and (last := wanted.steps[-1].answer) and valued(last) != valued(wanted.answer):
        yield Fault("steps_miss", f"steps {len(wanted.steps)}", {"last": last, "answer": wanted.answer})
    if wanted.type == "quantity":
        measure = Measure(wanted, ())
        never = measure.direction or (measure.unit["measures"] in _NEVER_NEGATIVE and not wanted.signed)
        negative = measure.size < 0 and never
        facts: dict[str, object] = {"problem": part.text, "answer": measure.answer}
        if negative:
            yield Fault("negative_answer", "answer", facts)
        elif wanted.unit and not wanted.form and isinstance(measure.size, Fraction) and 1000 % measure.size.denominator:
            yield Fault("odd_answer", "answer", facts)


def _texts(lesson: Lesson, part: Part) -> Iterator[tuple[str, str, Level | None]]:
    """Everything the lesson says about a part, with the level it is said at. None is not said as help."""
    yield "prompt", part.prompt, None
    for number, step in enumerate(part.goal.steps if isinstance(part.goal, Quantity | Choice) else (), 1):
        yield f"steps {number}, notice", step.notice, Level.NOTICE
        yield f"steps {number}, explain, ask", f"{step.explain} {step.ask}", Level.IDEA
        yield f"steps {number}, move", step.move, Level.MOVE
        yield f"steps {number}, reason", step.reason, None
    for known in part.mistakes:
        yield f"mistake “{known.id}”", known.ask, Level.NOTICE
        yield f"mistake “{known.id}”, teach", known.teach, Level.MOVE
    if isinstance(part.goal, Quantity):
        yield "which_way", part.goal.which_way, Level.NOTICE
    yield "analogy", lesson.analogy, Level.NOTICE
    yield from ((f"why {number}", why, Level.NOTICE) for number, why in enumerate(lesson.why, 1))


def _leaks(part: Part, goal: Goal, place: str, text: str, level: Level) -> Iterator[Fault]:
    permit = Permit(level, goal.secrets, (part.prompt, part.maths, *goal.options), (text,))
    facts: dict[str, object] = {"text": text, "problem": part.text}
    if (reason := objection("", text, permit)) and reason.is_a_leak:
        yield Fault("leak", place, facts | {"why": reason})
    elif not place.startswith(("analogy", "why")) and _holds_answer(part, text, goal.steps[-1].line):
        yield Fault("leak", place, facts | {"why": words("evaluation/lesson_check")["holds_answer"]}, True)


def _holds_answer(part: Part, text: str, answer: str) -> bool:
    if isinstance(part.goal, Choice):
        return [option for option in part.goal.options if option.lower().rstrip(".") in text.lower()] == [answer]
    if new := numbers_in(answer) - numbers_in(f"{part.prompt} {part.maths}"):
        return new <= numbers_in(text)
    return not numbers_in(answer) <= {0} and len(answer) > 4 and answer in text and answer not in part.prompt
