"""Answers a question that is typed on the home screen: what a word means, what a rule is, or why it works."""

import re
from dataclasses import dataclass

from tutoros_tui.curriculum.library import Card
from tutoros_tui.kernel.explaining import meaning_asked_for, nearest_to
from tutoros_tui.kernel.mentions import numbers_said
from tutoros_tui.kernel.show_me.pages import key_idea_of
from tutoros_tui.kernel.wording import as_one_clause
from tutoros_tui.language.meaning import Hearing, Intent
from tutoros_tui.language.understand import understand
from tutoros_tui.maths.limits import MAX_CHARACTERS
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.sittings.school import School
from tutoros_tui.words import words


@dataclass(frozen=True)
class Answer:
    title: str
    sentences: tuple[str, ...]
    lessons: tuple[str, ...]


def answer_to(typed: str, school: School) -> Answer | None:
    """None for a problem, and for anything that the course has no answer to."""
    if len(typed) > MAX_CHARACTERS:
        return None
    meaning, said = understand(typed, Hearing()), words("kernel/explaining")["at_home"]
    asks = meaning.intent in (Intent.WHY, Intent.TEACH, Intent.CONFUSED) or re.match(said["asks_how"], meaning.words)
    is_about_a_part = meaning.topic in ("part", "word") and len(meaning.about) == 1
    if not asks or (numbers_said(typed) and not is_about_a_part) or read_question(typed):
        return None
    card = _lesson_about(meaning.words or typed, school)
    lesson, lessons = (school.lesson_named(card.id), (card.id,)) if card else (None, ())
    if meaning.intent is Intent.WHY and (meant := meaning_asked_for(typed, meaning)):
        return Answer(said["meaning"], (meant,), lessons)
    if meaning.intent is Intent.WHY and lesson and lesson.why:
        return Answer(said["why"], tuple(nearest_to(typed, lesson.why)[:1]), lessons)
    idea = key_idea_of(lesson)
    return Answer(said["rule"], (idea.says, *idea.maths), lessons) if idea else None


def _lesson_about(question: str, school: School) -> Card | None:
    """The one that shares most with the question, and of those the one whose title says least besides."""
    asked = as_one_clause(question).words

    def likeness(card: Card) -> tuple[int, int, int]:
        title, keywords = as_one_clause(card.title).words, as_one_clause(" ".join(card.keywords)).words
        return len(asked & (title | keywords)), len(asked & title), -len(title)

    best = max(school.library.cards.values(), key=likeness, default=None)
    return best if best and 2 * likeness(best)[0] >= len(asked) > 0 else None
