"""Turns the examples into what each classifier is trained on."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from tutoros_tui.language.concern import CALM, WORRY, worry_features
from tutoros_tui.language.examples import replies
from tutoros_tui.language.features import Features, features_of
from tutoros_tui.language.meaning import Intent
from tutoros_tui.language.patterns import table
from tutoros_tui.language.remarks import REPLY
from tutoros_tui.language.training.taught import expected_replies, set_questions, short_sentences
from tutoros_tui.language.training.variants import misspelt, shortened, wrapped

Examples = dict[str, list[str]]

_HARMLESS, _EVERYDAY = "harmless", "harmless talk"
_VARIANTS = 5
_SHORT = 3
_EACH_FRAME = 130


class Sample(NamedTuple):
    label: str
    features: Features


def for_intents(examples: Examples, chance: Random) -> Iterator[Sample]:
    known = table("learning")
    questions = [*replies(), *known["questions"] * 3, *[""] * len(replies())]
    asides = [text for label in known["asides"] for text in examples.get(label, ())]
    for label, texts in examples.items():
        intent = label.split()[0]
        for text in texts if intent not in (Intent.CONCERN, _HARMLESS) else ():
            varied = [*_variants(text, chance, wrap=label not in known["never_wrapped"])]
            if asides and intent in known["requests"] and len(text.split()) > 1:
                varied.append(f"{chance.choice(asides)} {text}")
            if label in known["with_an_excuse"] and len(text.split()) <= _SHORT and _EVERYDAY in examples:
                varied += [f"{text} {excuse}" for excuse in chance.sample(examples[_EVERYDAY] * 2, 2)]
            yield from (Sample(label, features_of(each, asked=chance.choice(questions))) for each in varied)
    for asked, texts in replies().items():
        varied = [each for text in texts for each in _variants(text, chance)]
        yield from (Sample(REPLY, features_of(each, asked=asked)) for each in varied)
    for label, text in _course_talk(chance):
        if label in examples:
            yield Sample(label, features_of(text, asked=chance.choice(questions)))


def _course_talk(chance: Random) -> Iterator[tuple[str, str]]:
    for kind, labels in table("learning")["course_talk"].items():
        said = short_sentences(kind)
        for label, frames in labels.items():
            for text in chance.sample(said, min(len(said), _EACH_FRAME * len(frames))):
                yield label, misspelt(chance.choice(frames).replace("@", text), chance)


def for_worries(examples: Examples, chance: Random) -> Iterator[Sample]:
    """Each kind is also put beside talk of the lesson, since a worry is often slipped in with an answer."""
    talk = [
        text for label, texts in examples.items() if label.split()[0] in table("learning")["talk"] for text in texts
    ]
    everyday = examples.get(_EVERYDAY, talk)
    for label, texts in examples.items():
        intent = label.split()[0]
        for text in texts:
            varied = [text, wrapped(misspelt(text, chance), chance)]
            if intent in (Intent.CONCERN, _HARMLESS):
                beside = (" ".join(chance.sample([text, chance.choice(talk)], 2)) for _ in range(2))
                varied += [*_variants(text, chance), *beside]
            else:
                joiner = chance.choice(table("learning")["joiners"])
                varied.append(f"{text} {joiner} {chance.choice(chance.choice((talk, everyday)))}")
            yield from (Sample(WORRY if intent == Intent.CONCERN else CALM, worry_features(each)) for each in varied)
    yield from (Sample(CALM, worry_features(each)) for each in _lesson_talk(chance))


def _lesson_talk(chance: Random) -> Iterator[str]:
    """A right answer, such as "interior" or "the short one", may share its only word with a worry."""
    yield from set_questions()
    for reply in expected_replies():
        # The ones that look most like a worry need the most showing.
        looks_dark = "dark:0:False" not in worry_features(reply)
        yield reply
        for _ in range(_VARIANTS * 2 if looks_dark else 1):
            yield wrapped(f"{chance.choice(table('learning')['small_words'])} {reply}", chance)


def _variants(text: str, chance: Random, wrap: bool = True) -> Iterator[str]:
    yield text
    for _ in range(_VARIANTS):
        typed = misspelt(shortened(text, chance), chance)
        yield wrapped(typed, chance) if wrap else typed
