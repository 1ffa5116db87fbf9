import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

from tutoros_tui.language.meaning import Hearing, Intent
from tutoros_tui.language.understand import understand
from tutoros_tui.maths.verdict import ACCEPTED, Verdict
from tutoros_tui.tutor import Tutor

MESSAGES = tomllib.loads((Path(__file__).parent / "in_lessons.toml").read_text("utf-8"))


def outcomes(lesson, text):
    tutor = Tutor.for_problem(lesson) if " " in lesson else Tutor.for_lesson(lesson, seed=1)
    if tutor.state.guess:
        tutor.say("idk")
    tutor.sitting = replace(tutor.sitting, state=replace(tutor.state, page=None))
    turn = tutor.say(text)
    if turn.intent is Intent.MOVE:
        return {"move"}
    if turn.verdict in (*ACCEPTED, Verdict.ASIDE, Verdict.UNCHANGED, Verdict.CLOSE):
        return {"right"}
    return {"wrong"} if turn.verdict is Verdict.WRONG else {"unmarked", turn.intent, turn.trace.reading}


@pytest.mark.parametrize("lesson", MESSAGES)
def test_messages_are_read_against_the_problem_on_the_board(lesson):
    rows = MESSAGES[lesson].items()
    assert [text for text, meant in rows if not outcomes(lesson, text) & set(meant.split(" | "))] == []


@pytest.mark.parametrize(
    ("text", "answer"),
    [("its impossible", "no solution"), ("there isnt an answer", "no solution"), ("any number works", "all numbers")],
)
def test_words_that_may_be_despair_are_an_answer_only_if_right(text, answer):
    meaning = understand(text, Hearing(frozenset("x")))
    assert meaning.intent is not Intent.LINE and meaning.if_right == answer


@pytest.mark.parametrize(("problem", "text"), [("3x = 10", "3.3 recurring"), ("9:36", "1;4")])
def test_an_answer_typed_loosely_solves_a_problem_of_your_own(problem, text):
    assert Tutor.for_problem(problem).say(text).verdict is Verdict.SOLVED


def test_x_is_times_between_the_parts_of_a_product_in_other_letters():
    assert understand("20-4xp", Hearing(frozenset("p"))).maths == "20-4×p"
