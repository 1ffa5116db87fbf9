"""Coaches every story in a corpus along its given working. TUTOROS_CORPUS names its folder."""

import os
import re
import time
from collections import Counter
from fractions import Fraction
from pathlib import Path
from random import Random

from tests.benchmarks.topics import BATCHES, rows_in
from tutoros_tui import Tutor, TutorError
from tutoros_tui.kernel.goals import goal_in
from tutoros_tui.maths.stories.kinds import likeliest

FOLLOWED = ("progress", "solved", "detour", "aside", "unchanged")


def rows():
    return rows_in(Path(os.environ["TUTOROS_CORPUS"]) / "stories.jsonl")


def is_followed(row):
    """Every line is taken, and equations are then solved to the given answer."""
    tutor = Tutor.for_problem(row["story"])
    turns = [tutor.say(line) for line in row["working"] if tutor.problem]
    if isinstance(row["answer"], list) and tutor.problem and tutor.state.work.part.set_up:
        turns += [tutor.say(step.line) for step in goal_in(tutor.state.work).steps if tutor.state.work.part.set_up]
    is_at_the_end = not tutor.problem or not tutor.state.work.part.set_up
    if isinstance(row["answer"], list) and not tutor.knows_answer:
        found = [abs(float(Fraction(each))) for each in re.findall(r"[0-9./]+", tutor.state.work.coaching.result)]
        is_at_the_end &= bool(found) and all(
            any(abs(size - abs(key)) < 0.01 for key in row["answer"]) for size in found
        )
    return all(turn.verdict in FOLLOWED for turn in turns) and is_at_the_end, "wrong" in (
        turn.verdict for turn in turns
    )


def is_slip_caught(row, chance):
    tutor = Tutor.for_problem(row["story"])
    if not row["working"]:
        return None
    if isinstance(row["answer"], list):
        before = row["working"]
    else:
        *before, line = row["working"][: chance.randrange(len(row["working"])) + 1]
    for earlier in before:
        tutor.say(earlier)
    if not tutor.problem:
        return None
    if isinstance(row["answer"], list):
        line = goal_in(tutor.state.work).steps[0].line
    if not (numbers := list(re.finditer(r"[0-9]*\.?[0-9]+", line))):
        return False
    slipped = f"{float(numbers[-1][0]) + chance.randint(1, 9):.10g}"
    return tutor.say(line[: numbers[-1].start()] + slipped + line[numbers[-1].end() :]).verdict == "wrong"


def counts(stories):
    chance, found = Random(0), Counter()
    for row in stories:
        try:
            tutor = Tutor.for_problem(row["story"])
        except TutorError:
            found["not opened"] += 1
            continue
        followed, marked = is_followed(row)
        caught = is_slip_caught(row, chance)
        guess = str(row["answer"][0] if isinstance(row["answer"], list) else row["answer"])
        is_coached = not tutor.knows_answer
        called_right = is_coached and tutor.say(guess).verdict in ("solved", "progress")
        found.update(
            {"coached": is_coached, "followed": followed, "marked wrong": marked, "guess called right": called_right}
        )
        found.update({"slips planted": caught is not None, "slips caught": bool(caught)})
    return found


def seconds_each(problems, line):
    start = time.process_time()
    for problem in problems:
        Tutor.for_problem(problem).say(line)
    return (time.process_time() - start) / len(problems)


if __name__ == "__main__":
    stories = rows()
    print(f"{len(stories)} stories:", ", ".join(f"{name} {count}" for name, count in counts(stories).items()))
    batch = rows_in(BATCHES / "stories.jsonl")
    suggested = sum(any(kind.key in row["kinds"] for kind in likeliest(row["story"])[:3]) for row in batch)
    print(f"A kind that fits is among the first three for {suggested} of {len(batch)} one-step stories")
    equations = [f"Solve {n % 7 + 2}x + {n} = {3 * n + 5}" for n in range(1, len(stories) + 1)]
    ratio = seconds_each([row["story"] for row in stories], "2 × 3 = 7") / seconds_each(equations, "2x = 1")
    print(f"Opening a story and answering a line takes {ratio:.2f} times as long as for an equation")
