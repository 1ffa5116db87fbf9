"""The rules that came with format 2. A lesson in format 1 is only warned of them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from tutoros_tui.curriculum.problem import Part
from tutoros_tui.curriculum.schema import Frame, Lesson
from tutoros_tui.evaluation.lesson_faults import Fault, false_or_long, verdict_on
from tutoros_tui.figures.kinds import faults as figure_faults
from tutoros_tui.kernel.expecting import is_right
from tutoros_tui.kernel.goals import goal_of
from tutoros_tui.kernel.guard import MAX_WORDS, word_count
from tutoros_tui.kernel.sitting import start_lesson
from tutoros_tui.kernel.state import Context
from tutoros_tui.kernel.twins import twin_of
from tutoros_tui.kernel.voice import split_sentences
from tutoros_tui.maths.answers.measure import Measure
from tutoros_tui.maths.goals.specs import Choice, Quantity
from tutoros_tui.maths.step import Expects
from tutoros_tui.maths.syntax.lists import items_in
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.values.rounding import Rounding
from tutoros_tui.maths.verdict import Refusal, Verdict
from tutoros_tui.words import words

_FEWEST_FRAMES = 3
_ENOUGH_FORMS = 4
_TUTORS_OWN_WORDS = 10
_STANDARD = re.compile(r"[0-9A-Z][0-9A-Za-z-]*(?:\.[0-9A-Za-z-]+)+")


def broken_by(part: Part) -> Iterator[Fault]:
    """By one generated problem."""
    if isinstance(part.goal, Quantity):
        with suppress(Refusal):
            yield from _misjudged(part, part.goal)
    for number, step in enumerate(part.goal.steps if isinstance(part.goal, Quantity | Choice) else (), 1):
        yield from _unheard(f"steps {number}", step.notice, step.expects)
        yield from _not_statements(f"steps {number}", explain=step.explain, move=step.move, reason=step.reason)
        yield from _asked_at_once(f"steps {number}, ask", step.ask)
    for known in part.mistakes:
        yield from _unheard(f"mistake “{known.id}”", known.ask, known.expects)
        yield from _not_statements(f"mistake “{known.id}”", teach=known.teach)
    if isinstance(part.goal, Quantity) and "?" in (text := part.goal.which_way):
        is_heard = re.search(words("evaluation/lesson_check")["cues"]["asks_a_direction"], text, re.IGNORECASE)
        yield from [] if is_heard else [Fault("no_direction_asked", "which_way", {"text": text})]


def in_show_me(lesson: Lesson) -> Iterator[Fault]:
    """Faults in the frames and the key idea, in either format."""
    earlier = ""
    yield from (replace(fault, since=2) for fault in _questions_astray(lesson))
    yield from false_or_long("used_for", lesson.used_for)
    for number, doubt in enumerate(lesson.doubts, 1):
        yield from false_or_long(f"doubts {number}", doubt.says)
    for number, frame in enumerate(lesson.frames, 1):
        yield from _in_frame(f"frames {number}", frame, earlier)
        if number > 1 and frame.figure == lesson.frames[number - 2].figure:
            yield Fault("same_picture", f"frames {number}")
        earlier = frame.then
    if idea := lesson.key_idea:
        yield from (fault for text in (idea.says, *idea.maths) for fault in false_or_long("key_idea", text))
        yield from _too_long_together("key_idea", earlier, idea.says)
        yield from (
            Fault("frame_figure", "key_idea", {"why": why})
            for why in (idea.figure and figure_faults(idea.figure)) or ()
        )
    elif lesson.frames:
        yield Fault("no_key_idea", "frames")
    yield from (Fault("bad_standard", "standards", {"code": c}) for c in lesson.standards if not _STANDARD.fullmatch(c))


def short_of_a_full_lesson(lesson: Lesson) -> Iterator[Fault]:
    if len(lesson.frames) < _FEWEST_FRAMES:
        yield Fault("few_frames", "", {"enough": _FEWEST_FRAMES})
    if len(lesson.forms) < _ENOUGH_FORMS:
        yield Fault("few_kinds", "", {"enough": _ENOUGH_FORMS})
    if not any(form.understanding for form in lesson.forms):
        yield Fault("no_understanding", "")
    context = Context(lambda _: lesson)
    state = start_lesson(lesson, context)
    if state.work and not twin_of(state, state.work, context):
        yield Fault("no_example", f"form “{state.work.problem.form}”")
    if lesson.year is None:
        yield Fault("no_year", "")


def _questions_astray(lesson: Lesson) -> Iterator[Fault]:
    """In the text that is the same for every problem."""
    yield from _not_statements("", intro=lesson.intro, analogy=lesson.analogy, why=" ".join(lesson.why))
    yield from _not_statements("", used_for=lesson.used_for, doubts=" ".join(doubt.says for doubt in lesson.doubts))
    yield from _not_statements("guess", revisit=lesson.guess.revisit if lesson.guess else "")
    yield from _not_statements("key_idea", says=lesson.key_idea.says if lesson.key_idea else "")
    for number, frame in enumerate(lesson.frames, 1):
        yield from _not_statements(f"frames {number}", says=frame.says, then=frame.then, why=frame.why)
        expects = Expects(frame.hint_expects.right, frame.hint_expects.wrong)
        yield from _unheard(f"frames {number}, hint", frame.hint, expects, missing="no_hint_expects")


def _not_statements(place: str, **texts: str) -> Iterator[Fault]:
    """Nothing listens for a reply to these texts."""
    for key, text in texts.items():
        if question := next((sentence for sentence in split_sentences(text) if sentence.endswith("?")), ""):
            yield Fault("stray_question", f"{place}, {key}".removeprefix(", "), {"text": question})


def _asked_at_once(place: str, text: str) -> Iterator[Fault]:
    if text.count("?") > 1:
        yield Fault("two_questions", place, {"text": text}, since=2)


def _in_frame(place: str, frame: Frame, earlier: str) -> Iterator[Fault]:
    for key in ("says", "ask", "hint", "then", "why"):
        yield from false_or_long(f"{place}, {key}", text := getattr(frame, key))
        if "{" in text:
            yield Fault("braces_outside", place, {"text": text})
    yield from _too_long_together(place, earlier, frame.says, frame.ask)
    yield from _too_long_together(f"{place}, hint", frame.hint, frame.ask)
    yield from (Fault("frame_figure", f"{place}, figure", {"why": why}) for why in figure_faults(frame.figure))
    yield from _unheard(place, frame.ask.removesuffix("?") + "?", Expects(frame.expects.right, frame.expects.wrong))


def _too_long_together(place: str, *texts: str) -> Iterator[Fault]:
    if (count := sum(map(word_count, texts))) > (limit := MAX_WORDS - _TUTORS_OWN_WORDS):
        yield Fault("long_frame", place, {"count": count, "limit": limit})


def _unheard(place: str, text: str, expects: Expects, missing: str = "no_expects") -> Iterator[Fault]:
    yield from _asked_at_once(place, text)
    if "?" in text and not expects.right:
        yield Fault(missing, place, {"text": text})
    for reply in (*expects.right, *expects.wrong):
        if is_right(reply, expects) is not (reply not in expects.wrong):
            yield Fault("expects_clash", place, {"reply": reply}, by_chance=not place.startswith("frames"))


def _misjudged(part: Part, wanted: Quantity) -> Iterator[Fault]:
    answer, cues = goal_of(part).steps[-1].line, words("evaluation/lesson_check")["cues"]
    facts: dict[str, object] = {"problem": part.text, "answer": answer}
    other = re.sub("[0-9]+", lambda digits: str(3 * int(digits[0]) + 7), answer, count=1)
    if other != answer and verdict_on(part, other) is Verdict.SOLVED:
        yield Fault("takes_wrong", "answer", facts | {"line": other}, by_chance=True)
    if wanted.type == "quantity":
        yield from _not_rounded_as_asked(part, Measure(wanted, ()), cues)
    elif re.search(cues["order_matters"], part.prompt, re.IGNORECASE):
        items = list(map(show, items_in(wanted.answer)))
        if items != items[::-1] and verdict_on(part, swapped := ", ".join(items[::-1])) is Verdict.SOLVED:
            yield Fault("takes_swapped", "answer", facts | {"line": swapped})


def _not_rounded_as_asked(part: Part, measure: Measure, cues: dict[str, str]) -> Iterator[Fault]:
    asked = re.split(r"(?<=[.?!]) ", part.prompt)[-1]
    for way in ("places", "figures", "nearest"):
        if found := re.search(cues[way], asked):
            with suppress(ValueError):
                if Rounding.of(rounding := f"{way}:{found[1]}")(measure.exact) != measure.size:
                    yield Fault("not_rounded", "answer", {"problem": part.text, "rounding": rounding})
    if "…" in measure.answer:
        yield Fault("endless", "answer", {"problem": part.text, "answer": measure.answer})
