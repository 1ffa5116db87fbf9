"""How well lines are judged, located and named, on outside data, and how fast.

TUTOROS_CORPUS=FOLDER python -m tests.benchmarks.steps [--read N]
"""

import argparse
import json
import os
import re
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random

from tutoros_tui import check_step, work_out
from tutoros_tui.maths.lines import task
from tutoros_tui.maths.lines.messages import judge
from tutoros_tui.maths.syntax import reader
from tutoros_tui.maths.verdict import ACCEPTED

NUMBER = re.compile(r"[0-9]*\.?[0-9]+")
FOLLOWS = {*ACCEPTED, "unchanged"}


def checked(rows):
    return [(row, check_step(row["before"], row["after"])) for row in rows]


def is_located(row, check):
    """The span lies within one side of the new line."""
    if check.verdict != "wrong" or not check.span:
        return False
    marked = row["after"][slice(*check.span)]
    return bool(marked.strip()) and "=" not in marked


def with_a_number_swapped(rows, largest=99):
    """Right lines made wrong by one number that has nothing to do with either line."""
    chance = Random(0)
    for row in rows:
        if row["valid"] and (numbers := list(NUMBER.finditer(row["after"]))):
            used = {float(number) for number in NUMBER.findall(f"{row['before']} {row['after']}")}
            place, other = chance.choice(numbers), chance.choice([n for n in range(2, largest + 1) if n not in used])
            yield {
                "before": row["before"],
                "after": f"{row['after'][: place.start()]}{other}{row['after'][place.end() :]}",
            }


def named_by_accident(rows, largest=99):
    wrong = [check for _, check in checked(with_a_number_swapped(rows, largest)) if check.verdict == "wrong"]
    return sum(bool(check.mistake) for check in wrong), len(wrong)


def is_worked(row):
    """There are steps, the tutor accepts each as closer, and the last is the book's answer."""
    problem, steps = task.read_task(row["problem"]), work_out(row["problem"])
    lines = [problem.start, *(reader.read(step.line) for step in steps)]
    verdicts = [judge(problem, line, step.line).verdict for line, step in zip(lines, steps, strict=False)]
    if verdicts != [*["progress"] * (len(steps) - 1), "solved"]:
        return False
    return check_step(steps[-1].line, row["answer"]).verdict in FOLLOWS


def with_sympy(before, after):
    from sympy import S, solveset
    from sympy.parsing import sympy_parser as parser

    rules = (*parser.standard_transformations, parser.implicit_multiplication_application, parser.convert_xor)
    gaps = []
    for line in (before, after):
        left, right = (
            parser.parse_expr(side, transformations=(*rules, parser.rationalize)) for side in line.split("=")
        )
        gaps.append(left - right)
    letter = next(iter(gaps[0].free_symbols | gaps[1].free_symbols), None)
    return letter is None or solveset(gaps[0], letter, S.Reals) == solveset(gaps[1], letter, S.Reals)


def with_nothing_remembered(before, after):
    """Rows often share a line. SymPy keeps its own cache throughout."""
    reader.read.cache_clear()
    task.read_task.cache_clear()
    return check_step(before, after)


def milliseconds_each(rows, checks, batch=100):
    """The checks take turns, a batch at a time, so that a busy machine slows them alike."""
    totals = dict.fromkeys(checks, 0.0)
    with_sympy("2x = 4", "x = 2")
    for first in range(0, len(rows), batch):
        for check in checks:
            with_nothing_remembered("2x = 4", "x = 2")
            start = time.process_time()
            for row in rows[first : first + batch]:
                check(row["before"], row["after"])
            totals[check] += time.process_time() - start
    return [1000 * total / len(rows) for total in totals.values()]


def share(label, count, total):
    print(f"{label:<58}{count:>5} of {total:<5} {count / total:6.1%}")


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--read", type=int, default=0, metavar="N", help="print N diagnoses instead, to read")
    wanted = options.parse_args().read
    folder = Path(os.environ.get("TUTOROS_CORPUS") or sys.exit("Set TUTOROS_CORPUS to the folder of outside data."))
    steps, problems = (
        [json.loads(row) for row in (folder / f"{name}.jsonl").read_text("utf-8").splitlines()]
        for name in ("student-steps", "textbook-problems")
    )
    valid, invalid = (checked(row for row in steps if row["valid"] == truth) for truth in (True, False))
    if wanted:
        for row, check in Random(0).sample([pair for pair in invalid if pair[1].mistake], wanted):
            print(f"{row['before']}  ->  {row['after']}\n    {check.mistake}: {check.observation} {check.ask}")
        return
    share("Valid steps refused", sum(check.verdict not in FOLLOWS for _, check in valid), len(valid))
    share("Invalid steps accepted", sum(check.verdict in FOLLOWS for _, check in invalid), len(invalid))
    for verdict, count in Counter(check.verdict for _, check in invalid).most_common():
        share(f"Invalid steps judged {verdict}", count, len(invalid))
    share("Invalid steps located within one side", sum(is_located(*pair) for pair in invalid), len(invalid))
    share("Invalid steps named", sum(bool(check.mistake) for _, check in invalid), len(invalid))
    for largest in (99, 20):
        share(f"Named with a number swapped for one from 2 to {largest}", *named_by_accident(steps, largest))
    share("Textbook problems worked to their answer", sum(map(is_worked, problems)), len(problems))
    theirs, *ours = milliseconds_each(steps, (with_sympy, check_step, with_nothing_remembered))
    print(f"{'parse_expr and solveset':<58}{theirs:5.2f} ms")
    for label, each in zip(("check_step", "check_step, its caches emptied before every row"), ours, strict=True):
        print(f"{label:<58}{each:5.2f} ms, {theirs / each:.1f} times faster")


if __name__ == "__main__":
    main()
