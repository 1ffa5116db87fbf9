import pytest

from tutoros_tui import check_step


@pytest.mark.parametrize(
    ("question", "answer", "mistake"),
    [("Solve 4x - 7 = 29", "x = 5.5", "term_keeps_its_sign"), ("Solve x/3 + 4 = 10", "2", "multiplied_for_divided")],
)
def test_a_final_answer_is_traced_to_a_mistake_on_the_way(question, answer, mistake):
    assert check_step(question, answer).mistake == mistake
