"""Problems of the kinds that learners bring, on seeded numbers."""

import re
from random import Random

from tutoros_tui.maths.questions.kind import kinds_of
from tutoros_tui.maths.questions.phrasings import phrasings
from tutoros_tui.regional import GROUP, POINT, doubt_about, in_local_notation
from tutoros_tui.words import words

_SHARE_OF_TOPICS = 0.6


def own_problem(chance: Random) -> str:
    return _from_a_topic(chance) if chance.random() < _SHARE_OF_TOPICS else written_out(chance)


def as_typed(problem: str) -> str:
    """As the region writes it. Where the tutor would ask what `5,926` means, it is retyped as the tutor advises."""
    if not doubt_about(local := in_local_notation(problem)):
        return local
    marks = words("maths/numbers")["other_points"]

    def retyped(number: re.Match[str]) -> str:
        digits = number[0].replace(GROUP, "")
        return digits.replace(POINT, marks[0]) if marks else digits + "0" * (POINT in digits)

    return in_local_notation(re.sub(r"[0-9]+[.,][0-9]{3}\b", retyped, problem))


def _from_a_topic(chance: Random) -> str:
    name = chance.choice(sorted({phrasing.kind for phrasing in phrasings()}))
    topic, _, key = name.partition(".")
    kind = kinds_of(topic)[key]
    return kind(name, kind.sample(chance)).asked


def written_out(chance: Random) -> str:
    shapes = words("evaluation/learners")["problems"]
    shape: str = chance.choice(shapes[chance.choice(sorted(shapes))])
    numbers = iter(chance.sample(range(2, 20), shape.count("#")))
    return re.sub("#", lambda _: str(next(numbers)), shape).replace("@", chance.choice("xxxynpt"))
