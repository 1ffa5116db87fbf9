"""Questions and answers that were once misjudged, each with the result that it must get."""

import json
from pathlib import Path

import pytest

from tutoros_tui import Tutor

FILES = [Path(__file__).with_name(name) for name in ("answers.jsonl", "answer-twins.jsonl")]
CASES = [json.loads(row) for file in FILES for row in file.read_text(encoding="utf-8").splitlines()]
WANTED = {
    "solved": lambda turn: turn.solved,
    "unsolved": lambda turn: not turn.solved,
    "wrong": lambda turn: turn.verdict == "wrong",
    "unmarked": lambda turn: turn.verdict != "wrong",
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['problem'][:30]} | {case['line']}")
def test_a_case_gets_its_result(case):
    turn = Tutor.for_problem(case["problem"]).say(case["line"])
    assert WANTED[case["want"]](turn), f"{case['why']}: {turn.text}"
