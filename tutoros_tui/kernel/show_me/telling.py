"""A step of an example in words: why it is taken, what is done, and the arithmetic behind each new number."""

import operator
import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations

from tutoros_tui.kernel.doubts import cue, is_
from tutoros_tui.kernel.guard import word_count
from tutoros_tui.kernel.voice import sentences, split_sentences
from tutoros_tui.kernel.wording import as_one_clause
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax.numbers import numbers_in, numbers_in_order
from tutoros_tui.words import Phrasebook

said = Phrasebook("kernel/show_me")
_MOST_IN_A_STEP = 35
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_OPERATIONS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}
_SIGNS_OF = {"add": "+", "subtract": "−", "multiply": "×", "divide": "÷", "expand": "×", "join": "+−", "cancel": "÷"}


def told(step: Step) -> str:
    """A step as the tutor works it: why, what is done, and the line that it gives."""
    why, move = reason_for(step), move_in(step)
    if why and step.frame and step.frame.removesuffix(" = □") in move and step.line.startswith(step.frame[:-1]):
        move = ""  # The line itself shows the sum.
    doing = sentences(*dict.fromkeys(split_sentences(sentences(why, move))))
    doing = doing if word_count(doing) <= _MOST_IN_A_STEP else move or why
    if (
        not step.final
        and "=" not in step.line + step.reason
        and numbers_in(step.reason) & numbers_in(step.line) - numbers_in(doing)
    ):
        return sentences(why, _as_a_sentence(step.reason), gives(step))
    if step.question and not step.final and _NUMBER.fullmatch(step.line.removeprefix("−")):
        return sentences(doing, said("ask_myself", question=split_sentences(step.question.ask)[-1], line=step.line))
    return sentences(doing, _result(step, doing))


def done(step: Step) -> str:
    """Without the why."""
    return sentences(move_in(step), _result(step, move_in(step)))


def gives(step: Step) -> str:
    return said("gives_answer" if step.final else "gives", line=step.line)


def reason_for(step: Step) -> str:
    return step.why if step.why and step.why != _statements(step.idea) else _statements(with_its_lead_in(step))


def with_its_lead_in(step: Step) -> str:
    """An idea that speaks of "that square" needs the hint before it, which brought the square in."""
    return sentences(_statements(step.notice) * is_("leans_on_the_hint_before", _statements(step.idea)), step.idea)


def move_in(step: Step) -> str:
    return _statements(step.move) or _as_a_sentence(step.reason)


def _as_a_sentence(reason: str) -> str:
    return re.sub(r"(?<![.?])$", ".", reason[:1].upper() + reason[1:])


def origin_of(number: Fraction, step: Step, before: str) -> str:
    """The sum that makes this number of a step's line from the line before. Empty unless just one fits the step."""
    calculation, result = _calculation(step), numbers_in(step.line.rpartition("=")[2])
    if calculation and result == {number} and number not in numbers_in(calculation):
        return calculation
    actions = as_one_clause(re.sub(cue("signs"), " ", move_in(step))).actions
    signs = step.operation[:1] or "".join(_SIGNS_OF.get(action, "") for action in actions)
    found = set(_sums_that_make(number, _NUMBER.findall(f"{before} {step.operation}"), signs))
    return found.pop() if len(found) == 1 else ""


def _sums_that_make(number: Fraction, numbers: list[str], signs: str) -> Iterator[str]:
    for (place, one), (later, other) in permutations(enumerate(numbers), 2):
        for sign in _OPERATIONS.keys() & set(signs):
            if sign in "+×" and (place > later or numbers.index(one) > numbers.index(other)):
                continue
            if Fraction(other) and _OPERATIONS[sign](Fraction(one), Fraction(other)) == number:
                yield f"{one} {sign} {other}"


def _result(step: Step, already_said: str) -> str:
    calculation = _calculation(step)
    is_unseen = step.final and calculation and not numbers_in(calculation) <= numbers_in(already_said)
    return said("works_out_as", sum=calculation, line=step.line) if is_unseen else gives(step)


def _calculation(step: Step) -> str:
    calculation = step.frame.removesuffix(" = □")
    is_a_sum = calculation != step.frame and "□" not in calculation and "=" not in calculation
    return calculation if is_a_sum and len(numbers_in_order(calculation)) > 1 else ""


def _statements(hint: str) -> str:
    """Without the question that hands the step to the learner."""
    return sentences(*(sentence for sentence in split_sentences(hint) if not sentence.endswith("?")))
