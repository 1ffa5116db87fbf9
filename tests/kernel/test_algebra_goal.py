import pytest

from tutoros_tui import Tutor


def played(problem, *messages):
    tutor = Tutor.for_problem(problem)
    return [tutor.say(message) for message in messages]


@pytest.mark.parametrize(("problem", "number"), [("3/24", "3"), ("11/5 - 3/2", "10")])
def test_a_common_factor_or_denominator_drawn_out_by_a_hint_is_not_marked_wrong(problem, number):
    turn = played(problem, "hint", number)[-1]
    assert (turn.verdict, turn.trace.finding) == (None, "piece")


@pytest.mark.parametrize(
    ("problem", "move", "verdict"),
    [
        ("24 ÷ 4 × 2", "multiply first", "detour"),
        ("24 ÷ 4 × 2", "divide first", "progress"),
        ("2 + 3 × 6", "add first", "detour"),
        ("2 + 3 × 6", "multiply first", "progress"),
        ("10 - 3 + 2", "add first", "detour"),
        ("3/4 ÷ 2/5", "flip it", "progress"),
    ],
)
def test_a_move_on_a_sum_is_judged_by_whether_its_turn_has_come(problem, move, verdict):
    assert played(problem, move)[-1].verdict == verdict
