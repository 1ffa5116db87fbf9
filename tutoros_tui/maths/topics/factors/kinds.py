"""The questions about factors and multiples that are taken."""

from tutoros_tui.maths.questions.kind import Kind
from tutoros_tui.maths.topics.factors.common import (
    EqualPieces,
    HighestCommonFactor,
    LowestCommonDenominator,
    LowestCommonMultiple,
    TogetherAgain,
)
from tutoros_tui.maths.topics.factors.lists import Among, Between, Factors, FirstFew
from tutoros_tui.maths.topics.factors.members import AboutFactors, IsIt, LastBelow, Next, Nth
from tutoros_tui.maths.topics.factors.primes import Factorisation
from tutoros_tui.maths.topics.factors.terminating import Terminating

KINDS: dict[str, type[Kind]] = {
    "factors": Factors,
    "first_few": FirstFew,
    "between": Between,
    "among": Among,
    "nth": Nth,
    "next": Next,
    "last_below": LastBelow,
    "about_factors": AboutFactors,
    "is_it": IsIt,
    "factorisation": Factorisation,
    "hcf": HighestCommonFactor,
    "lcm": LowestCommonMultiple,
    "lcd": LowestCommonDenominator,
    "together_again": TogetherAgain,
    "equal_pieces": EqualPieces,
    "terminating": Terminating,
}
