"""Finds every solution of an equation. A line is true if it leads to solutions, and to nothing else."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cached_property

from tutoros_tui.maths.answers.numerals import false_link, sides_of
from tutoros_tui.maths.answers.stepping import mistaken
from tutoros_tui.maths.goals.cases import CasesGoal, carried_on, ending_in, said, slip_from, step_to, value_given
from tutoros_tui.maths.goals.specs import KnownMistake
from tutoros_tui.maths.lines.splitting import answer_in_words
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.cases import Case, cases_in, either, equations_in, is_equality
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.topics.quadratic import planner
from tutoros_tui.maths.topics.quadratic.side_working import is_side_working, judge_side_working
from tutoros_tui.maths.values.reals import Real, exact
from tutoros_tui.maths.values.roots import Roots, bars_in, coefficients, gap, is_solved_by, over_one_line, roots_of
from tutoros_tui.maths.values.rounding import Rounding, is_rounded
from tutoros_tui.maths.verdict import Check, Refusal, Unsupported, Verdict, Written, note

Mistakes = Callable[[Node], Iterable[KnownMistake]]
"""Those that could be made from a line."""


class RootsGoal(CasesGoal):
    def __init__(
        self,
        start: Node,
        lines: tuple[str, ...] = (),
        method: str = "",
        rounding: Rounding | None = None,
        mistakes: Mistakes = lambda _: (),
    ) -> None:
        self.start, self.lines, self.method, self.rounding, self._mistakes = start, lines, method, rounding, mistakes
        self.letters, self.letter = tree.letters(start), tree.Letter(min(tree.letters(start)))
        if (roots := roots_of(start)) is None or not all(is_solved_by(start, root) for root in roots):
            raise Unsupported("not_linear")
        self.roots: Roots = roots

    @cached_property
    def answer(self) -> str:
        return self._written(self.rounding)

    @property
    def aim(self) -> str:
        return said("aim", letter=self.letter.name)

    @property
    def proof(self) -> str:
        return said("proof") if self.roots and not self.rounding else ""

    def reads(self, text: str) -> bool:
        return super().reads(text) or answer_in_words(text) == "no_solution" or is_side_working(text, self.letters)

    def judge_line(self, text: str, lines: tuple[str, ...]) -> Check:
        if claim := answer_in_words(text):
            if claim == "no_solution" and not self.roots:
                return Check(Verdict.SOLVED, accepted=(Written(self.answer),))
            return Check(Verdict.WRONG, said("does_not_fit_note"), ask=said("how_got"))
        if is_side_working(text, self.letters):
            return judge_side_working(text, self.letter.name, (self.start, self._last_whole(lines)[0]), lines)
        cases = self._cases(text)
        ways = [way for case in cases for way in case.ways]
        if not any(map(tree.letters, ways)):
            return next(filter(None, (false_link(sides_of(way)) for way in ways)), Check(Verdict.ASIDE))
        if not all(map(is_equality, ways)):
            return Check(Verdict.UNREADABLE, said("needs_equation"))
        claims = [claim for way in ways for claim in equations_in(way) if not _always_holds(claim)]
        if false := [claim for claim in claims if not self._is_true(claim)]:
            return self._wrong(text, claims, false, lines)
        return self._accepted(either(*cases), claims, lines) if claims else Check(Verdict.ASIDE)

    def plan(self) -> list[Step]:
        found = self._found(self.lines)
        if self.lines[-1:] == (self.answer,):
            return []
        whole = self._last_whole(self.lines)
        steps = [] if found == self.roots and found else list(planner.steps(whole, self.method, self._written(None)))
        steps = [step for step in steps[:-1] if step.line not in self.lines] + steps[-1:]
        if found and steps:
            steps = [step_to(steps[-1].line, "quadratic.other", letter=self.letter)]
        if self.rounding and self.answer != self._written(None):
            steps.append(step_to(self.answer, "quadratic.round", rounding=self.rounding))
        return ending_in(steps or [step_to(self.answer, "quadratic.each", letter=self.letter)])

    def _written(self, rounding: Rounding | None) -> str:
        decimal = tree.has_decimals(self.start)
        sizes = (rounding.written(root) if rounding else over_one_line(root, decimal) for root in sorted(self.roots))
        return either(*(tree.Relation(self.letter, "=", size) for size in sizes)) or planner.no_solution()

    def _cases(self, text: str) -> list[Case]:
        """With what was left unsaid filled in: the `x =` before a number, and the `= 0` after brackets."""
        cases, subject = list[Case](), self.letter
        for case in cases_in(text):
            ways = [self.in_our_letters(way) for way in case.ways]
            for each in zip(*(way.parts if isinstance(way, tree.Point) else (way,) for way in ways), strict=True):
                cases.append(Case(tuple(self._completed(way, subject) for way in each)))
                subject = sides_of(cases[-1].ways[0])[0]  # type: ignore[assignment]
        return cases

    def _completed(self, way: Node, subject: Node) -> Node:
        if len(sides_of(way)) > 1:
            return way
        if not tree.letters(way):
            return tree.Relation(subject, "=", way, span=way.span)
        is_a_side = len(tree.brackets(way)) > 0 and isinstance(way, tree.Product | tree.Power)
        return tree.Relation(way, "=", tree.number(0), span=way.span) if is_a_side and self.method != "square" else way

    def _is_true(self, claim: tree.Relation) -> bool:
        if self._rounded_root(claim) is not None:
            return True
        try:
            roots = roots_of(claim)
        except Unsupported:
            # √(x²) = √9 cannot be solved here, but it can be tested.
            has_a_root = any(isinstance(piece, tree.Applied) for piece in tree.pieces(claim))
            if has_a_root and self.roots and all(is_solved_by(claim, root) for root in self.roots):
                return True
            raise
        if not self.roots:
            return not roots and _is_in_proportion(claim, self.start)
        if roots is None or not roots <= self.roots:
            return False
        return len(roots) == len(self.roots) or (not bars_in(claim) and len(coefficients(gap(claim))) == 2)

    def _rounded_root(self, claim: Node) -> Real | None:
        if not (given := value_given(claim)) or not (self.rounding or tree.has_decimals(claim)):
            return None
        size = given[1]
        return next(
            (r for r in self.roots if is_rounded(size, r) or (self.rounding and exact(size) == self.rounding(r))), None
        )

    def _accepted(self, line: str, claims: list[tree.Relation], lines: tuple[str, ...]) -> Check:
        given = _values_given([*(claim for earlier in lines for claim in self._claims_in(earlier)), *claims])
        if self.roots and self._among(given, self.rounding) == self.roots:
            return Check(Verdict.SOLVED, accepted=(Written(self.answer),))
        for root in map(self._rounded_root, claims):
            if root is not None and root not in self._found((line,), self.rounding) | self._found((line,)):
                ask = said("close", rounding=self.rounding) if self.rounding else said("exactly")
                return Check(Verdict.CLOSE, note("rounded"), ask=ask)
        seen = (show(self.start), *lines)
        if self.rounding and self.roots and self._among(given) == self.roots:
            return carried_on(line, seen, said("round_them", rounding=self.rounding))
        if len(claims) == 1 and value_given(claims[0]):
            return carried_on(line, seen, said("any_other"), said("one_found"))
        is_nearly = all(claim.left == self.letter and not tree.letters(claim.right) for claim in claims)
        return carried_on(line, seen, said("more_simply") if is_nearly else "")

    def _wrong(
        self, text: str, claims: list[tree.Relation], false: list[tree.Relation], lines: tuple[str, ...]
    ) -> Check:
        befores = self._last_whole(lines)
        theirs = frozenset[Real]().union(*(roots_of(claim) or () for claim in claims))
        is_a_pair = "=" not in text and not any(map(str.isalpha, either(*cases_in(text)).replace(said("or"), "")))
        if is_a_pair and {-root for root in theirs} == self.roots and self.steps[0].kind == "factorise":
            return Check(Verdict.UNREADABLE, said("for_the_brackets"))
        for known in self._mistakes(befores[0] if len(befores) == 1 else self.start):
            ours = self._claims_in(known.gives)
            is_same_stage = any(map(_is_linear, ours)) == any(map(_is_linear, claims))
            values = frozenset[Real]().union(*(roots_of(claim) or () for claim in ours))
            if (
                is_same_stage
                and theirs
                and (theirs == values or (len(claims) == 1 and _is_linear(claims[0]) and theirs <= values))
            ):
                return mistaken(known, false[0].span)
        if slip := slip_from((*self._claims_in(lines[-1] if lines else ""), *befores), false[0]):
            return slip
        if given := value_given(false[0]):
            seen = said("not_a_solution", value=show(given[1]))
            return Check(
                Verdict.WRONG, said("does_not_fit_note"), false[0].span, observation=seen, ask=said("put_it_back")
            )
        return Check(Verdict.WRONG, said("does_not_fit_note"), false[0].span, ask=said("how_got"))

    def _claims_in(self, line: str) -> list[tree.Relation]:
        with suppress(Refusal):
            ways = [way for case in self._cases(line) for way in case.ways if is_equality(way)]
            return [claim for way in ways for claim in equations_in(way) if not _always_holds(claim)]
        return []

    def _found(self, lines: Iterable[str], rounding: Rounding | None = None) -> set[Real]:
        return self._among(_values_given(claim for line in lines for claim in self._claims_in(line)), rounding)

    def _among(self, values: list[Real], rounding: Rounding | None = None) -> set[Real]:
        return {root for root in self.roots if (rounding(root) if rounding else root) in values}

    def _last_whole(self, lines: tuple[str, ...]) -> list[Node]:
        """The latest line that still leads to every solution."""
        return next(self._whole_lines(lines), [self.start])

    def _whole_lines(self, lines: tuple[str, ...]) -> Iterator[list[Node]]:
        for claims in map(self._claims_in, reversed(lines)):
            with suppress(Refusal):
                if claims and frozenset[Real]().union(*(roots_of(claim) or () for claim in claims)) == self.roots:
                    yield [claim for claim in claims if _is_linear(claim)] or [claims[-1]]


def _values_given(claims: Iterable[Node]) -> list[Real]:
    return [exact(given[1]) for given in map(value_given, claims) if given]


def _always_holds(claim: tree.Relation) -> bool:
    with suppress(Unsupported):
        return not coefficients(gap(claim))
    return False


def _is_linear(claim: Node) -> bool:
    return not bars_in(claim) and len(coefficients(gap(claim))) <= 2


def _is_in_proportion(line: Node, start: Node) -> bool:
    """With no solution to test by, a line follows only if it is the first one rearranged and scaled."""
    trials = (dict.fromkeys(tree.letters(start), Fraction(size, 7)) for size in (-103, 3, 19, 211))
    return len({exact(gap(line), values) / exact(gap(start), values) for values in trials}) == 1
