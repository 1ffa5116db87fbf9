"""Solve and simplify: the maths package computes every answer."""

from dataclasses import replace
from functools import lru_cache

from tutoros_tui.curriculum.problem import Figure, Simplify, Solve
from tutoros_tui.figures.kinds import figure_of
from tutoros_tui.kernel.goals import moves
from tutoros_tui.kernel.goals.goal import Goal, MoveCheck
from tutoros_tui.kernel.goals.stepping import with_lesson_mistake
from tutoros_tui.kernel.voice import label
from tutoros_tui.language.meaning import Hearing, Meaning, SaidMove
from tutoros_tui.maths import tree
from tutoros_tui.maths.arithmetic import evaluate
from tutoros_tui.maths.check import judge
from tutoros_tui.maths.forms import is_finished
from tutoros_tui.maths.plan import steps_from
from tutoros_tui.maths.printer import show
from tutoros_tui.maths.reader import read
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.task import Task, read_task
from tutoros_tui.maths.trial import try_their_line
from tutoros_tui.maths.verdict import Check, Refusal

_NEED_A_NUMBER = ("reduce", "common_denominator", "scale_up", "scale_down", "ratio_down", "factor")


class AlgebraGoal(Goal):
    def __init__(self, wanted: Solve | Simplify, lines: tuple[str, ...]) -> None:
        if isinstance(wanted, Solve):
            start, self.task = wanted.relation, read_task(wanted.relation, unknown=wanted.unknown)
        else:
            start, self.task = wanted.expression, read_task(wanted.expression, form=wanted.form)
        self.line, self.mistakes = lines[-1] if lines else start, wanted.mistakes

    def judge(self, meaning: Meaning) -> Check:
        check = judge(self.task, read(self.line), meaning.maths)
        if check.mistake and self.is_number_to_work_with(meaning.maths):
            # A mistake that gives this number does so by chance.
            check = replace(check, mistake=None, ask="", teach="")
        return with_lesson_mistake(check, meaning.maths, self.mistakes)

    def is_number_to_work_with(self, text: str) -> bool:
        step = next(iter(self.steps), None)
        if not (step and step.kind in _NEED_A_NUMBER and step.question):
            return False
        best, offered = (int(each) if each.isdecimal() else 0 for each in (step.question.answer, text.strip()))
        if not best or offered < 2:
            return False
        if step.kind == "common_denominator":
            return offered % best == 0
        return best % offered == 0 if step.kind in ("reduce", "ratio_down", "factor") else offered == best

    def plan(self) -> list[Step]:
        return _steps(self.task, self.line)

    @property
    def instruction(self) -> str:
        task = self.task
        key = "subject" if task.unknown and len(task.letters) > 1 else task.form.partition(":")[0]
        return str(label("instructions").get(key, "")).format(letter=task.unknown, denominator=task.denominator)

    @property
    def aim(self) -> str:
        return str(label("aims")["solve" if self.task.unknown else "simplify"]).format(letter=self.task.unknown)

    @property
    def proof(self) -> str:
        start, unknown = self.task.start, self.task.unknown
        if not (isinstance(start, tree.Relation) and start.sign == "=" and self.task.letters == {unknown}):
            return ""
        if not (unknown and self.task.solutions.factors):
            return ""
        answer = next(side for side in tree.children(read(self.line)) if not tree.letters(side))
        try:
            value = evaluate(start.left, {unknown: evaluate(answer)})
        except Refusal:
            # Putting the answer back can pass a limit that no line did.
            return ""
        return str(label("proof")).format(value=show(tree.number(value, self.task.decimal)))

    @property
    def hearing(self) -> Hearing:
        return Hearing(self.task.letters)

    @property
    def figure(self) -> Figure | None:
        # Fraction bars would show a part of a whole, which is not what a ratio says.
        strayed = isinstance(self.task.start, tree.Ratio) and not isinstance(read(self.line), tree.Ratio)
        return figure_of(show(self.task.start) if strayed else self.line)

    @property
    def offered_moves(self) -> tuple[str, ...]:
        return moves.offered(self.task, read(self.line), self.steps[0])

    def is_answer(self, meaning: Meaning) -> bool:
        try:
            line = read(meaning.maths.lstrip("= "))
            if self.task.unknown and not isinstance(line, tree.Relation | tree.Chain):
                return self.task.unknown not in tree.letters(line)
            return (
                not isinstance(line, tree.Chain)
                and tree.letters(line) <= self.task.letters
                and is_finished(self.task, line)
            )
        except Refusal:
            # An answer in words, or several lines at once.
            return True

    def judge_move(self, move: SaidMove) -> MoveCheck:
        return moves.judge_move(self.task, read(self.line), self.steps[0], move)

    def try_out(self, wrong_line: str) -> str:
        try:
            line = read(wrong_line.lstrip("= "))
            if self.task.unknown and not isinstance(line, tree.Relation | tree.Chain):
                line = tree.Relation(tree.Letter(self.task.unknown), "=", line)
            return try_their_line(self.task, read(self.line), line)
        except Refusal:
            return ""


@lru_cache(maxsize=256)
def _steps(task: Task, line: str) -> list[Step]:
    return steps_from(task, read(line))
