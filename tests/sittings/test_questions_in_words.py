"""A learner's own question in words, taken by the topic that teaches it."""

import pytest

from tutoros_tui import Tutor
from tutoros_tui.settings import Settings
from tutoros_tui.sittings.school import School

TRIANGLE = "Two angles of a triangle are 50 and 60 degrees. Find the third."


def test_it_gets_a_figure_mistakes_and_examples():
    tutor = Tutor.for_problem(TRIANGLE)
    assert TRIANGLE in tutor.view.chat[0].text and tutor.view.board.figure
    assert tutor.say("250").trace.mistake == "total_taken_as_360"
    tutor.say("show me an example")
    assert tutor.view.board.example.prompt != tutor.problem


def test_a_try_that_comes_with_it_is_judged():
    verdicts = [Tutor.for_problem(f"{TRIANGLE} {tried}").first_turn.verdict for tried in ("I got 110", "Is it 70?")]
    assert verdicts == ["wrong", "solved"]


@pytest.mark.parametrize("between", [", ", " - ", ". ", "; ", " "])
def test_what_parts_a_question_from_its_try_stays_off_the_board(between):
    tutor = Tutor.for_problem(f"Find 15% of 80{between}I got 11")
    assert (tutor.problem.rstrip("."), tutor.first_turn.verdict) == ("Find 15% of 80", "wrong")


def test_it_resumes_and_is_no_evidence_for_the_lesson(tmp_path):
    Tutor.for_problem(TRIANGLE, data_dir=tmp_path).say("110")
    again = Tutor.for_problem(TRIANGLE, data_dir=tmp_path)
    assert [line.text for line in again.state.work.lines] == ["110"]
    assert again.say("70").solved
    assert list(School.for_learner(Settings(tmp_path), None).progress.standings()) == ["_own"]


@pytest.mark.parametrize(
    ("question", "answer", "verdict"),
    [
        ("Find the area of a rectangle 7 feet by 6 feet.", "42 sq ft", "solved"),
        ("Find the area of a rectangle 7 feet by 6 feet.", "42 feet", "wrong"),
        ("A car goes at 50 mph for 3 hours. How far does it go?", "150 km", "wrong"),
        ("A car goes 150 miles in 3 hours. What is its speed?", "50 miles/hour", "solved"),
    ],
)
def test_feet_and_miles_are_judged_like_any_unit(question, answer, verdict):
    assert Tutor.for_problem(question).say(answer).verdict == verdict
