import pytest

from tutoros_tui import Tutor, work_out
from tutoros_tui.language.options import named_option


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Here are four numbers: 0.7, 3/5, 65%, 2/3. Write down the largest.", "0.7"),
        ("Which is the largest of these 3 decimals: 0.2, 0.15, 0.09?", "0.2"),
        ("Which is the smaller of the two numbers: 7 or 5?", "5"),
        ("Which is the smallest of the three numbers 9, 8 and 6?", "6"),
        ("Which is the largest: 3, 1, 2 or 0?", "3"),
    ],
)
def test_a_number_that_counts_a_list_is_not_in_it(question, answer):
    assert work_out(question)[-1].line == answer


def test_a_count_that_does_not_fit_its_list_is_not_guessed_at():
    assert not Tutor.for_problem("Here are 9 numbers: 4, 1, 2. Write down the largest.").knows_answer


@pytest.mark.parametrize("hedge", ["", "so ", "is it ", "um i think "])
def test_a_word_before_a_negative_number_is_no_part_of_a_list(hedge):
    assert Tutor.for_problem("List the integers that satisfy -3 < x ≤ 1.").say(f"{hedge}-2, -1, 0, 1").solved


def test_a_hedged_yes_picks_that_option():
    assert named_option("i think yes", ("yes", "no")) == 0
