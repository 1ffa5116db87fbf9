"""Proportion in letters: y ∝ x, y ∝ 1/x², and the formula that follows."""

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from typing import ClassVar

from tutoros_tui.maths.answers.stepping import said
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.maths.questions import slots
from tutoros_tui.maths.questions.kind import Declined
from tutoros_tui.maths.questions.near_misses import NamingRoute
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.measures.amount import amount_in, numeral
from tutoros_tui.maths.topics.measures.measuring import Measuring
from tutoros_tui.maths.values.reals import Real, exact, near
from tutoros_tui.maths.verdict import Check, Refusal, Verdict
from tutoros_tui.words import Phrasebook

_said = Phrasebook("topics/proportion/replies")
_CONSTANT = "k"


def _is_a_value(node: Node) -> bool:
    match node:
        case tree.Relation(tree.Letter(), "=", value):
            return bool((amount := amount_in(value)) and not amount.unit and amount.size)
    return False


def _is_a_term(node: Node) -> bool:
    match node:
        case tree.Quotient(tree.Number(1), bottom):
            return not isinstance(bottom, tree.Quotient) and _is_a_term(bottom)
        case tree.Letter() | tree.Power(tree.Letter(), tree.Number(2 | 3)) | tree.Applied(tree.Letter(), "square_root"):
            return True
    return False


class Varying(Measuring):
    """Its fact `way` is direct or inverse. It asks for a `letter`, or else for what `wanted` names."""

    slots: ClassVar = {
        **dict.fromkeys(("subject", "letter", "linked", "base", "named1", "named2", "named3"), slots.LETTER),
        **dict.fromkeys(("pair1", "pair2", "pair3"), slots.maths(_is_a_value)),
        **dict.fromkeys(("size1", "size2", "size3"), slots.NUMBER),
        "term": slots.maths(_is_a_term),
    }
    obeys = ("form", "rounding")
    models = tuple(
        {"subject": "y", "term": term, "way": way, "pair1": "x = 4", "pair2": "y = 48", "pair3": "x = 6", "letter": "y"}
        for term, way in (("x", "direct"), ("x", "inverse"), ("x²", "direct"))
    )
    varied = ("pair2", "pair3")

    def __init__(self, name: str, facts: Mapping[str, str]) -> None:
        super().__init__(name, facts)
        for place in (place for place in "123" if f"named{place}" in facts):
            self.facts[f"pair{place}"] = f"{self.facts.pop(f'named{place}')} = {self.facts.pop(f'size{place}')}"
        if "base" in facts:
            self.facts["term"] = self.facts.pop("shape").replace("□", self.facts.pop("base"))
        if isinstance(term := self.node("term"), tree.Quotient) and facts["way"] == "direct":
            self.facts |= {"term": show(term.bottom), "way": "inverse"}

    @property
    def is_direct(self) -> bool:
        return self.facts["way"] == "direct"

    @property
    def other(self) -> str:
        return min(tree.letters(self.node("term")))

    def pair(self, *names: str) -> dict[str, Fraction]:
        sides = (tree.children(self.node(name)) for name in names)
        return {show(letter): near(exact(value)) for letter, value in sides}

    def term_at(self, size: Fraction) -> str:
        return show(tree.substituted(self.node("term"), {tree.Letter(self.other): tree.number(size, decimal=True)}))

    @cached_property
    def constant(self) -> str:
        known, subject = self.pair("pair1", "pair2"), self.facts["subject"]
        if known.keys() != {subject, self.other} or len(known) < 2 or _CONSTANT in known or "/" in self.facts["term"]:
            raise Declined
        return (
            f"{numeral(known[subject])} {'÷' if self.is_direct else '×'} {_bracketed(self.term_at(known[self.other]))}"
        )

    @property
    def formula(self) -> str:
        size, term = exact(read(self.constant)), self.node("term")
        if not isinstance(size, Fraction):
            raise Declined
        constant = tree.number(size, decimal=True)
        direct = term if size == 1 else tree.multiply((constant, term))
        return f"{self.facts['subject']} = {show(direct if self.is_direct else tree.Quotient(constant, term))}"

    @property
    def asked(self) -> str:
        question = _said(self.facts.get("wanted", "value"), **self.facts, other=self.other)
        return " ".join((_said(f"{self.facts['way']}_letters", **self.facts), question, *self._instructions()))

    def goal(self, lines: tuple[str, ...] = ()) -> Goal:
        # The letters take several values, so none of them is put into a line for the learner.
        numbers = self.asked.replace(" = ", " ")
        return _WithFormula(self._wanted, lines, numbers, self.formula)

    def solution(self) -> Quantity:
        constant, wanted = numeral(near(exact(read(self.constant)))), self.facts.get("wanted")
        steps = [self.step(f"constant_{self.facts['way']}", self.constant)]
        if wanted == "constant":
            return self.quantity(self.constant, "", steps, signed=True)
        if wanted == "formula":
            return Quantity(self.formula, steps=(*steps, self.step("formula")), type="equation")
        ((given, size),) = self.pair("pair3").items()
        if {given, self.facts["letter"]} != {self.facts["subject"], self.other}:
            raise Declined
        if given == self.other:
            answer = f"{constant} {'×' if self.is_direct else '÷'} {_bracketed(self.term_at(size))}"
        else:
            answer = f"{numeral(size)} ÷ {constant}" if self.is_direct else f"{constant} ÷ {numeral(size)}"
            # A square has two roots.
            if not isinstance(self.node("term"), tree.Letter):
                raise Declined
        return self.quantity(
            answer, "", [*steps, self.step("use_formula")], letters=((_CONSTANT, constant),), signed=True
        )


class _WithFormula(NamingRoute):
    """The formula is working too, with its constant as a letter or as a number."""

    def __init__(self, wanted: Quantity, lines: tuple[str, ...], prompt: str, formula: str) -> None:
        super().__init__(wanted, lines, prompt)
        self.formula, self.constant = read(formula), read(wanted.steps[0].answer)
        self.letters = tree.letters(self.formula) | {_CONSTANT}

    def judge(self, offer: Offer) -> Check:
        with suppress(Refusal):
            line = read(offer.maths)
            is_the_answer = self.wanted.type == "equation" and _CONSTANT not in tree.letters(line)
            if (
                isinstance(line, tree.Relation)
                and tree.letters(self.formula) <= tree.letters(line) <= self.letters
                and not is_the_answer
            ):
                if self._fits(line):
                    return self.answer.route.progress(show(line))
                return Check(Verdict.WRONG, observation=said("false_equation"), ask=_said("test_formula"))
        return super().judge(offer)

    def _fits(self, line: tree.Relation) -> bool:
        subject, rule = tree.children(self.formula)
        for size in map(Fraction, (4, 9, 49)):
            values: dict[str, Real] = {min(tree.letters(rule)): size, _CONSTANT: exact(self.constant)}
            values[show(subject)] = exact(rule, values)
            if line.sign != "=" or exact(line.left, values) != exact(line.right, values):
                return False
        return True


def _bracketed(text: str) -> str:
    return f"({text})" if "/" in text or text.startswith("−") else text
