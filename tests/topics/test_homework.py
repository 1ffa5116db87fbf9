from pathlib import Path

from tutoros_tui import Tutor

QUESTIONS = (Path(__file__).parent / "homework.txt").read_text("utf-8").splitlines()


def test_a_question_from_each_corner_of_each_topic_is_tutored_to_its_answer():
    assert not [question for question in QUESTIONS if not Tutor.for_problem(question).knows_answer]
