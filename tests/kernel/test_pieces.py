"""What a learner says on the way to a line is not marked as one."""

import pytest

from tutoros_tui import Tutor


def verdicts(problem, *messages):
    tutor = Tutor.for_problem(problem)
    return [tutor.say(message).verdict for message in messages]


@pytest.mark.parametrize(
    ("problem", "calculation", "value", "answer"),
    [
        ("15 + 7 × 9", "7 x 9", "63", "78"),
        ("3/4 of 28", "28/4", "7", "21"),
        ("10 - 3 + 2", "10-3", "7", "9"),
        ("write 2 2/3 as an improper fraction", "2x3+2", "8", "8/3"),
    ],
)
def test_a_sum_that_is_begun_is_asked_about_and_costs_nothing(problem, calculation, value, answer):
    tutor = Tutor.for_problem(problem)
    assert [tutor.say(each).verdict for each in (calculation, value, answer)] == [None, "aside", "solved"]
    assert tutor.state.finished[0].alone


@pytest.mark.parametrize(
    ("problem", "start"), [("15 + 7 × 9", "15 + 7"), ("10 - 3 + 2", "3 + 2"), ("2 + 3 × 4", "2x3")]
)
def test_an_unsound_start_is_not_encouraged(problem, start):
    assert verdicts(problem, start) == ["wrong"]


@pytest.mark.parametrize(
    ("problem", "lead", "pieces"),
    [
        ("-12 + 8", "hint", ["-12"]),
        ("15 + 7 × 9", "hint", ["63"]),
        ("1/3 + 1/9", "hint", ["9", "3/9"]),
        ("1/4 + 1/6", "hint", ["24"]),
        ("2(x + 7)", "hint", ["2x, 14", "2x"]),
        ("factorise 24x + 18", "hint", ["2"]),
        ("12/18", "hint", ["2", "6"]),
        ("2 ÷ 2/3", "keep change flip", ["3/2"]),
    ],
)
def test_a_piece_drawn_out_by_a_hint_or_a_plan_is_not_marked(problem, lead, pieces):
    assert verdicts(problem, lead, *pieces)[1:] == [None] * len(pieces)


def test_with_nothing_to_draw_it_out_a_number_alone_is_an_answer():
    assert verdicts("15 + 7 × 9", "63") == ["wrong"]


def test_saying_what_a_bracket_does_is_no_move():
    assert verdicts("8(x + 3) = 72", "hint", "it times everything by 8")[-1] == "aside"


def test_a_note_in_the_margin_is_no_part_of_the_line():
    assert verdicts("3x + 5 = 20", "3x=15 /3", "3x = 15 / 3") == ["progress", "wrong"]


def test_slips_in_an_expression_are_not_taken_for_guessing():
    tutor = Tutor.for_problem("4(y + 11)")
    for line in ("4y + 11", "4y + 15", "15y"):
        tutor.say(line)
    assert not tutor.state.work.guessed


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        ("3/4 - 1/6", "i think the lcm is 12"),
        ("factorise 24x + 42", "the hcf is 6"),
        ("6x + 7 = 31", "31 take away 7"),
        ("6x + 7 = 31", "take 7 from 31"),
    ],
)
def test_a_sound_thought_on_the_way_is_not_marked(problem, message):
    assert verdicts(problem, message) == [None]


def test_an_unsound_sum_beside_an_equation_is_marked():
    assert verdicts("6x + 7 = 31", "31 + 7") == ["wrong"]


def test_the_smaller_question_is_answered_only_by_its_own_answer():
    assert verdicts("6x = 36", "idk", "6", "6") == [None, "aside", "solved"]
    assert verdicts("5x = 2x + 21", "idk", "5x - 2x", "3x") == [None, None, "aside"]
