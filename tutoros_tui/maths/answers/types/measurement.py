"""A size that may have no exact decimal. Any sensible rounding finishes it, and rounded working is never wrong."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from tutoros_tui.maths.answers.measure import Measure
from tutoros_tui.maths.answers.numerals import is_a_number, last_link, sides_of
from tutoros_tui.maths.answers.roughly import RoughRoute, is_a_rounding, is_about, is_endless
from tutoros_tui.maths.answers.stepping import mistaken
from tutoros_tui.maths.answers.stepping import said as usually_said
from tutoros_tui.maths.answers.types.quantity import Size
from tutoros_tui.maths.answers.worth import last_side, worth
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.amounts import PLAIN_ARITHMETIC, read_with_units
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.values import units
from tutoros_tui.maths.values.reals import Real, exact
from tutoros_tui.maths.values.rounding import is_rounded, rounded
from tutoros_tui.maths.verdict import Check, Refusal, Verdict
from tutoros_tui.words import Phrasebook

said = Phrasebook("maths/measurements")
_WORD_FIRST = re.compile(r"([a-zA-Z]{2,}) +[\w√(]")
_POWER_SET_APART = re.compile(r"(?<=[a-zA-Z]) *(?:[²³]|\^ *[23])")


class Measurement(Size):
    must_be_exact = False
    route: RoughRoute

    def __init__(self, wanted: Quantity, lines: tuple[str, ...] = (), prompt: str = "") -> None:
        self.route = RoughRoute(wanted, lines, prompt, self.worth)

    @cached_property
    def measure(self) -> Measure:
        """Once the learner has chosen a rounding, only its unit can be missing."""
        for line in self.route.lines:
            with suppress(Refusal):
                if is_a_number(number := read(line)) and self._finishes(exact(number)):
                    return self._as_rounded(number)
        return self._exactly

    @cached_property
    def _exactly(self) -> Measure:
        return Measure(self.route.wanted, self.route.lines)

    def reads(self, text: str) -> bool:
        """Working with π, a function or units in it."""
        pieces = tree.pieces(line := self._with_units(text))
        is_special = any(isinstance(piece, tree.Applied | tree.Measured) for piece in tree.pieces(sides_of(line)[0]))
        is_long = len(pieces) > 2 or isinstance(line, tree.Applied)
        has_working = is_long and (is_special or tree.PI in tree.letters(line)) and len(tree.letters(line)) < 5
        has_a_loose_power = isinstance(line, tree.Measured) and text.endswith((" ²", " ³"))
        # The "ok" of `ok tan(50)` is a word, and not o × k.
        has_a_word = (found := _WORD_FIRST.match(text)) and set(found[1]) <= tree.letters(line)
        return (has_working and not has_a_word) or has_a_loose_power or super().reads(text)

    def judge(self, offer: Offer) -> Check:
        if not PLAIN_ARITHMETIC.fullmatch(offer.maths):
            offer = self._plain(offer)
            if equation := _with_a_letter_inside(offer.maths):
                return self._equation(equation) or Check(Verdict.WRONG, observation=usually_said("false_equation"))
        check = super().judge(offer)
        if check.verdict in (Verdict.SOLVED, Verdict.UNREADABLE) or "%" in offer.maths + offer.unit:
            return check
        if check.verdict is Verdict.PROGRESS and not (self._exactly.rounding or is_endless(self._exactly.exact)):
            return check
        with suppress(Refusal):
            return self._roughly(read(offer.maths.lstrip("= ")), offer, check) or check
        return check

    def _with_units(self, text: str) -> Node:
        """The power in `54 cm ²` belongs to the unit."""
        text = _POWER_SET_APART.sub(lambda found: found[0].replace(" ", ""), text)
        return read_with_units(text.lstrip("= "), glued=self.route.wanted.unit in ("m", "m²", "m³"))

    def _plain(self, offer: Offer) -> Offer:
        """Units in the working are passed over if they are of one family. So is the trailing off of `5.73…`."""
        with suppress(Refusal):
            line = self._with_units(offer.maths)
            found = {piece.unit for piece in tree.pieces(line) if isinstance(piece, tree.Measured)}
            may_change = found or tree.Recurring in map(type, tree.pieces(line))
            if (
                may_change
                and len(found) == len(set(map(units.dimension, found)))
                and (plain := _stripped(line)) != line
            ):
                last = [piece.unit for piece in tree.pieces(last_side(line)) if isinstance(piece, tree.Measured)]
                is_one_amount = len(last) == 1 and is_a_number(last_side(plain))
                return replace(offer, maths=show(plain), unit=offer.unit or (last[0] if is_one_amount else ""))
        return offer

    def _roughly(self, line: Node, offer: Offer, check: Check) -> Check | None:
        """A kinder verdict than the exact one, or a name for its mistake."""
        if any(sign in show(line) for sign in "<>≤≥"):
            return None
        sides = [side for side in sides_of(line) if not _is_a_name(side)]
        if any(tree.letters(side) - {tree.PI} for side in sides):
            return self._equation(line) if check.verdict is Verdict.WRONG else None
        sides = last_link(sides)
        if not sides or not all(_follows(left, right) for left, right in pairwise(sides)):
            return None
        result, working = sides[-1], " = ".join(map(show, sides[:-1]))
        if is_a_number(result) and (met := self._met_by(sides)) and not self.route.mistake(exact(result)):
            return met.judge(True, offer.unit, "", working)
        if exact(result) == self._exactly.exact and _is_a_bare_root(result) and not self._exactly.rounding:
            return self._bare_root(result, offer, working)
        if check.verdict in (Verdict.PROGRESS, Verdict.UNCHANGED) or (check.mistake or "").startswith("wrong-"):
            return None
        return self._short_of_the_answer(sides, is_labelled=len(sides_of(line)) > len(sides), check=check)

    def _met_by(self, sides: list[Node]) -> Measure | None:
        """The answer that this working ends on: a rounding of the learner's own, or the one that was asked for."""
        wanted, value = self._exactly, exact(sides[-1])
        if self._finishes(value):
            return self._as_rounded(sides[-1])
        return wanted if value == wanted.size and (wanted.rounding or value != exact(sides[0])) else None

    def _short_of_the_answer(self, sides: list[Node], is_labelled: bool, check: Check) -> Check | None:
        value, target, line = exact(sides[-1]), self._exactly.exact, " = ".join(map(show, sides))
        is_bare = len(sides) == 1 and is_a_number(sides[0])
        known = self.route.mistake_about(value)
        if is_bare and self.route.lines and self.route.is_a_step(value) and value not in self.route.reached:
            # Working has begun, so the next value on the way is more of it.
            return self.route.progress(line, "", usually_said("on_the_way"))
        if not (is_bare and known) and self.route.stops_about(value) and not is_a_rounding(value, target):
            return self.route.progress(line, "", usually_said("on_the_way") if is_bare else "")
        is_near = is_endless(target) and (is_about(value, target) or value == rounded(target))
        if value == target or is_a_rounding(value, target) or (is_near and not known):
            ask = self._still_to_do(sides[-1])
            return (
                Check(Verdict.CLOSE, usually_said("note_rounded"), ask=ask)
                if is_bare and value != target
                else self.route.progress(line, ask)
            )
        if len(sides) > 1:
            return Check(Verdict.ASIDE, ask=known.ask if known else usually_said("what_for"))
        if is_labelled and not known and value in self.route.givens:
            return Check(Verdict.UNREADABLE, usually_said("just_a_given"))
        return mistaken(known, sides[0].span) if known and check.verdict is Verdict.WRONG else None

    def _still_to_do(self, result: Node) -> str:
        rounding, value = self._exactly.rounding, exact(result)
        if not is_a_number(result):
            return usually_said("work_it_out")
        if self.must_be_exact:
            return said("exact_form")
        if rounding and rounding(value) == self._exactly.size:
            return said("round_it", rounding=rounding)
        return said("more_figures")

    def _equation(self, line: Node) -> Check | None:
        """Its letter may be a given, or it may hold a value that was rounded."""
        letter = min(tree.letters(line) - {tree.PI})

        def holds_for(value: object) -> bool:
            with suppress(Refusal):
                values = [exact(side, {letter: value}) for side in sides_of(line)] if isinstance(value, Real) else []
                is_rough = any(map(is_endless, (value, *values, *self.route.usual_stops)))
                return bool(values) and all(a == b or (is_rough and is_about(a, b)) for a, b in pairwise(values))
            return False

        if any(map(holds_for, (self._exactly.exact, *self.route.usual_stops))):
            return self.route.progress(
                show(line), usually_said("solve_it", letter=letter), usually_said("true_equation")
            )
        if known := next((known for known in self.route.wanted.mistakes if holds_for(worth(known.gives))), None):
            return mistaken(known, line.span)
        return Check(Verdict.ASIDE, ask=usually_said("what_for")) if any(map(holds_for, self.route.givens)) else None

    def _bare_root(self, root: Node, offer: Offer, working: str) -> Check:
        """√20 is an answer, unless the question is about surds."""
        if self.must_be_exact:
            return self.route.progress(show(root), said("simpler_surd"), usually_said("right_so_far"))
        return self._exactly.judge(True, offer.unit, "", " = ".join(filter(None, (working, show(root)))))

    def _finishes(self, number: Real) -> bool:
        is_free = not (self.must_be_exact or self._exactly.rounding or self.route.wanted.form in ("fraction", "mixed"))
        return is_free and is_a_rounding(number, self._exactly.exact)

    def _as_rounded(self, number: Node) -> Measure:
        return Measure(replace(self.route.wanted, answer=show(number)), self.route.lines)


