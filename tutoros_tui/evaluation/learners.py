"""Seeded learners. Each knows the truth of what it types, so that the tutor's verdicts can be checked."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from random import Random

from tutoros_tui.evaluation import truth
from tutoros_tui.evaluation.checks.secret import unknown_of, wanted_in
from tutoros_tui.evaluation.formula import formula
from tutoros_tui.evaluation.prose import in_signs
from tutoros_tui.evaluation.transcript import Said
from tutoros_tui.kernel.goals import goal_in
from tutoros_tui.kernel.state import State, Work
from tutoros_tui.kernel.view import View
from tutoros_tui.maths.goals.lines import LineGoal
from tutoros_tui.maths.goals.specs import Choice, Posed, Quantity
from tutoros_tui.maths.mistakes.generate import wrong_lines
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.words import WordFile

_WORDS = WordFile("evaluation/learners")
PATIENCE = 32
"""Turns on one problem before any learner skips it."""

_LIKELIEST_MISTAKES = 8
_KEYBOARD = str.maketrans({"−": "-", "×": "*", "≤": "<=", "≥": ">="})
_LOWERED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_MIRROR = str.maketrans("<>≤≥", "><≥≤")


@dataclass
class Learner:
    kind: str
    chance: Random
    last: Said | None = None
    problem: int = 0
    turns: int = 0

    def speak(self, state: State, view: View) -> Said:
        assert state.work
        if state.guess and state.guess.made is None:
            return Said(self.chance.choice((*state.guess.options, "b", _WORDS["no_idea"])))
        if page := state.page:
            return Said(
                self.chance.choice(("", "", _WORDS["knows_it"], *page.expects.right[:1], *page.expects.wrong[:1]))
            )
        self.turns = self.turns + 1 if self.problem == len(state.finished) else 1
        self.problem = len(state.finished)
        options = Habits(self.chance, state, state.work, view, self.last)
        habits = _WORDS["habits"][self.kind] if self.turns <= PATIENCE else {"skip": 1}
        while not (said := options.of(self.chance.choices(list(habits), list(habits.values()))[0])):
            pass
        self.last = said
        return said


@dataclass(frozen=True)
class Habits:
    """Each habit gives a message, or None where it makes no sense."""

    chance: Random
    state: State
    work: Work
    view: View
    last: Said | None = None
    plain: bool = False
    """Bare maths, with none of a child's words around it."""

    def of(self, habit: str) -> Said | None:
        act: Callable[[], Said | None] | None = getattr(self, habit, None)
        return act() if act else Said(self.chance.choice(_WORDS["says"][habit]), habit)

    def right_line(self) -> Said | None:
        return self._right(self._steps[0])

    def mirrored(self) -> Said | None:
        """The next line with its sides swapped."""
        step = self._steps[0]
        if not unknown_of(self.work.part) or len(pieces := re.split(" ([=<>≤≥]) ", step.line)) != 3:
            return None
        return self._line(f"{pieces[2]} {pieces[1].translate(_MIRROR)} {pieces[0]}", step.final)

    def detour(self) -> Said | None:
        """The same number added to both sides, and left as it is."""
        line, extra = self.work.accepted[-1:] or [self.work.part.maths], self.chance.randint(1, 9)
        if not unknown_of(self.work.part) or len(pieces := re.split(" ([=<>≤≥]) ", line[0])) != 3:
            return None
        return self._line(f"{pieces[0]} + {extra} {pieces[1]} {pieces[2]} + {extra}")

    def size_alone(self) -> Said | None:
        """The right size, with no unit and no direction."""
        goal = wanted_in(self.work.part)
        if (
            not isinstance(goal, Quantity)
            or goal.places is not None
            or goal.rounding
            or (size := truth.number(goal.answer)) is None
        ):
            return None
        return Said(self._typed(str(size)), "line", True)

    def answer(self) -> Said | None:
        return self._right(self._steps[-1])

    def wrong_line(self) -> Said | None:
        goal = wanted_in(self.work.part)
        if isinstance(goal, Choice):
            return self.pick()
        if isinstance(goal, Quantity):
            return self._calculated(self.chance.choice(goal.mistakes).gives) if goal.mistakes else self.guess()
        return self._line(self.chance.choice(self._known_mistakes() or [self._slipped(self._steps[0].line)]))

    def slip(self) -> Said | None:
        return self._line(self._slipped(self._steps[0].line)) if self.work.part.maths else None

    def guess(self) -> Said | None:
        number, unknown = str(self.chance.randint(-3, 15)), unknown_of(self.work.part)
        if isinstance(wanted_in(self.work.part), Choice):
            return self.pick()
        return self._line(f"{unknown} = {number}") if unknown and self.chance.random() < 0.6 else self._number(number)

    def same_again(self) -> Said | None:
        return Said(self.last.text) if self.last and self.last.right is False else None

    def right_move(self) -> Said | None:
        sign, _, amount = self._steps[0].operation.partition(" ")
        return self._move(sign, amount, True)

    def wrong_move(self) -> Said | None:
        sign, _, amount = self._steps[0].operation.partition(" ")
        return self._move(self.chance.choice([other for other in _WORDS["moves"] if other != sign]), amount, None)

    def check(self) -> Said | None:
        question = self.work.help.question
        if not question:
            return None
        size = truth.number(question.answer)
        return Said(self._typed(question.answer if size is None else str(size)), "line", True)

    def missed_check(self) -> Said | None:
        return self._number(str(self.chance.randint(-9, 30))) if self.work.help.question else None

    def pick(self) -> Said | None:
        options, goal = self.view.board.options, wanted_in(self.work.part)
        if not options:
            return None
        index = self.chance.randrange(len(options))
        if not isinstance(goal, Choice):
            return Said(options[index], "line" if self.view.board.lettered else "move")
        return self._option(options[index], goal)

    def button(self) -> Said | None:
        return Said(self.chance.choice(self.view.buttons)) if self.view.buttons else None

    def agree(self) -> Said | None:
        return Said(self.chance.choice(_WORDS["says"]["agree"])) if self.state.offer else None

    @property
    def _steps(self) -> list[Step]:
        return goal_in(self.work).steps

    @property
    def _smaller_answers(self) -> list[str]:
        """A hint may ask the step's smaller question in other words."""
        return [each.answer for each in (self.work.help.question, self._steps[0].question) if each]

    @property
    def _has_its_own_working(self) -> bool:
        """Columns, cases and the like, where a true line need not follow from the one before."""
        return isinstance(wanted_in(self.work.part), Posed)

    def _right(self, step: Step) -> Said | None:
        """The plan only suggests the line. Whether it is true is decided apart."""
        goal = wanted_in(self.work.part)
        if isinstance(goal, Choice):
            return self._option(goal.answer, goal)
        if isinstance(goal, Quantity):
            # In "57 N right?" the last word may only ask whether it is correct.
            text = self._typed(step.line)
            return Said(text, "line", True, step.final and not (goal.direction and text.endswith("?")))
        return self._line(step.line, step.final)

    def _option(self, option: str, goal: Choice) -> Said:
        letter = chr(ord("a") + self.view.board.options.index(option))
        right = option == goal.answer
        return Said(
            self.chance.choice((option, letter, letter.upper(), _WORDS["thinks"].format(option))), "line", right, right
        )

    def _line(self, text: str, final: bool = False) -> Said:
        part, line = self.work.part, formula(text)
        right = truth.follows(part.maths, line, unknown_of(part)) if line else None
        if self._has_its_own_working:
            right = True if text in (step.line for step in self._steps) else None
        may_answer_a_question = self.work.help.question or not (line and line.signs)
        if not right and may_answer_a_question and truth.value(text) in map(truth.value, self._smaller_answers):
            right = None
        if not final and not formula(self._steps[-1].line):
            # Where no number or every number works, a slip keeps the solutions.
            right = right if text == self._steps[0].line else None
        return Said(self._typed(text), "line", right, final)

    def _calculated(self, calculation: str) -> Said:
        size = truth.number(calculation)
        return Said(self._typed(calculation), "line") if size is None else self._number(str(size))

    def _number(self, text: str) -> Said:
        """A bare number is known to be wrong only if it is on no route, and is not nearly an answer."""
        goal, size = wanted_in(self.work.part), Fraction(text)
        fair = [*self._smaller_answers, *(step.answer for step in getattr(goal, "steps", ()))]
        wanted = truth.number(goal.answer if isinstance(goal, Quantity) else self._steps[-1].line.split("= ")[-1])
        if isinstance(goal, Quantity):
            fair += (*goal.on_the_way, *goal.reordered, *goal.also_right, in_signs(self._steps[-1].line))
        may_be_right = size in map(truth.value, fair) or self._has_its_own_working
        wrong = wanted is not None and not may_be_right and abs(abs(size) - abs(wanted)) >= 1
        return Said(self._typed(text), "line", False if wrong and not isinstance(goal, Choice) else None)

    def _move(self, sign: str, amount: str, right: bool | None) -> Said | None:
        if not amount:
            return None
        return Said(self.chance.choice(_WORDS["moves"][sign]).format(amount.translate(_KEYBOARD)), "move", right)

    def _known_mistakes(self) -> list[str]:
        goal = goal_in(self.work)
        if not isinstance(goal, LineGoal):
            return []
        return [text for _, text in islice(wrong_lines(goal.task, read(goal.line)), _LIKELIEST_MISTAKES)]

    def _slipped(self, line: str) -> str:
        """One number or one sign miscopied."""
        if not (pieces := list(re.finditer(r"\d+| [+−<>] ", line))):
            return line
        piece = self.chance.choice(pieces)
        flipped = piece[0].translate(str.maketrans("+−<>", "−+><"))
        new = str(int(piece[0]) + self.chance.choice((1, 2, 10))) if piece[0].isdigit() else flipped
        return line[: piece.start()] + new + line[piece.end() :]

    def _typed(self, maths: str) -> str:
        maths = re.sub("⁻?[⁰¹²³⁴-⁹]+", r"^\g<0>", maths).replace("⁻", "-").translate(_LOWERED).translate(_KEYBOARD)
        if self.plain:
            return maths
        if self.chance.random() < 0.4:
            maths = re.sub(r" ([-+*=<>]+) ", r"\1", maths)
        return str(self.chance.choice(_WORDS["says"]["line"])).format(maths)


def kinds_of_learner() -> tuple[str, ...]:
    return tuple(_WORDS["habits"])
