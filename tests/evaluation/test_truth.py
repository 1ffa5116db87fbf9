from fractions import Fraction

import pytest

from tutoros_tui.evaluation import truth
from tutoros_tui.evaluation.formula import formula
from tutoros_tui.evaluation.prose import maths_in, word_count


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2 + 3 × 6", 20),
        ("−4²", -16),
        ("(−4)²", 16),
        ("6 ÷ 2/3", 9),
        ("24 ÷ 4 × 2", 12),
        ("2 1/2", Fraction(5, 2)),
        ("0.1 + 0.2", Fraction(3, 10)),
        ("15% × 60", 9),
        ("√(9 + 16)", 5),
        ("10 − 3 + 2", 9),
        ("2(3 − 5)", -4),
    ],
)
def test_a_calculation_has_its_exact_value(text, value):
    assert truth.value(text) == value


@pytest.mark.parametrize("text", ["", "3 +", "(2", "1/0", "√2", "9^9^9", "no solution", "__import__('os')"])
def test_what_has_no_exact_value_is_given_none(text):
    assert truth.value(text) is None


@pytest.mark.parametrize(
    ("start", "line", "unknown", "follows"),
    [
        ("3x + 5 = 20", "15 = 3x", "x", True),
        ("3x + 5 = 20", "3x = 25", "x", False),
        ("−5x > 20", "−4 > x", "x", True),
        ("−5x > 20", "x > −4", "x", False),
        ("2x < 10", "x ≤ 5", "x", False),
        ("12/x = 4", "x = 3", "x", True),
        ("12/x = 4", "x = 48", "x", False),
        ("v = u + at", "t = (v − u)/a", "t", True),
        ("v = u + at", "t = v − u/a", "t", False),
        ("2x + 6 = 2x + 1", "6 = 1", "x", True),
        ("4(x + 3)", "12 + 4x", None, True),
        ("4(x + 3)", "4x + 3", None, False),
    ],
)
def test_a_line_follows_only_if_it_keeps_the_solutions_or_the_value(start, line, unknown, follows):
    assert truth.follows(start, formula(line), unknown) is follows


@pytest.mark.parametrize(
    ("sentence", "found"),
    [
        ("So x is minus twenty-one.", ["x = −21"]),
        ("With your line, 25 + 5 makes 30, not 20.", ["25 + 5 = 30", "20"]),
        ("Look at −3(x − 2).", ["−3(x − 2)"]),
        ("12 N − 4 N = 8 N", ["12 − 4 = 8"]),
        ("It's two and a half (or one hundred and five).", ["2 1/2", "105"]),
        ("I can see a balance.", []),
    ],
)
def test_maths_is_found_in_signs_and_in_words(sentence, found):
    assert [line.text for line in maths_in(sentence)] == found


def test_a_line_of_maths_counts_as_one_word():
    assert word_count("Here is 3x + 5 = 20 again.") == 4
