"""Questions and answers that were once misjudged, each with the result that it must get."""

import json
from pathlib import Path

import pytest

from tutoros_tui import Tutor

CASES = [json.loads(row) for row in Path(__file__).with_name("answers.jsonl").read_text(encoding="utf-8").splitlines()]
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
