"""Mistakes with factors, multiples and primes. For a list, a rule gives the numbers that it would wrongly let in."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from tutoros_tui.maths.mistakes.rules import rule
from tutoros_tui.maths.topics.factors.common import HighestCommonFactor, LowestCommonMultiple
from tutoros_tui.maths.topics.factors.families import POWERS, InAFamily, factors_of, listed, product_of
from tutoros_tui.maths.topics.factors.lists import Factors, FromAFamily
from tutoros_tui.maths.topics.factors.members import AboutFactors, IsIt, Next, Nth
from tutoros_tui.maths.topics.factors.primes import Factorisation

_SOME = 12


def _multiples(number: int) -> range:
    return range(number, number * _SOME + 1, number)


@rule(Factors)
def multiples_listed_for_factors(question: Factors) -> Iterator[str]:
    yield listed(multiple for number in question.numbers for multiple in _multiples(number)[1:])


@rule(InAFamily)
def one_counted_as_prime(question: InAFamily) -> Iterator[str]:
    if question.family != "prime":
        return
    if isinstance(question, IsIt):
        yield from [question.say("prime")] * (question.whole("number") == 1)
    elif isinstance(question, Nth):
        yield str([1, *islice(question.above(0), question.whole("count"))][-2])
    else:
        yield "1"


@rule(Factors)
def factor_that_is_not_prime(question: Factors) -> Iterator[str]:
    if "prime" in question.facts:
        yield listed(factors_of(question.numbers[0]))


@rule(InAFamily)
def odd_taken_for_prime(question: InAFamily) -> Iterator[str]:
    if question.family != "prime":
        return
    if isinstance(question, IsIt):
        yield from [question.say("prime")] * (question.whole("number") % 2)
    elif type(question) is Next:
        yield from map(str, range(question.whole("number") + 1 | 1, int(question.answer), 2))
    elif isinstance(question, FromAFamily):
        odds = range(max(min(question.wanted) - _SOME, 1) | 1, max(question.wanted) + _SOME, 2)
        if "numbers" in question.facts:
            yield listed(number for number in question.wholes("numbers") if number % 2)
        yield listed(islice((odd for odd in odds if not question.has(odd)), 3 * _SOME))


@rule(IsIt)
def two_not_counted_as_prime(question: IsIt) -> Iterator[str]:
    if question.family == "prime" and question.whole("number") == 2:
        yield question.say("composite")


@rule(InAFamily)
def factors_and_multiples_swapped(question: InAFamily) -> Iterator[str]:
    if question.family not in ("multiple", "factor"):
        return
    base = question.whole(question.family)
    if isinstance(question, IsIt):
        number = question.whole("number")
        yield from [question.say("yes")] * (max(base, number) % min(base, number) == 0)
    elif isinstance(question, FromAFamily):
        yield listed(factors_of(base) if question.family == "multiple" else _multiples(base))


@rule(InAFamily)
def power_taken_for_a_multiple(question: InAFamily) -> Iterator[str]:
    if power := POWERS.get(question.family):
        if isinstance(question, Nth):
            yield str(question.whole("count") * power)
        elif isinstance(question, FromAFamily):
            yield listed(_multiples(power))


@rule(Nth)
def counted_one_out(question: Nth) -> Iterator[str]:
    return map(str, list(islice(question.above(0), question.whole("count") + 1))[-3::2])


@rule(Factorisation)
def repeated_prime_lost(question: Factorisation) -> Iterator[str]:
    primes = question.primes
    yield product_of(sorted(set(primes)))
    yield from (product_of(primes[:place] + primes[place + 1 :]) for place in range(len(primes)))


@rule(Factorisation)
def prime_and_power_swapped(question: Factorisation) -> Iterator[str]:
    counted = Counter(question.primes).items()
    for sign in ("^", " × "):
        yield " × ".join(f"{times}{sign}{prime}" if times > 1 else str(prime) for prime, times in counted)


@rule(HighestCommonFactor)
def multiple_given_for_factor(question: HighestCommonFactor) -> Iterator[str]:
    yield from map(str, (math.lcm(*question.numbers), math.prod(question.numbers)))


@rule(HighestCommonFactor)
def common_factor_not_highest(question: HighestCommonFactor) -> Iterator[str]:
    return map(str, factors_of(question.result))


@rule(HighestCommonFactor)
def factor_of_only_one(question: HighestCommonFactor) -> Iterator[str]:
    return (str(factor) for number in question.numbers for factor in factors_of(number)[-2:])


@rule(LowestCommonMultiple)
def factor_given_for_multiple(question: LowestCommonMultiple) -> Iterator[str]:
    return map(str, factors_of(math.gcd(*question.numbers)))


@rule(LowestCommonMultiple)
def common_multiple_not_lowest(question: LowestCommonMultiple) -> Iterator[str]:
    return map(str, (math.prod(question.numbers), 2 * question.result, 3 * question.result))


@rule(LowestCommonMultiple)
def multiple_of_only_one(question: LowestCommonMultiple) -> Iterator[str]:
    return (str(each) for number in question.numbers for each in _multiples(number)[:4] if each < question.result)


@rule(AboutFactors)
def factors_miscounted(question: AboutFactors) -> Iterator[str]:
    if "counted" in question.facts:
        count = len(factors_of(question.whole("number")))
        yield from map(str, (count - 1, count - 2, count + count % 2, (count + 1) // 2))
