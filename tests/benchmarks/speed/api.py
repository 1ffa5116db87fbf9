"""The API on generated problems, against `parse_expr` with `solveset`. These are processor times."""

import time
from itertools import pairwise
from random import Random
from statistics import median

from tests.benchmarks.speed.rows import heading, ratio
from tests.benchmarks.steps import milliseconds_each, with_nothing_remembered, with_sympy
from tutoros_tui import Tutor, work_out
from tutoros_tui.maths.lines.task import read_task
from tutoros_tui.maths.mistakes import wrong_lines
from tutoros_tui.words import printable

_SHAPES = {
    "short": "{}x + {} = {} - {}x",
    "long": "{}({}x - {})/{} - {}(x + {}) + {}x = {}({} - x)/{} + {}",
}
_PROBLEMS = 20


def steps_of(problem, chance):
    """Each line of the working, and as often a wrong line in its place."""
    lines = [problem, *(step.line for step in work_out(problem))]
    for before, after in pairwise(lines):
        yield _row(before, after)
        task = read_task(before)
        if wrong := [line for _, line in wrong_lines(task, task.start) if line.count("=") == 1]:
            yield _row(before, chance.choice(wrong))


def _row(before, after):
    """In the ASCII that SymPy needs."""
    return {"before": printable(before, ascii_only=True), "after": printable(after, ascii_only=True)}


def api():
    heading("The API, against parse_expr with solveset on one step of the same problems")
    for size, shape in _SHAPES.items():
        chance = Random(size)
        problems = [shape.format(*chance.sample(range(2, 20), shape.count("{}"))) for _ in range(2 * _PROBLEMS)]
        rows = [row for problem in problems[:_PROBLEMS] for row in steps_of(problem, chance)][:200]
        theirs, ours = (each / 1000 for each in milliseconds_each(rows, (with_sympy, with_nothing_remembered), 20))
        ratio(f"check_step, half wrong, no caches: {size}", ours, theirs, 0.2)
        unseen = problems[_PROBLEMS:]
        ratio(f"work_out: {size}", _median_seconds(work_out, unseen), theirs)
        tutors = [Tutor.for_problem(problem) for problem in unseen]
        for message in ("x = 987", "hint", "show me an example"):
            seconds = _median_seconds(lambda tutor, message=message: tutor.say(message), tutors)
            ratio(f"say({message!r}): {size}", seconds, theirs)


def _median_seconds(job, inputs):
    def seconds(given):
        start = time.process_time()
        job(given)
        return time.process_time() - start

    return median(map(seconds, inputs))
