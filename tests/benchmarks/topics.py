"""How much homework is tutored, how well wrong answers are named, and how fast each topic checks a step.

TUTOROS_CORPUS=FOLDER python -m tests.benchmarks.topics [--misses] [--speed]
"""

import argparse
import json
import os
import time
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

from tests.benchmarks.steps import share
from tests.benchmarks.usual_routes import usual_check
from tests.topics.laws import KINDS, samples
from tutoros_tui import Tutor, TutorError, check_step
from tutoros_tui.kernel.goals import goal_in
from tutoros_tui.maths.goals.goal import Offer
from tutoros_tui.maths.syntax.numbers import numbers_in

BATCHES = Path(__file__).parent / "batches"
OUTCOMES = ("tutored", "coached", "refused", "unfinished", "misjudged")


def rows_in(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def outcome(row):
    """Tutored means that the tutor's own steps reach an end, and that the given answer ends it too."""
    try:
        tutor = Tutor.for_problem(row["question"])
    except TutorError:
        return "refused"
    if not tutor.knows_answer:
        return "coached"
    ends = goal_in(tutor.state.work).steps[-1].final
    turn = tutor.say(row["answer"].strip("{}").replace(": ", " = "))
    return "tutored" if ends and turn.solved else "misjudged" if turn.verdict == "wrong" else "unfinished"


def report_questions(label, rows, show_misses):
    outcomes = [outcome(row) for row in rows]
    for name in OUTCOMES:
        share(f"{label}: {name}", outcomes.count(name), len(rows))
    for row, name in zip(rows, outcomes, strict=True):
        if show_misses and name != "tutored":
            print(f"    {name}: {row['question']!r} -> {row['answer']!r}")
    return [row for row, name in zip(rows, outcomes, strict=True) if name == "tutored"]


def report_mistakes(rows, show_misses):
    """Only on questions that are tutored. An unrelated number is one that is in neither the question nor the answer."""
    chance, found = Random(0), Counter()
    for row in rows:
        if wrong := row.get("wrong"):
            turn = Tutor.for_problem(row["question"]).say(wrong)
            found.update(wrong=1, named=bool(turn.trace.mistake), accepted=turn.solved)
            if show_misses and not turn.trace.mistake:
                print(f"    {turn.verdict}: {row['question']!r} -> {wrong!r} ({row.get('why')})")
        used = numbers_in(f"{row['question']} {row['answer']}")
        unrelated = chance.choice([number for number in range(2, 100) if number not in used])
        found.update(unrelated=1, by_accident=bool(check_step(row["question"], str(unrelated)).mistake))
    share("Wrong answers named", found["named"], found["wrong"])
    share("Wrong answers accepted", found["accepted"], found["wrong"])
    share("Unrelated numbers named", found["by_accident"], found["unrelated"])


def seconds(check, *given):
    start = time.process_time()
    check(*given)
    return time.process_time() - start


def report_speed():
    """Each step of fresh questions, judged by a goal that is already open. Any that SymPy cannot read is left out."""
    ours, theirs = defaultdict(float), defaultdict(float)
    for kind in KINDS:
        for warm, question in enumerate(samples(kind, 11, seed=7)):
            if not (tutor := Tutor.for_problem(question.asked)).knows_answer:
                continue
            goal = goal_in(tutor.state.work)
            for step in goal.steps:
                try:
                    usual = seconds(usual_check(question.topic, step.line, [each.line for each in goal.steps]))
                except Exception:
                    continue
                own = seconds(goal.judge, Offer(step.line))
                ours[question.topic] += own * bool(warm)
                theirs[question.topic] += usual * bool(warm)
    for topic in sorted(filter(ours.get, ours), key=lambda topic: theirs[topic] / ours[topic]):
        print(f"{'Step check against SymPy: ' + topic:<58}{theirs[topic] / ours[topic]:5.1f} times faster")


def main():
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--misses", action="store_true", help="list whatever was not tutored or named")
    options.add_argument("--speed", action="store_true", help="only time the step checks")
    if (chosen := options.parse_args()).speed:
        return report_speed()
    show_misses = chosen.misses
    for name in ("textbook-questions", "questions-in-words") if (folder := os.environ.get("TUTOROS_CORPUS")) else ():
        report_questions(name, rows_in(Path(folder) / f"{name}.jsonl"), show_misses)
    report_mistakes(report_questions("classroom", rows_in(BATCHES / "classroom.jsonl"), show_misses), show_misses)
    return report_speed()


if __name__ == "__main__":
    main()
