"""Steps that a lesson file wrote, in the shape of the planner's."""

from tutoros_tui.curriculum.problem import Stepping
from tutoros_tui.maths import tree
from tutoros_tui.maths.arithmetic import evaluate
from tutoros_tui.maths.printer import show
from tutoros_tui.maths.reader import read
from tutoros_tui.maths.step import Question, Step
from tutoros_tui.words import words


def value_of(calculation: str) -> str:
    return show(tree.number(evaluate(read(calculation)), decimal=True))


def worked(calculation: str) -> str:
    value = value_of(calculation)
    return value if value == calculation else f"{calculation} = {value}"


def as_step(written: Stepping, line: str, final: bool) -> Step:
    said = words("kernel/goals/words")
    sum_to_do = written.answer and written.answer != value_of(written.answer)
    return Step(
        kind="lesson",
        line=line,
        reason=written.explain,
        notice=written.notice or said["notice"],
        idea=f"{written.explain} {written.ask}".strip(),
        move=written.move or (said["move"].format(sum=written.answer) if sum_to_do else ""),
        frame=f"{written.answer} = □" if sum_to_do else "",
        why=written.explain,
        question=Question(written.ask, written.answer, written.explain) if written.ask and written.answer else None,
        final=final,
    )
