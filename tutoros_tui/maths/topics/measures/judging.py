"""Judges working that has several units in it, and answers that are as good as the tutor's own."""

from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

from tutoros_tui.maths.answers.numerals import sides_of
from tutoros_tui.maths.answers.stepping import said
from tutoros_tui.maths.answers.types.quantity import Size
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.amounts import read_with_units
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.measures.amount import Amount, amount_in, is_short, scale, spoken
from tutoros_tui.maths.topics.measures.links import holds, units_in
from tutoros_tui.maths.topics.measures.systems import Rate
from tutoros_tui.maths.values import styles, units
from tutoros_tui.maths.values.reals import near
from tutoros_tui.maths.values.rounding import rounded
from tutoros_tui.maths.verdict import Check, Refusal, Verdict, Written
from tutoros_tui.words import Phrasebook

_USUAL = ("£", "$", "m", "km", "h", "min", "kg", "litres", "m/s")
_said = Phrasebook("topics/measures/replies")


@dataclass(frozen=True)
class Leeway:
    """What the question allows besides the tutor's own route."""

    givens: tuple[Amount, ...] = ()
    """Each may be rewritten in another unit."""
    rates: tuple[Rate, ...] = ()
    """These make `2 cm = 4 km` true."""
    answers: tuple[Fraction, ...] = ()
    """Those that other standard rates give."""
    things: frozenset[str] = frozenset()
    """What is counted, as in `1 pen = £3`."""
    any_rounding: bool = False
    unit_is_asked: bool = False
    split: tuple[str, ...] = ()
    """The two units that the answer is written in, such as hours and minutes."""
    must_split: bool = False