def _stripped(node: Node) -> Node:
    if isinstance(node, tree.Recurring) and len(set(node.digits[-3:])) > 1:
        return read(node.digits)
    parts = tuple(map(_stripped, tree.children(node)))
    return parts[0] if isinstance(node, tree.Measured) else tree.with_children(node, parts)


def _with_a_letter_inside(text: str) -> Node | None:
    """`tan x = 5/7`, which is no algebra that the usual judge knows."""
    if "=" not in text or not set(text).isdisjoint("<>≤≥"):
        return None
    with suppress(Refusal):
        if isinstance(line := read(text), tree.Relation | tree.Chain) and tree.letters(line):
            inside = (piece for piece in tree.pieces(line) if isinstance(piece, tree.Applied))
            is_about_one = len(tree.letters(line) - {tree.PI}) == 1
            return line if is_about_one and any(tree.letters(piece) - {tree.PI} for piece in inside) else None
    return None


def _is_a_name(side: Node) -> bool:
    """A letter, or a formula with no numbers from the question in it."""
    letters = tree.letters(side) - {tree.PI}
    return len(letters) > 1 or (bool(letters) and isinstance(side, tree.Letter))


def _is_a_bare_root(node: Node) -> bool:
    is_a_root = isinstance(node, tree.Applied) and node.operator == "square_root" and is_a_number(node.operand)
    return is_a_root and not is_a_number(node) and is_endless(exact(node))


def _follows(left: Node, right: Node) -> bool:
    before, after = exact(left), exact(right)
    if before == after or is_rounded(right, before) or is_a_rounding(after, before):
        return True
    if not is_a_number(right):
        return (is_endless(before) or is_endless(after)) and is_about(after, before)
    # 3.14 × 25 = 79 rounds what was rough already.
    is_rough = is_endless(before) or any(
        isinstance(each, tree.Number) and each.places > 1 for each in tree.pieces(left)
    )
    return is_rough and after == rounded(before)


TYPE = Measurement
