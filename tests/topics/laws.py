"""What every kind of question has in common, so that a new topic is tested by being there."""

from random import Random

from tutoros_tui import plugins
from tutoros_tui.maths.questions.kind import kinds_of
from tutoros_tui.maths.questions.phrasings import phrasings
from tutoros_tui.words import words

KINDS = sorted({phrasing.kind for phrasing in phrasings()})
EXAMPLES = [
    (f"{topic}.{key}", *example)
    for topic in plugins.members("topics")
    for key, said in words(f"topics/{topic}/questions").items()
    if f"{topic}.{key}" in KINDS
    for example in said["examples"]
]


def samples(name, count, seed=0):
    topic, _, key = name.partition(".")
    kind, chance = kinds_of(topic)[key], Random(f"{name} {seed}")
    return [kind(name, kind.sample(chance)) for _ in range(count)]
