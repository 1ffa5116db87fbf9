"""Simple and compound interest, and depreciation."""

from fractions import Fraction
from typing import ClassVar

from tutoros_tui.maths.goals.specs import Quantity, Stepping
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.topics.measures.amount import Amount, numeral, value_of
from tutoros_tui.maths.topics.measures.measuring import measure
from tutoros_tui.maths.topics.percent.shares import AMOUNT, PERCENT, Percents
from tutoros_tui.maths.values.rounding import rounded
from tutoros_tui.words import Phrasebook

_said = Phrasebook("topics/percent/replies")


_MOST_YEARS = 30


class Interest(Percents):
    """Its fact `growth` is simple, compound or down, and `wanted` is total or interest."""

    slots: ClassVar = {"amount": AMOUNT, "percent": PERCENT, "time": measure("time")}
    models = (
        {"amount": "£600", "percent": "5%", "time": "4 years", "growth": "simple", "wanted": "interest"},
        {"amount": "$2000", "percent": "10%", "time": "2 years", "growth": "compound", "wanted": "total"},
        {"amount": "£8000", "percent": "20%", "time": "3 years", "growth": "down", "wanted": "total"},
    )
    varied = ("amount",)

    @property
    def years(self) -> Fraction:
        if self.amount("time").unit not in ("years", "months") or "growth" not in self.facts:
            raise Declined
        return self.amount("time").to("years").size

    @property
    def multiplier(self) -> Fraction:
        return 1 + self.percent / (-100 if self.facts["growth"] == "down" else 100)

    @property
    def asked(self) -> str:
        wording = _said(f"interest.{self.facts['growth']}_{self.facts['wanted']}", **self.facts)
        return " ".join((wording, *self._instructions()))

    def solution(self) -> Quantity:
        amount, years = self.amount("amount"), self.years
        steps, met = self._simple(amount, years) if self.facts["growth"] == "simple" else self._compound(amount, years)
        met = (*met, numeral(self.percent / 100))
        return self.quantity(steps[-1].answer, amount.unit, steps, whole=amount.number, on_the_way=met, unit_named=True)

    def _simple(self, amount: Amount, years: Fraction) -> tuple[list[Stepping], tuple[str, ...]]:
        yearly = f"{amount.number} × {numeral(self.percent / 100)}"
        earned = f"{numeral(amount.size * self.percent / 100)} × {numeral(years)}"
        steps = [self.step("one_year", yearly, amount.unit)]
        steps += [self.step("all_years", earned, amount.unit)] if years != 1 else []
        steps += [self.step("with_the_start", f"{amount.number} + {earned}")] if self.facts["wanted"] == "total" else []
        return steps, (numeral(self.percent * years), numeral(self.percent * years / 100), numeral(years))

    def _compound(self, amount: Amount, years: Fraction) -> tuple[list[Stepping], tuple[str, ...]]:
        is_lost = self.facts["growth"] == "down"
        if (
            years.denominator > 1
            or years > _MOST_YEARS
            or self.multiplier <= 0
            or (is_lost and self.facts["wanted"] != "total")
        ):
            raise Declined
        multiplier = numeral(self.multiplier)
        grown = f"{amount.number} × {multiplier}^{years}"
        start = f"1 {'−' if is_lost else '+'} {numeral(self.percent / 100)}"
        steps = [self.step(f"yearly_{self.facts['growth']}", start), self.step("every_year", grown, amount.unit)]
        steps += [self.step("less_the_start", f"{grown} − {amount.number}")] if self.facts["wanted"] != "total" else []
        balances = [amount.size * self.multiplier**year for year in range(min(int(years), 6) + 1)]
        met = [*balances[1:], *(balance * self.percent / 100 for balance in balances[:-1])]
        return steps, (*map(numeral, {*met, *(rounded(each, 2) for each in met)}), f"{multiplier}^{years}")


class InterestBackwards(Percents):
    """The simple interest is given, and one of the amount, the percent and the time is not."""

    slots: ClassVar = {
        "amount": measure("money"),
        "earned": measure("money"),
        "percent": PERCENT,
        "time": measure("time"),
    }
    obeys = ("form", "rounding")
    models = (
        {"earned": "£72", "percent": "4%", "time": "3 years"},
        {"earned": "$120", "amount": "$800", "time": "3 years"},
        {"earned": "£120", "amount": "£600", "percent": "5%"},
    )
    varied = ("earned",)

    @property
    def missing(self) -> str:
        return next(name for name in ("amount", "percent", "time") if name not in self.facts)

    @property
    def asked(self) -> str:
        return " ".join((_said(f"backwards.{self.missing}", **self.facts), *self._instructions()))

    def solution(self) -> Quantity:
        earned = self.amount("earned")
        if self.missing == "time":
            yearly = f"{self.amount('amount').to(earned.unit).number} × {numeral(self.percent / 100)}"
            steps = [self.step("one_year", yearly, earned.unit), self.step("count_years")]
            return self.quantity(f"{earned.number} ÷ {numeral(value_of(yearly))}", "years", steps, unit_named=True)
        yearly = f"{earned.number} ÷ {self.amount('time').to('years').number}"
        steps = [self.step("back_to_one_year", yearly, earned.unit)]
        if self.missing == "percent":
            amount = self.amount("amount").to(earned.unit).number
            return self.quantity(f"{yearly} ÷ {amount} × 100", "%", [*steps, self.step("yearly_rate")], whole=amount)
        steps += self.whole_from(Amount(value_of(yearly), earned.unit), self.percent)
        answer, met = f"{yearly} ÷ {numeral(self.percent)} × 100", (numeral(self.percent / 100),)
        return self.quantity(answer, earned.unit, steps, whole=answer, on_the_way=met)
