"""Answers a question or a doubt about a page from the lesson itself, and owns up when nothing there fits it."""

import re
from collections.abc import Iterator

from tutoros_tui.curriculum.schema import Frame
from tutoros_tui.kernel.doubts import BEYOND_DOUBT, SURE, is_, keywords, likeliest, reply_to
from tutoros_tui.kernel.explaining import meaning_asked_for
from tutoros_tui.kernel.goals import posed
from tutoros_tui.kernel.show_me.legends import key_asked_for, key_to, sign_asked_about
from tutoros_tui.kernel.show_me.origins import in_sums, origin_asked_for, steps_shown
from tutoros_tui.kernel.show_me.pages import key_idea_of, said, steps_left, the_first_that_fits
from tutoros_tui.kernel.show_me.showing import Showing
from tutoros_tui.kernel.show_me.telling import reason_for, told
from tutoros_tui.kernel.voice import sentences, split_sentences
from tutoros_tui.language.meaning import Intent, Meaning

_A_LETTER = re.compile(r"(?<![^\W\d])[^\W\d](?![^\W\d])")


def answer_to(showing: Showing, message: str, meaning: Meaning) -> str:
    return sure_answer_to(showing, message, meaning) or _nearest_answer(showing, message)


def sure_answer_to(showing: Showing, message: str, meaning: Meaning) -> str:
    """Empty unless the lesson, the picture's key or the glossary speaks to this very question."""
    likeness, foreseen = likeliest(message, showing.lesson) if showing.lesson else (0, "")
    origin = origin_asked_for(showing, message) * is_("asks_an_origin", message)
    found = (
        origin * bool(showing.page.part),
        foreseen * (likeness >= BEYOND_DOUBT),
        origin,
        said("just_its_name") * is_("asks_about_a_name", message),
        said("question_mark") * is_("names_the_question_mark", message),
        sign_asked_about(showing.page, message, meaning),
        key_asked_for(showing.page, message, meaning),
        _meaning_in_general(showing, meaning),
        _question_and_answer(showing) * is_("offers_a_choice", message),
        foreseen * (likeness >= SURE and not _is_all_on_the_page(showing, message)),
    )
    return next((text for text in found if text and text not in showing.last_reply), "")


def reason_for_the_last_frame(showing: Showing) -> str:
    """Empty unless its answer has only just been told."""
    frames = showing.lesson.frames[: showing.page.place] if showing.lesson and showing.was_just_told else ()
    return frames[-1].why if frames and not showing.page.part else ""


def another_way(showing: Showing) -> str:
    """For a learner who is lost on a page that asks nothing."""
    steps, lesson = steps_shown(showing), showing.lesson
    sums = (in_sums(step, before) for step, before in steps[-1:])
    ways = (*sums, *((lesson.analogy, *lesson.why) if lesson else ()))
    return next((text for text in ways if text and not showing.was_just_said(text)), "")


def _nearest_answer(showing: Showing, message: str) -> str:
    asked = keywords(message)
    origin = origin_asked_for(showing, message) * all(word[0].isdigit() for word in asked)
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
    for step, before in reversed(steps_shown(showing)):
        yield in_sums(step, before) * is_("asks_an_origin", message), told(step), 0
        yield reason_for(step), told(step), 0
        yield in_sums(step, before), told(step), 0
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
    shown = _A_LETTER.findall(sentences(page.says, page.ask, page.part.text if page.part else ""))
    if meaning.intent is not Intent.WHY:
        return ""
    if letters and letters.isdisjoint(shown) and meaning.topic == "part":
        return key_to(page)
    return meaning_asked_for(meaning.words, meaning)


def _question_and_answer(showing: Showing) -> str:
    """For "is it the bigger one or the smaller?", once the example is finished."""
    page = showing.page
    if page.kind != "worked" or not page.part or steps_left(page):
        return ""
    return said("we_were_asked", problem=posed(page.part), line=page.lines[-1].text)
