import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutoros_tui.language.heard import written
from tutoros_tui.language.heard_words import number_words
from tutoros_tui.words import words

X, Y = frozenset("x"), frozenset("y")
SIGNS = [
    phrase
    for name in ("between", "before", "after", "relations")
    for said in words("language/dictation")[name].values()
    for phrase in said
]


@pytest.mark.parametrize(
    ("heard", "line"),
    [
        ("three x equals fifteen", "3x = 15"),
        ("um x is minus four", "x = -4"),
        ("minus two x equals eighteen", "-2x = 18"),
        ("x equals nought point two five", "x = 0.25"),
        ("x equals two and a half", "x = 2 1/2"),
        ("x is less than or equal to two", "x ≤ 2"),
        ("two open bracket x plus one close bracket equals fourteen", "2(x + 1) = 14"),
        ("two bracket x plus one bracket equals fourteen", "2(x + 1) = 14"),
        ("x plus one all over two equals six", "(x + 1)/2 = 6"),
        ("x squared minus one", "x² - 1"),
        ("one eighty minus one hundred and ten", "180 - 110"),
        ("move the five over", "move the 5 over"),
        ("divide by minus three", "divide by -3"),
        ("a hundred and eight", "108"),
        ("six point oh three", "6.03"),
        ("three point one oh five", "3.105"),
        ("seven twenty fifths", "7/25"),
        ("two and one over seven", "2 1/7"),
        ("five minus minus two", "5 - -2"),
        ("seven eights are fifty six", "7 × 8 = 56"),
        ("three five five eight eleven", "3, 5, 5, 8, 11"),
        ("nought point three nought point five nought point six", "0.3, 0.5, 0.6"),
        ("six point two times ten to the five", "6.2 × 10^5"),
        ("seven to the ninth power", "7^9"),
        ("nine to the power of a half", "9^(1/2)"),
        ("add five to the three x", "add 5 to the 3x"),
        ("x plus three all squared minus four", "(x + 3)² - 4"),
        ("five brackets x minus two equals ten", "5(x - 2) = 10"),
        ("three times x plus two in brackets", "3(x + 2)"),
        ("minus three comma five", "(-3, 5)"),
        ("x equals inverse sine of nought point six", "x = sin⁻¹(0.6)"),
        ("the absolute value of x minus three equals five", "|x - 3| = 5"),
        ("minus two is less than x is less than or equal to five", "-2 < x ≤ 5"),
        ("nineteen dollars and five cents", "$19.05"),
        ("minus five from both sides", "minus 5 from both sides"),
        ("square root both sides", "square root both sides"),
        ("the twenty fifth term is a hundred", "the 25th term is 100"),
        ("x plus two in brackets squared", "(x + 2)²"),
        ("nine oh five a m", "9:05 am"),
        ("five six plus one third", "5/6 + 1/3"),
        ("seventeen is a prime", "17 is a prime"),
    ],
)
def test_spoken_maths_is_written_as_maths(heard, line):
    assert written(heard, X) == line


def test_money_and_ratios_are_written_as_the_board_writes_them():
    assert written("forty pounds and thirty pounds", X, "Share £70.") == "£40 and £30"
    assert written("forty pounds", X, "A dog weighs 35 lb.") == "40 pounds"
    assert written("five to four", X, "Simplify the ratio.") == "5:4"


def test_a_letter_is_written_as_the_problem_has_it():
    assert written("a equals six", frozenset("A")) == "A = 6"
    assert written("is it a square", frozenset("a")) == "is it a square"


@given(st.lists(st.sampled_from([*sorted(number_words()), *SIGNS, "x", "a", "bracket", "point", "to the", "all over"])))
def test_any_run_of_words_is_written_with_its_brackets_closed(said):
    line = written(" ".join(said), X | Y)
    assert bool(line) == bool(said)
    assert line.count("(") == line.count(")")


def test_a_line_too_long_to_be_maths_is_left_as_words():
    assert written("bracket " * 400 + "x", X).endswith("bracket x")
