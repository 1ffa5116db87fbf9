import pytest

from tutoros_tui import Tutor, work_out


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
