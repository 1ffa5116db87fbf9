"""`10% = 4.80` is how percents are worked in class. It says that 10% of the whole is 4.80, as `1/10 = 4.80` does."""

from fractions import Fraction

from tutoros_tui.maths.answers.measure import Measure
from tutoros_tui.maths.answers.numerals import is_a_number
from tutoros_tui.maths.answers.route import Route
from tutoros_tui.maths.answers.stepping import said
from tutoros_tui.maths.answers.worth import sizes_in
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.values.reals import Real, exact, near
from tutoros_tui.maths.verdict import Check, Verdict


def judge_share(route: Route, measure: Measure, sides: list[tree.Node], offer: Offer) -> Check | None:
    """None unless percents stand for amounts. Where the lesson names no whole, any given or the answer may be it."""
    shares = [side for side in sides if any(map(_is_percent, tree.terms(side)))]
    if not shares or len(shares) == len(sides):
        return None
    amount = next(side for side in reversed(sides) if side not in shares)
    wholes = sizes_in(route.wanted.whole) if route.wanted.whole else [*route.givens, measure.exact]
    if not any(len({_amount(side, whole) for side in sides}) == 1 for whole in wholes):
        seen = said("not_that_share", share=show(shares[0]), amount=show(amount))
        plain = route.wanted.whole and len(sides) == 2 and is_a_number(shares[0])
        return Check(Verdict.WRONG, span=amount.span, observation=seen, ask=said("which_whole")) if plain else None
    result = shares[-1] if route.wanted.unit == "%" else amount
    if is_a_number(result) and exact(result) * (100 if result in shares else 1) == measure.size:
        return measure.judge(True, "" if result in shares else offer.unit, offer.direction)
    return route.progress(" = ".join(map(show, (*shares, amount))))


def judge_fraction(route: Route, measure: Measure, sides: list[tree.Node], offer: Offer) -> Check | None:
    """None unless a fraction of one of the given amounts is set equal to what it is worth."""
    match sides:
        case [tree.Quotient(signed=False) as share, tree.Number(amount)] if _is_proper(share):
            # `3/8 = 3` holds for the 8 itself, and says nothing.
            wholes = route.givens - {exact(share.bottom)}
            if route.wanted.unit == "%" or amount not in (exact(share) * whole for whole in wholes):
                return None
            if amount == measure.size:
                return measure.judge(True, offer.unit, offer.direction)
            whole = tree.number(amount / near(exact(share)), decimal=True)
            return route.progress(f"{show(share)} × {show(whole)} = {show(sides[1])}")
    return None


def _is_proper(fraction: tree.Node) -> bool:
    return is_a_number(fraction) and 0 < exact(fraction) < 1


def _is_percent(term: tree.Node) -> bool:
    return isinstance(tree.unsigned(term)[1], tree.Percent)


def _amount(side: tree.Node, whole: Real) -> Real:
    return sum((exact(term) * (whole if _is_percent(term) else 1) for term in tree.terms(side)), Fraction())
