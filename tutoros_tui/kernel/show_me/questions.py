"""Answers a question or a doubt about a page from the lesson itself, and owns up when nothing there fits it."""

import re
from collections.abc import Iterator
from fractions import Fraction

from tutoros_tui.curriculum.schema import Frame
from tutoros_tui.kernel.doubts import BEYOND_DOUBT, SURE, is_, keywords, likeliest, reply_to
from tutoros_tui.kernel.explaining import meaning_asked_for
from tutoros_tui.kernel.goals import goal_of, posed
from tutoros_tui.kernel.show_me.pages import key_idea_of, said, steps_left, the_first_that_fits
from tutoros_tui.kernel.show_me.showing import Showing
from tutoros_tui.kernel.show_me.telling import done, origin_of, reason_for, told
from tutoros_tui.kernel.state import Page
from tutoros_tui.kernel.voice import sentences, split_sentences
from tutoros_tui.language.meaning import Intent, Meaning
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax.numbers import numbers_in, numbers_in_order
from tutoros_tui.words import words

_STRANGE_SIGNS = "√π±≈≤≥^"
_READ_ALIKE = {
    "balance": ("tipped-balance",),
    "graph": ("shape-on-grid",),
    "polygon": (
        "triangle",
        "right-triangle",
        "trig-triangle",
        "rectangle",
        "parallelogram",
        "trapezium",
        "triangle-area",
    ),
    "angles-at-point": ("angles-on-line", "parallel-lines"),
    "cuboid": ("prism", "pyramid", "cone", "cylinder", "cubes"),
}
"""Figures that share a key with another."""


def answer_to(showing: Showing, message: str, meaning: Meaning) -> str:
    return sure_answer_to(showing, message, meaning) or _nearest_answer(showing, message)


def sure_answer_to(showing: Showing, message: str, meaning: Meaning) -> str:
    """Empty unless the lesson, the picture's key or the glossary speaks to this very question."""
    likeness, foreseen = likeliest(message, showing.lesson) if showing.lesson else (0, "")
    origin = _origin(showing, message) * is_("asks_an_origin", message)
    found = (
        origin * bool(showing.page.part),
        foreseen * (likeness >= BEYOND_DOUBT),
        origin,
        said("question_mark") * is_("names_the_question_mark", message),
        _sign_asked_about(showing, message, meaning),
        _key_to_the_picture(showing, message, meaning),
        _meaning_in_general(showing, meaning),
        _question_and_answer(showing) * is_("offers_a_choice", message) * (likeness < BEYOND_DOUBT),
        foreseen * (likeness >= SURE and not _is_all_on_the_page(showing, message)),
    )
    return next((text for text in found if text and text not in showing.last_reply), "")


def reason_for_the_last_frame(showing: Showing) -> str:
    """Empty unless its answer has only just been told."""
    frames = showing.lesson.frames[: showing.page.place] if showing.lesson and showing.was_just_told else ()
    return frames[-1].why if frames and not showing.page.part else ""


def another_way(showing: Showing) -> str:
    """For a learner who is lost on a page that asks nothing."""
    steps, lesson = _steps_shown(showing), showing.lesson
    sums = (_in_sums(step, before) for step, before in steps[-1:])
    ways = (*sums, *((lesson.analogy, *lesson.why) if lesson else ()))
    return next((text for text in ways if text and not showing.was_just_said(text)), "")


def _nearest_answer(showing: Showing, message: str) -> str:
    asked = keywords(message)
    origin = _origin(showing, message) * all(word[0].isdigit() for word in asked)
    likely = "" if _is_all_on_the_page(showing, message) else reply_to(message, showing.lesson, or_a_likely_one=True)
    if found := next((text for text in (origin, likely) if text and not showing.was_just_said(text)), ""):
        return found
    reasons = [
        (len(asked & keywords(about)) - distance, text, about)
        for text, about, distance in _reasons(showing, message)
        if text and not showing.was_just_said(text)
    ]
    if not reasons:
        return ""
    _, text, about = max(reasons, key=lambda reason: reason[0])
    is_a_guess = bool(asked) and asked.isdisjoint(keywords(about))
    return sentences(said("may_not_fit") * is_a_guess, text)


def _reasons(showing: Showing, message: str) -> Iterator[tuple[str, str, int]]:
    """Each with all that it could be asked by, and how many more words it must share for being off the page."""
    page, lesson = showing.page, showing.lesson
    for step, before in reversed(_steps_shown(showing)):
        yield _in_sums(step, before) * is_("asks_an_origin", message), told(step), 0
        yield reason_for(step), told(step), 0
        yield _in_sums(step, before), told(step), 0
    for text in split_sentences(page.part.prompt) if page.part else ():
        yield said("in_the_question", sentence=text), text, 1
    if not lesson:
        return
    frames = list(reversed(lesson.frames[: page.place + 1]))
    if is_("asks_a_meaning", message):
        yield from ((text, text, 0) for text in _sentences_that_name(keywords(message), frames))
    if page.kind == "frame" and showing.was_just_told:
        frames[:2] = frames[1::-1]
    near = frames[: 2 if page.kind == "frame" else int(showing.was_just_told and not page.part)]
    yield from ((frame.why or frame.says, _all_of(frame), 0) for frame in near)
    idea = key_idea_of(lesson)
    yield from ((why, sentences(why, idea.says if idea else ""), page.kind == "frame") for why in lesson.why)
    yield from ((frame.why, frame.why, 1) for frame in frames[len(near) :])


