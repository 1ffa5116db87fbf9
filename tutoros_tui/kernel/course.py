"""What the course says about a problem, and which part of that is nearest to a learner's words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tutoros_tui.curriculum.schema import Lesson
from tutoros_tui.kernel.doubts import is_, keywords, reply_to
from tutoros_tui.kernel.goals import goal_in, goal_of
from tutoros_tui.kernel.key_ideas import key_idea_for
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.kernel.state import Context, Work
from tutoros_tui.kernel.voice import sentences, split_sentences
from tutoros_tui.kernel.wording import as_one_clause
from tutoros_tui.language.meaning import Intent, Meaning
from tutoros_tui.maths.mistakes.tempting import tempting

_ENOUGH = 0.45
"""Of a message's telling words, by weight, that a passage must hold to be about it."""
_WORTH_OF_A_STRANGER = 0.35


@dataclass(frozen=True)
class Passage:
    text: str
    level: Level = Level.NOTICE
    also_by: str = ""
    """Other words that it may be asked for in."""
    is_a_reason: bool = True
    """It says why, and not only what."""
    worth: float = 1


def passages(work: Work, context: Context, is_over: bool = False) -> list[Passage]:
    """Those nearest to the step in hand come first. Once a problem is over, all of its steps may be told."""
    return [passage for passage in dict.fromkeys(_passages(work, context, is_over)) if passage.text]


def _passages(work: Work, context: Context, is_over: bool) -> Iterator[Passage]:
    lesson, idea = context.lesson_named(work.problem.lesson), key_idea_for(work, context)
    if work.wrong_since_accepted:
        yield Passage(work.help.slip_teaching, also_by=work.help.about_the_slip)
    for step in reversed(goal_of(work.part).steps) if is_over else goal_in(work).steps[:1]:
        yield Passage(statements_in(step.idea), Level.IDEA, f"{step.idea} {step.move}", is_a_reason=False)
        yield Passage(step.why, also_by=step.move)
    yield Passage(idea.says if idea else "", Level.MOVE, is_a_reason=False)
    yield from (Passage(text) for text in (*lesson.why, lesson.analogy)) if lesson else ()
    line = (work.part.maths, *work.accepted)[-1] if work.part.maths else ""
    # These are about mistakes that the learner may never have thought of.
    yield from (Passage(known.teach, Level.IDEA, worth=0.7) for known in tempting(work.part.goal, line))


def statements_in(text: str) -> str:
    return sentences(*(part for part in split_sentences(text) if not part.endswith("?")))


def about(message: str, among: Sequence[Passage]) -> list[Passage]:
    """Those that hold enough of the message's telling words, best first. A word that few of them have tells most."""
    own = [keywords(passage.text) for passage in among]
    other = [keywords(passage.also_by) - words for passage, words in zip(among, own, strict=True)]
    spread = Counter(word for words in (*own, *other) for word in words)
    asked = {word for word in keywords(message) if word in spread or not word[0].isdigit()}
    worth = {word: spread[word] ** -0.5 if word in spread else _WORTH_OF_A_STRANGER for word in asked}
    if not worth or not as_one_clause(message).words | (asked & set(spread)):
        return []
    shares = [
        sum(worth[word] * ((word in words) + (word in others) / 2) for word in asked)
        / sum(worth.values())
        * passage.worth
        for passage, words, others in zip(among, own, other, strict=True)
    ]
    ranked = sorted(zip(shares, among, strict=True), key=lambda found: -found[0])
    return [passage for share, passage in ranked if share >= _ENOUGH]


def foreseen(message: str, meaning: Meaning, lesson: Lesson | None) -> str:
    """The lesson's reply to this very doubt. A word that the glossary has is better answered from there."""
    if meaning.topic == "word" and meaning.term and len(keywords(message)) <= len(meaning.term.split("-")):
        return ""
    says = reply_to(message, lesson)
    if not (lesson and says) or meaning.intent in (Intent.WHY, Intent.HELP, Intent.CONFUSED):
        return says
    # A remark must be like a remark, and one word is too little to go on unless it is all that the doubt has too.
    wordings = (asks for doubt in lesson.doubts if doubt.says == says for asks in doubt.asks)
    alike = [keywords(asks) for asks in wordings if "?" in message or not is_("asks_why", asks)]
    is_enough = len({word for word in keywords(message) if word.isalpha()}) > 1
    return says if alike and (is_enough or keywords(message) in alike) else ""


def answers_to(
    message: str, meaning: Meaning, work: Work, context: Context, is_over: bool = False
) -> Iterator[Passage]:
    """A doubt that the lesson has foreseen, then whatever else is about the same things."""
    lesson = context.lesson_named(work.problem.lesson)
    asks_why = meaning.intent is Intent.WHY and meaning.topic not in ("word", "part")
    is_a_question = meaning.intent is Intent.WHY or meaning.topic == "idea"
    likely = reply_to(message, lesson, or_a_likely_one=True) if is_a_question else ""
    found = about(message, [each for each in passages(work, context, is_over) if each.is_a_reason or not asks_why])
    ordered = (
        Passage(foreseen(message, meaning, lesson), Level.IDEA),
        *found[:1],
        Passage(likely, Level.IDEA),
        *found[1:],
    )
    return (passage for passage in ordered if passage.text)