class Amounts(Size):
    def __init__(self, wanted: Quantity, lines: tuple[str, ...], prompt: str, leeway: Leeway) -> None:
        super().__init__(wanted, lines, prompt)
        self.leeway, self.unit = leeway, wanted.unit
        self.route.reached.update(last.size for line in lines if (last := self._last_amount(Offer(line))))

    @property
    def written(self) -> str:
        if not self.leeway.split:
            return super().written
        big, small = self.leeway.split
        wholes, rest = divmod(Amount(near(self.measure.exact), self.unit).to(big).size, 1)
        return " ".join(str(part) for part in (Amount(Fraction(wholes), big), Amount(rest, big).to(small)) if part.size)

    def reads(self, text: str) -> bool:
        sides = self._sides(text)
        return _mixes_units(sides) or (len(sides) == 1 and bool(units_in(sides[0]) and amount_in(sides[0])))

    def judge(self, offer: Offer) -> Check:
        offer = replace(offer, unit=self._meant(offer.unit))
        sides = self._sides(offer.maths)
        if _mixes_units(sides) and not (len(sides) == 1 and amount_in(sides[0]) and "+" not in offer.maths):
            return self._judge_mixed(sides, offer)
        return self._judge_plain(offer)

    def _judge_plain(self, offer: Offer) -> Check:
        given, sides = self._last_amount(offer), self._sides(offer.maths)
        is_split = bool(given) and len(sides) == 1 and isinstance(sides[0], tree.Sum)
        if given and len(sides) == 1 and units_in(sides[0]) and not (units.is_money(self.unit) and not is_split):
            offer = _offering(given.to(self.unit) if is_split and self._fits(given) else given, offer)
        check = super().judge(offer)
        if not given or check.note == said("note_sum"):
            return check
        line = " ".join(map(show, tree.terms(sides[0]))) if is_split else str(given)
        if self.leeway.must_split and self._is_the_answer(given):
            big, small = map(spoken, self.leeway.split)
            is_done = line == self.written
            return self._solved(line) if is_done else self.route.progress(line, _said("split", big=big, small=small))
        if is_split and self._fits(given) and self._is_the_answer(given):
            return self._solved(line) if not self.leeway.unit_is_asked or self.leeway.split else self._same(line)
        if check.verdict is Verdict.SOLVED or not self._is_the_answer(given):
            return (check.verdict is Verdict.WRONG and not check.mistake and self._rewritten(given, line)) or check
        if given.unit and scale(given.unit, self.unit) not in (None, 1):
            return self._same(line) if self.leeway.unit_is_asked else self._solved(line)
        return self.measure.judge(True, given.unit, offer.direction) if self._is_loose else check

    def _judge_mixed(self, sides: list[Node], offer: Offer) -> Check:
        line, last = " = ".join(map(show, sides)), amount_in(sides[-1])
        links = [holds(left, right, self.unit, self.leeway.rates) for left, right in pairwise(sides)]
        if not last:
            is_off = False in links
            return self._false(sides, links) if is_off else self.route.progress(line, said("work_it_out"))
        last = last._replace(unit=last.unit or offer.unit)
        check = self._judge_plain(_offering(last, replace(offer, named=all(links))))
        if False in links:
            return replace(check, span=None) if check.mistake else self._false(sides, links)
        if check.verdict is Verdict.SOLVED or (check.accepted and self._is_the_answer(last)):
            return check
        if (all(links) and not check.mistake) or check.verdict is Verdict.PROGRESS:
            return self.route.progress(line)
        return Check(Verdict.ASIDE, ask=check.ask or said("what_for"))

    def _fits(self, given: Amount) -> bool:
        return bool(scale(given.unit, self.unit))

    def _false(self, sides: list[Node], links: list[bool | None]) -> Check:
        left, right = map(show, sides[links.index(False) :][:2])
        seen = said("false_sum", left=left, right=right)
        return Check(Verdict.WRONG, said("note_sum"), observation=seen, ask=_said("check_units"))

    def _same(self, line: str) -> Check:
        return self.route.progress(line, said("convert", unit=spoken(self.unit)), said("same"))

    def _solved(self, line: str) -> Check:
        return Check(Verdict.SOLVED, accepted=(Written(line),))

    def _rewritten(self, given: Amount, line: str) -> Check | None:
        """The answer in a unit that was left unsaid, or one of the question's amounts in another unit."""
        if not (given.unit or self.leeway.unit_is_asked):
            named = {each.unit for each in self.leeway.givens} | set(_USUAL)
            if any(self._is_the_answer(given._replace(unit=unit)) for unit in named if scale(self.unit, unit)):
                return Check(Verdict.UNREADABLE, _said("with_its_unit"))
        others = (each for each in self.leeway.givens if each.unit != given.unit and scale(each.unit, given.unit))
        return self.route.progress(line) if any(each.to(given.unit) == given for each in others) else None

    @property
    def _is_loose(self) -> bool:
        return self.leeway.any_rounding or bool(self.leeway.answers)

    def _is_the_answer(self, given: Amount) -> bool:
        factor = (scale(self.unit, given.unit) if given.unit else None) or Fraction(1)
        answers = [near(self.measure.exact), *self.leeway.answers]
        if (rounding := self.measure.rounding) and not self.leeway.any_rounding:
            return given.size in [rounding(answer) * factor for answer in answers]
        return any(self._is_near(given.size, answer * factor) for answer in answers)

    def _is_near(self, size: Fraction, answer: Fraction) -> bool:
        """Equal, or fairly rounded where the answer cannot be written exactly."""
        if size == answer or (is_short(answer, 9) and not self.leeway.answers):
            return size == answer
        places = next((places for places in range(9) if is_short(size, places)), 9)
        figures = len(str(abs(size * 10**places).numerator))
        return size == rounded(answer, places) and figures > 1

    def _last_amount(self, offer: Offer) -> Amount | None:
        sides = self._sides(offer.maths)
        with suppress(Refusal):
            if sides and (last := amount_in(sides[-1])):
                return last._replace(unit=self._meant(last.unit) or offer.unit)
        return None

    def _meant(self, unit: str) -> str:
        """Pounds are a weight where a weight is wanted, and ounces are fluid where a volume is."""
        measures = units.dimension(self.unit)
        return {("£", "mass"): "lb", ("oz", "volume"): "fl oz"}.get((unit, measures), unit)

    def _sides(self, text: str) -> list[Node]:
        """None, if there is algebra in it."""
        with suppress(Refusal):
            sides = sides_of(read_with_units(text.strip(), glued=bool(self.unit)))
            return [] if any(map(tree.letters, sides)) or set(text) & set("<>≤≥≠") else sides
        return []


def _offering(amount: Amount, offer: Offer) -> Offer:
    return replace(offer, maths=styles.written(amount.size), unit=amount.unit)


def _mixes_units(sides: list[Node]) -> bool:
    named = [units_in(side) for side in sides]
    is_a_pair = len(sides) == 2 and isinstance(sides[0], tree.Number) and isinstance(sides[1], tree.Measured)
    return len(set().union(*named)) > 1 or any(named[:-1]) or is_a_pair
