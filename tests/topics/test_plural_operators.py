"""In “the sum of the squares of a and b”, both are squared."""

import pytest

from tutoros_tui import check_step
from tutoros_tui.maths.questions.reading import read_question


@pytest.mark.parametrize(
    ("phrase", "right", "wrong"),
    [
        ("the sum of the squares of a and b", "a^2 + b^2", "a^2 + b"),
        ("the difference of the cubes of x and y", "x^3 - y^3", "x^3 - y"),
        ("the sum of the doubles of p and q", "2p + 2q", "2p + q"),
        ("the sum of the square of a and b", "a^2 + b", "a^2 + b^2"),
    ],
)
def test_a_plural_spreads_over_both_things(phrase, right, wrong):
    question = f"Write an expression for {phrase}"
    assert [check_step(question, line).verdict for line in (right, wrong)] == ["solved", "wrong"]


@pytest.mark.parametrize(
    "phrase", ["the sum of twice the squares of a and b", "the squares of a and b", "the sum of the halves of a and b"]
)
def test_a_plural_that_cannot_be_spread_is_not_taken(phrase):
    assert read_question(f"Write an expression for {phrase}") is None