def _sentences_that_name(asked: frozenset[str], frames: list[Frame]) -> Iterator[str]:
    """A word is explained where it is brought in."""
    for frame in reversed(frames):
        named = (text for text in split_sentences(frame.says) if asked and asked <= keywords(text))
        yield from (the_first_that_fits(sentences(text, frame.why), text) for text in named)


def _all_of(frame: Frame) -> str:
    return sentences(frame.says, frame.ask, frame.hint, frame.then, frame.why)


def _is_all_on_the_page(showing: Showing, message: str) -> bool:
    """Then the page's own reason is nearer to it than a doubt that only partly fits."""
    page = showing.page
    return not page.is_open and keywords(message) <= keywords(sentences(page.says, *(line.text for line in page.lines)))


def _meaning_in_general(showing: Showing, meaning: Meaning) -> str:
    """A letter that is no part of the page's maths is a label in its picture."""
    page = showing.page
    letters = {mentioned for mentioned in meaning.about if mentioned.isalpha()}
    shown = set(
        re.findall(
            r"(?<![^\W\d])[^\W\d](?![^\W\d])", sentences(page.says, page.ask, page.part.text if page.part else "")
        )
    )
    if meaning.intent is not Intent.WHY:
        return ""
    if letters and letters.isdisjoint(shown) and meaning.topic == "part":
        return _key_to(page)
    return meaning_asked_for(meaning.words, meaning)


def _key_to(page: Page) -> str:
    kind = (page.figure or {}).get("kind")
    kind = next((usual for usual, others in _READ_ALIKE.items() if kind in others), kind)
    return str(words("kernel/show_me")["pictures"].get(kind, ""))


def _question_and_answer(showing: Showing) -> str:
    """For "is it the bigger one or the smaller?", once the example is finished."""
    page = showing.page
    if page.kind != "worked" or not page.part or steps_left(page):
        return ""
    return said("we_were_asked", problem=posed(page.part), line=page.lines[-1].text)


def _sign_asked_about(showing: Showing, message: str, meaning: Meaning) -> str:
    """A learner who has never met a sign has no name for it, and calls it "the squiggly thing"."""
    page, asks = showing.page, is_("asks_a_meaning", message) or is_("cannot_make_out", message)
    shown = sentences(page.says, page.ask, str(page.figure or ""), *(line.text for line in page.lines))
    typed = [sign for sign in _STRANGE_SIGNS if sign in message]
    signs = typed or [sign for sign in _STRANGE_SIGNS if sign in shown and not meaning.term]
    if not (signs and is_("names_a_sign", message) and (asks or typed)):
        return ""
    entries = [
        entry for sign in signs[:2] for entry in words("language/glossary").values() if sign in entry.get("signs", ())
    ]
    return sentences(
        *dict.fromkeys(said("the_sign", sign=entry["signs"][0], means=entry["means"]) for entry in entries)
    )


def _key_to_the_picture(showing: Showing, message: str, meaning: Meaning) -> str:
    key = _key_to(showing.page)
    is_lost = is_("asks_a_meaning", message) or is_("cannot_make_out", message)
    names_a_part = is_lost and is_("names_a_mark", message) and keywords(message) & keywords(key)
    if names_a_part:
        about_it = [text for text in split_sentences(key)[1:] if keywords(message) & keywords(text)]
        return sentences(*about_it) or key
    return key if meaning.topic == "picture" or is_("names_the_picture", message) else ""


def _origin(showing: Showing, message: str) -> str:
    """Of a number on the page."""
    if not (part := showing.page.part):
        return _origin_in_a_frame(showing, numbers_in(message))
    for number in numbers_in_order(message):
        given, written = number in numbers_in(posed(part)), _written(number)
        if given and is_("asks_an_origin", message):
            return said("from_the_question", number=written, problem=posed(part).rstrip("."))
        for step, before in _steps_shown(showing):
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


def _in_sums(step: Step, before: str) -> str:
    new = dict.fromkeys(number for number in numbers_in_order(step.line) if number not in numbers_in(before))
    origins = {number: origin_of(number, step, before) for number in new}
    sums = [said("comes_from", number=_written(number), sum=found) for number, found in origins.items() if found]
    return sentences(*sums[:2], done(step) if len(sums) == 1 else "") if sums else ""


def _written(number: Fraction) -> str:
    return f"{float(number):.12g}"


def _steps_shown(showing: Showing) -> list[tuple[Step, str]]:
    """The tutor's own lines, each with the maths that it was made from."""
    page = showing.page
    if not page.part:
        return []
    steps = [step for step, line in zip(goal_of(page.part).steps, page.lines, strict=False) if line.by_tutor]
    lines = (page.part.maths or page.part.prompt, *(step.line for step in steps))
    return [
        (step, lines[place] if page.part.maths else " ".join(lines[: place + 1])) for place, step in enumerate(steps)
    ]
