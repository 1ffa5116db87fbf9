"""Money: the total of some shopping, the change from it, and the better of two buys."""

from contextlib import suppress
from fractions import Fraction
from typing import ClassVar

from tutoros_tui.maths.answers.numerals import false_link, sides_of
from tutoros_tui.maths.answers.stepping import as_step, said, worked
from tutoros_tui.maths.goals.choice import ChoiceGoal
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.goals.specs import Choice, Quantity, Stepping
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax.amounts import read_with_units
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.measures.amount import Amount, amount_in, common_unit, is_short, numeral, value_of
from tutoros_tui.maths.topics.measures.links import in_units, units_in
from tutoros_tui.maths.topics.measures.measuring import COUNT, Measuring, measure
from tutoros_tui.maths.values import units
from tutoros_tui.maths.values.reals import exact
from tutoros_tui.maths.verdict import Check, Refusal, Verdict, Written
from tutoros_tui.words import Phrasebook

MONEY = measure("money")
_said = Phrasebook("topics/measures/replies")


class Shopping(Measuring):
    slots: ClassVar = {
        **dict.fromkeys(("price1", "price2", "price3", "paid"), MONEY),
        **dict.fromkeys(("count1", "count2", "count3", "lot1", "lot2", "lot3"), COUNT),
        **dict.fromkeys(("thing1", "thing2"), slots.NOUN),
    }
    models = (
        {"count1": "3", "price1": "£1.20", "price2": "£2.50", "paid": "£20"},
        {"count1": "4", "price1": "$2.25", "count2": "6", "price2": "$1.50"},
    )
    varied = ("price1", "price2", "price3")

    @property
    def basket(self) -> list[tuple[Amount, Amount]]:
        """How many there are of each thing, and the price of one."""
        places = (place for place in "123" if f"price{place}" in self.facts)
        count = {name: self.amount(name) for name in self.facts if name.startswith("count")}
        return [(count.get(f"count{place}", Amount(Fraction(1))), self.amount(f"price{place}")) for place in places]

    @property
    def currency(self) -> str:
        return common_unit(
            [*(price for _, price in self.basket), *(self.amounts("paid") if "paid" in self.facts else ())]
        )

    @property
    def costs(self) -> list[str]:
        prices = ((count, price.to(self.currency).number) for count, price in self.basket)
        return [price if count.size == 1 else f"{count} × {price}" for count, price in prices]

    @property
    def asked(self) -> str:
        things = [_said("one_thing" if n.size == 1 else "things", count=n, price=price) for n, price in self.basket]
        wording = _said("change" if "paid" in self.facts else "total", things=said("and").join(things), **self.facts)
        return " ".join((wording, *self._instructions()))

    def solution(self) -> Quantity:
        unit, total = self.currency, " + ".join(self.costs)
        steps = [
            self.step("cost_of_several", cost, unit, count=count, price=price)
            for cost, (count, price) in zip(self.costs, self.basket, strict=True)
            if count.size != 1
        ]
        costs = [numeral(value_of(cost)) for cost in self.costs]
        steps += [self.step("total_cost", " + ".join(costs), unit)] if len(costs) > 1 else []
        answer, spent = total, sum(map(value_of, costs), Fraction())
        if "paid" in self.facts:
            paid = self.amount("paid").to(unit)
            answer = f"{paid.number} − ({total})"
            steps.append(self.step("change", f"{paid.number} − {numeral(spent)}", unit))
        if not steps or ("paid" in self.facts and paid.size <= spent):
            raise Declined
        in_small_change = tuple(
            f"({cost}) × 100" for cost in (*costs, total, *(p.to(unit).number for _, p in self.basket))
        )
        return self.quantity(
            answer, unit, steps, on_the_way=(*costs, *(in_small_change if units.is_money(unit) else ()))
        )


class BestBuy(Measuring):
    slots: ClassVar = {"price1": MONEY, "price2": MONEY, "size1": measure(bare=True), "size2": measure(bare=True)}
    obeys = ()
    manner = "choice"
    models = ({"size1": "4", "price1": "£1.80", "size2": "6", "price2": "£2.40"},)
    varied = ("price1", "price2")

    @property
    def rates(self) -> list[str]:
        """The price of one, in each buy."""
        prices, sizes = ([self.amount(f"{name}{place}") for place in "12"] for name in ("price", "size"))
        if bool(sizes[0].unit) != bool(sizes[1].unit) or "money" in (size.dimension for size in sizes):
            raise Declined
        pairs = zip(prices, sizes, strict=True)
        return [
            f"{price.to(common_unit(prices)).number} ÷ {size.to(common_unit(sizes)).number}" for price, size in pairs
        ]

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(_said("buy", size=self.facts[f"size{n}"], price=self.facts[f"price{n}"]) for n in "12")

    def solution(self) -> Quantity:
        return Quantity(", ".join(self.rates))

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        first, second = (exact(read_with_units(rate)) for rate in self.rates)
        if first == second:
            raise Declined
        options, last = self.options, self.step("compare_prices")
        steps = [self.step("price_of_one", rate, buy=buy) for rate, buy in zip(self.rates, options, strict=True)]
        return _Comparing(Choice(options, options[second < first], (last,), tuple(self.known_mistakes())), steps, lines)


class _Comparing(ChoiceGoal):
    """A choice with calculations on the way to it. Any true one is working, since buys can be compared in many ways."""

    def __init__(self, wanted: Choice, working: list[Stepping], lines: tuple[str, ...]) -> None:
        super().__init__(wanted)
        self.lines = lines
        self.working = [step for step in working if is_short(value_of(step.answer), 5)]

    def judge(self, offer: Offer) -> Check:
        with suppress(Refusal):
            if offer.option is None and (check := self._working(sides_of(read_with_units(offer.maths, glued=True)))):
                return check
        return super().judge(offer)

    def _working(self, sides: list[Node]) -> Check | None:
        """A price may be given in small change."""
        plain = [in_units(side, ()) for side in sides]
        progress = Check(Verdict.PROGRESS, accepted=(Written(" = ".join(map(show, sides))),))
        if len(sides) > 1:
            is_scaled = exact(plain[-1]) in (exact(plain[0]) * 100, exact(plain[0]) * 1000)
            return (
                progress if is_scaled or (units_in(sides[0]) and amount_in(sides[0])) else false_link(plain) or progress
            )
        prices = {exact(read(step.answer)) * cents for step in self.working for cents in (1, 100)}
        return progress if exact(plain[0]) in prices else None

    def plan(self) -> list[Step]:
        left = self.working[len(self.lines) :] if len(self.working) == len(self.options) else []
        return [*(as_step(step, worked(step.answer), False) for step in left), *super().plan()]
