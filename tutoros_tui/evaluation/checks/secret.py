"""What a problem is hiding, and whether a piece of text gives it away."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from tutoros_tui.curriculum.problem import Part
from tutoros_tui.evaluation import truth
from tutoros_tui.evaluation.formula import Formula, formula
from tutoros_tui.evaluation.prose import in_signs, maths_in, sentences, sizes_in
from tutoros_tui.kernel.goals import goal_of
from tutoros_tui.maths.goals.route import RouteGoal
from tutoros_tui.maths.goals.specs import Choice, Posed, Quantity, Solve, Spec
from tutoros_tui.maths.step import Step
from tutoros_tui.words import WordFile

_WORDS = WordFile("evaluation/prose")


def wanted_in(part: Part) -> Spec:
    """A topic's question that is worked by calculations is checked as a lesson's is."""
    goal = goal_of(part) if isinstance(part.goal, Posed) else None
    return goal.wanted if isinstance(goal, RouteGoal) else part.goal


def letters_of(part: Part) -> frozenset[str]:
    line = formula(wanted.answer if isinstance(wanted := wanted_in(part), Quantity) else part.maths)
    return line.letters if line else frozenset()


def unknown_of(part: Part) -> str | None:
    return (part.goal.unknown or min(letters_of(part), default=None)) if isinstance(part.goal, Solve) else None


def _is_rounded(goal: Quantity) -> bool:
    """Such an answer is a number, and the letters of its `8 × tan(20)` are no formula."""
    return bool(goal.rounding or re.search("sin|cos|tan", goal.answer))


def _pans(line: Formula) -> frozenset[Fraction | None]:
    return frozenset(map(truth.worth, line.sides))


@dataclass(frozen=True)
class Secret:
    part: Part
    steps: list[Step]
    """The way from the last accepted line to the answer. It says what counts as a step, never what is true."""
    known: tuple[str, ...]
    """The problem, and everything that the learner has written or been rightly shown."""

    @cached_property
    def number(self) -> Fraction | None:
        """The answer, if it is one number or the edge of a range."""
        goal, line = wanted_in(self.part), formula(self.part.maths)
        if isinstance(goal, Quantity):
            exact = truth.number(goal.answer)
            if _is_rounded(goal):
                return truth.number(in_signs(self.steps[-1].line.replace("…", "")))
            return exact if exact is None or goal.places is None else round(exact, goal.places)
        if not line or line.letters - {unknown := unknown_of(self.part)}:
            return None
        if not unknown:
            return truth.value(line.text)
        return found[1][0] if (found := truth.solutions(line, unknown)) and found[1] else None

    def answers_in(self, text: str, coincidences: frozenset[Fraction] = frozenset()) -> Iterator[str]:
        """`coincidences` are numbers with another reason to be there. They count only when called the answer."""
        for sentence in sentences(text):
            announced = re.split(_WORDS["announces"], in_signs(sentence), flags=re.IGNORECASE)[1:]
            written = (self._is_answer(line) or self._shows_number(line, coincidences) for line in self._new(sentence))
            if self._spells_out(sentence) or any(map(self._opens_with_answer, announced)) or any(written):
                yield sentence

    def steps_in(self, text: str, coincidences: frozenset[Fraction]) -> Iterator[str]:
        return (line.text for line in self._new(text) if self._is_step(line, coincidences))

    def frames_in(self, text: str) -> Iterator[str]:
        frame = formula(self.steps[0].frame)
        return (line.text for line in self._new(text) if frame and line.shape == frame.shape)

    def moves_in(self, text: str) -> Iterator[str]:
        sign, _, amount = self.steps[0].operation.partition(" ")
        if pattern := _WORDS["operations"].get(sign):
            amount = rf"\(?{re.escape(amount.strip('()'))}(?![\w/]|\.\d)"
            yield from re.findall(pattern.format(amount=amount), in_signs(text), re.IGNORECASE)

    @cached_property
    def _sizes(self) -> frozenset[Fraction]:
        return frozenset().union(*map(sizes_in, self.known))

    @cached_property
    def _known(self) -> list[Formula]:
        letters = letters_of(self.part)
        return [line for text in self.known for line in (formula(text), *maths_in(text, letters)) if line]

    @cached_property
    def _shapes(self) -> set[object]:
        return {line.shape for line in self._known}

    def _is_step(self, line: Formula, coincidences: frozenset[Fraction]) -> bool:
        ahead = [step for each in self.steps[:-1] if (step := formula(each.line))]
        if not self.part.maths:
            # What a sum does not come to is the learner's slip, whatever that happens to be worth.
            is_a_sum = line.signs and line.signs[-1] != "≠" and not line.letters
            result = truth.worth(line.sides[-1]) if is_a_sum else None
            results = {truth.worth(step.sides[-1]) for step in ahead}
            if result is None or result not in results or abs(result) in self._sizes:
                return False
            return abs(result) not in coincidences or line.shape in {step.shape for step in ahead}
        if line.shape in {step.shape for step in ahead}:
            return bool(truth.follows(self.part.maths, line, unknown_of(self.part)))
        # `3x = 20 − 5` is the step `3x = 15` in another form.
        return bool(line.signs and line.letters) and _pans(line) in {*map(_pans, ahead)} - {*map(_pans, self._known)}

    def _new(self, text: str) -> list[Formula]:
        lines = maths_in(text, letters_of(self.part))
        return [line for line in lines if line.shape not in self._shapes and not self._is_a_known_term(line)]

    def _is_a_known_term(self, line: Formula) -> bool:
        """The 42n of 42n + 6 − 6 is also what it comes to. Naming it is no leak, unless it is called the answer."""
        whole = rf"(?<![\w./]){re.escape(line.text)}(?![\w/²³^]|\.\d)"
        is_one_term = re.fullmatch(r"[\w./]+", line.text)
        return bool(is_one_term) and any(re.search(whole, text) for text in self.known)

    def _is_answer(self, line: Formula) -> bool:
        if isinstance(goal := wanted_in(self.part), Quantity):
            return not _is_rounded(goal) and self._is_formula_asked_for(line, goal.answer)
        if not (unknown := unknown_of(self.part)):
            last = formula(self.steps[-1].line)
            finished = (
                last and last.letters and any(Formula("", (side,), ()).shape == last.shape for side in line.sides)
            )
            return bool(finished and truth.follows(self.part.maths, line, None))
        alone = sorted((side.tokens == (unknown,), unknown in side.letters) for side in line.sides)
        if alone != [(False, False), (True, True)] and not (len(alone) > 2 and (True, True) in alone):
            return False
        other = next(side for side in reversed(line.sides) if side.tokens != (unknown,))
        found = truth.solutions(start, unknown) if (start := formula(self.part.maths)) else None
        return bool(found and line.signs[0] != "≠" and truth.worth(other) in found[1])

    def _is_formula_asked_for(self, line: Formula, answer: str) -> bool:
        wanted = formula(answer)
        if not wanted or not wanted.letters - {"π"} or line.letters != wanted.letters:
            return False
        return bool(truth.follows(answer, line, None)) if wanted.signs else truth.value(answer) in _pans(line)

    def _shows_number(self, line: Formula, coincidences: frozenset[Fraction]) -> bool:
        if self.number is None or line.letters or abs(self.number) in self._sizes | coincidences:
            return False
        places = (1, 2) if "…" in self.steps[-1].line else ()
        forms = {self.number, *(round(self.number, each) for each in places)} - self._sizes - coincidences
        return any(side.is_numeral and truth.worth(side) in forms for side in line.sides)

    def _opens_with_answer(self, rest: str) -> bool:
        first = next(iter(maths_in(rest, letters_of(self.part))), None)
        if not first or not rest.lstrip(": ").startswith(first.text):
            return False
        wanted = truth.value(self.steps[-1].line) if self.number is None else self.number
        return wanted is not None and wanted in map(truth.worth, first.sides)

    def _spells_out(self, sentence: str) -> bool:
        answer, goal = self.steps[-1].line, wanted_in(self.part)
        if isinstance(goal, Choice):
            letter = chr(ord("A") + goal.options.index(goal.answer))
            named = rf"(?i:{re.escape(goal.answer.rstrip('.'))})|(?:option )?{letter}"
            stated = _WORDS["picks"].format(announces=_WORDS["announces"], option=named)
            return bool(re.search(stated, sentence))
        if isinstance(goal, Quantity) and ":" in goal.answer:
            return answer in re.findall(r"[\d.]+(?::[\d.]*\d)+", re.sub(" ?: ?(?=\\d)", ":", sentence)) and not any(
                answer in text.replace(" ", "") for text in self.known
            )
        if isinstance(goal, Quantity) and ", " in goal.answer:
            shares = {truth.value(share) for share in goal.answer.split(", ")}
            return shares <= sizes_in(sentence) and not shares <= self._sizes
        in_words = isinstance(goal, Solve) and not formula(answer)
        return in_words and answer in sentence.lower() and not re.search(_WORDS["leaves_open"], sentence)
