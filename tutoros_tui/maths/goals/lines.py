"""Solve or simplify, a line at a time."""

from dataclasses import replace

from tutoros_tui.locales import per_language
from tutoros_tui.maths.answers.stepping import with_lesson_mistake
from tutoros_tui.maths.goals.goal import Goal, Offer
from tutoros_tui.maths.goals.specs import Simplify, Solve
from tutoros_tui.maths.lines.earlier import with_earlier_mistake
from tutoros_tui.maths.lines.forms import is_finished
from tutoros_tui.maths.lines.messages import judge
from tutoros_tui.maths.lines.plan import steps_from
from tutoros_tui.maths.lines.task import Task, read_task
from tutoros_tui.maths.step import Step
from tutoros_tui.maths.syntax import tree
from tutoros_tui.maths.syntax.printer import show
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.trial import try_their_line
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.verdict import Check, Refusal
from tutoros_tui.words import words

_NEED_A_NUMBER = ("reduce", "common_denominator", "scale_up", "scale_down", "ratio_down", "factor")


def task_of(spec: Solve | Simplify) -> Task:
    if isinstance(spec, Solve):
        return read_task(spec.relation, unknown=spec.unknown, form=spec.form)
    return read_task(spec.expression, form=spec.form)


class LineGoal(Goal):
    def __init__(self, spec: Solve | Simplify, lines: tuple[str, ...] = ()) -> None:
        self.task, self.mistakes = task_of(spec), spec.mistakes
        self.line, self.letters = lines[-1] if lines else spec.line, self.task.letters

    def judge(self, offer: Offer) -> Check:
        check = judge(self.task, read(self.line), offer.maths)
        if check.mistake and self.is_number_to_work_with(offer.maths):
            # A mistake that gives this number does so by chance.
            check = replace(check, mistake=None, ask="", teach="")
        check = with_lesson_mistake(check, offer.maths, self.mistakes)
        return with_earlier_mistake(check, self.task, read(self.line), offer.maths)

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
        return str(words("maths/goals")["instructions"].get(key, "")).format(
            letter=task.unknown, denominator=task.denominator
        )

    @property
    def aim(self) -> str:
        return str(words("maths/goals")["aims"]["solve" if self.task.unknown else "simplify"]).format(
            letter=self.task.unknown
        )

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
        return str(words("maths/goals")["proof"]).format(value=show(tree.number(value, self.task.decimal)))

    @property
    def picture(self) -> str:
        # Fraction bars would show a part of a whole, which is not what a ratio says.
        strayed = isinstance(self.task.start, tree.Ratio) and not isinstance(read(self.line), tree.Ratio)
        return show(self.task.start) if strayed else self.line

    def is_answer(self, offer: Offer) -> bool:
        try:
            line = read(offer.maths.lstrip("= "))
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

    def try_out(self, wrong_line: str) -> str:
        try:
            line = read(wrong_line.lstrip("= "))
            if self.task.unknown and not isinstance(line, tree.Relation | tree.Chain):
                line = tree.Relation(tree.Letter(self.task.unknown), "=", line)
            return try_their_line(self.task, read(self.line), line)
        except Refusal:
            return ""


@per_language()
def _steps(task: Task, line: str) -> list[Step]:
    return steps_from(task, read(line))
