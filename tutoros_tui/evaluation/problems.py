"""Problems of the kinds that learners bring, on seeded numbers."""

import re
from random import Random

from tutoros_tui.words import words


def own_problem(chance: Random) -> str:
    shapes = words("evaluation/learners")["problems"]
    shape: str = chance.choice(shapes[chance.choice(sorted(shapes))])
    numbers = iter(chance.sample(range(2, 20), shape.count("#")))
    return re.sub("#", lambda _: str(next(numbers)), shape).replace("@", chance.choice("xxxynpt"))
