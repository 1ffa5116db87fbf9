"""How real children's messages and moves are read. Set TUTOROS_CORPUS to the folder of outside data."""

import json
import os
import sys
from pathlib import Path

from tutoros_tui.language.meaning import Hearing, Intent, SaidMove
from tutoros_tui.language.understand import understand
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.values.arithmetic import evaluate
from tutoros_tui.maths.verdict import Refusal

HEARING = Hearing(frozenset("xy"))
SIGNS = {"add": "+", "subtract": "−", "multiply": "×", "divide": "÷"}


def rows(folder, name):
    return [json.loads(row) for row in (Path(folder) / f"{name}.jsonl").read_text("utf-8").splitlines()]


def answer_is_read(row):
    try:
        return evaluate(read(understand(row["text"], HEARING).maths.lstrip("= "))) == evaluate(read(row["value"]))
    except Refusal:
        return False


def move_is_read(said):
    verb, amount = said.split()
    return understand(said, HEARING).move == SaidMove(SIGNS[verb], amount)


def report(name, results):
    print(f"{name}: {sum(results)} of {len(results)} ({sum(results) / len(results):.0%})")


def main():
    folder = os.environ.get("TUTOROS_CORPUS") or sys.exit("Set TUTOROS_CORPUS to the folder of outside data.")
    messages = rows(folder, "student-messages")
    others = [(row["intent"], understand(row["text"], HEARING).intent) for row in messages if row["intent"] != "line"]
    report("Answers read rightly", [answer_is_read(row) for row in messages if row["intent"] == "line"])
    report("Moves read rightly", [move_is_read(row["move"]) for row in rows(folder, "student-steps") if "move" in row])
    report("Requests and remarks read rightly", [meant == heard for meant, heard in others])
    report("Non-attempts marked", [heard in (Intent.LINE, Intent.MOVE) for _, heard in others])


if __name__ == "__main__":
    main()
