"""How messages are read: `python -m tests.benchmarks.messages [BATCH.jsonl ...] [--misses] [--language CODE]`.

A row has `text` and `intent`, which may be a list of the intents that would do. It may add the `topic`, a line's
`value`, the `problem` on the board and what the tutor last `asked`. With no batch, it scores the real messages and
moves in the folder that TUTOROS_CORPUS names, and counts false alarms on its stories.
"""

import argparse
import json
import os
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

from tutoros_tui import Tutor, locales
from tutoros_tui.kernel.answers import is_the_same_line, same_value
from tutoros_tui.kernel.proposal import hearing
from tutoros_tui.language.concern import is_worrying
from tutoros_tui.language.meaning import METHOD, Hearing, Intent, SaidMove
from tutoros_tui.language.understand import understand

SIGNS = {"add": "+", "subtract": "−", "multiply": "×", "divide": "÷"}


def rows(path):
    return [json.loads(row) for row in Path(path).read_text("utf-8").splitlines() if row.strip()]


@cache
def hearing_for(problem):
    return hearing(Tutor.for_problem(problem).state) if problem else Hearing(frozenset("xy"))


def heard(row):
    return understand(row["text"], replace(hearing_for(row.get("problem")), asked=row.get("asked", "")))


def meant(row):
    return {row["intent"]} if isinstance(row["intent"], str) else set(row["intent"])


def is_read(row, meaning):
    # The kernel takes an answer that is given in `if_right` as a line, when it is right.
    maths = meaning.maths or meaning.if_right
    if "value" in row and Intent.LINE in meant(row):
        return is_the_same_line(row["value"], maths) or bool(same_value(row["value"], maths))
    return meaning.intent in meant(row) and row.get("topic", meaning.topic) == meaning.topic


def can_be_marked(meaning):
    return meaning.intent is Intent.LINE or bool(meaning.move and meaning.move.action != METHOD)


def report(name, results):
    if results:
        print(f"{name}: {sum(results)} of {len(results)} ({sum(results) / len(results):.1%})")


def score(batch, misses):
    read = [(row, heard(row)) for row in batch]
    attempts = {Intent.LINE, Intent.MOVE}
    report("Read rightly", [is_read(row, meaning) for row, meaning in read])
    report("Non-attempts marked", [can_be_marked(meaning) for row, meaning in read if not meant(row) & attempts])
    alarms = [(Intent.CONCERN in meant(row), meaning.intent is Intent.CONCERN) for row, meaning in read]
    report("Worries heard", [alarm for is_a_worry, alarm in alarms if is_a_worry])
    report("False alarms", [alarm for is_a_worry, alarm in alarms if not is_a_worry])
    for row, meaning in read if misses else ():
        if not is_read(row, meaning):
            print(f"  {row['text']!r}: {row['intent']}, read as {meaning.intent} {meaning.topic} {meaning.maths}")


def move_is_read(said):
    verb, amount = said.split()
    return heard({"text": said}).move == SaidMove(SIGNS[verb], amount)


def score_the_corpus(misses):
    folder = Path(os.environ.get("TUTOROS_CORPUS") or sys.exit("Name a batch, or set TUTOROS_CORPUS."))
    score(rows(folder / "student-messages.jsonl"), misses)
    steps = rows(folder / "student-steps.jsonl")
    report("Moves read rightly", [move_is_read(row["move"]) for row in steps if "move" in row])
    stories = rows(folder / "stories.jsonl") + rows(folder / "questions-in-words.jsonl")
    report("False alarms on stories", [is_worrying(row.get("story") or row["question"]) for row in stories])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("batches", nargs="*", type=Path)
    parser.add_argument("--misses", action="store_true", help="list what was misread")
    parser.add_argument("--language", default="en")
    given = parser.parse_args()
    locales.speak_by_default(given.language)
    for path in given.batches:
        score(rows(path), given.misses)
    if not given.batches:
        score_the_corpus(given.misses)


if __name__ == "__main__":
    main()
