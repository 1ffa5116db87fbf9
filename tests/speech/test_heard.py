import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutoros_tui.language.heard import written
from tutoros_tui.language.heard_words import listed, number_words

X, Y, N = frozenset("x"), frozenset("y"), frozenset("n")
TRICKY = sorted({*number_words(), *listed("like_numbers"), *listed("like_letters"), *listed("starts_a_sign")})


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
    ],
)
def test_spoken_maths_is_written_as_maths(heard, line):
    assert written(heard, X) == line


@pytest.mark.parametrize(
    ("heard", "letters", "line"),
    [
        ("for eggs equals ate", X, "4x = 8"),
        ("eggs equals to", X, "x = 2"),
        ("to x plus won equals twenty for", X, "2x + 1 = 24"),
        ("add to to both sides", X, "add 2 to both sides"),
        ("add five two both sides", X, "add 5 to both sides"),
        ("x is equal two five", X, "x = 5"),
        ("x equals to five", X, "x = 5"),
        ("x equals oh point five", X, "x = 0.5"),
        ("why equals for", Y, "y = 4"),
        ("to why plus one equals seven", Y, "2y + 1 = 7"),
        ("why is minus three", Y, "y = -3"),
        ("three and equals twelve", N, "3n = 12"),
        ("y do we subtract five", X, "why do we subtract 5"),
        ("a equals six", frozenset("A"), "A = 6"),
    ],
)
def test_words_that_sound_alike_are_told_apart_by_their_neighbours(heard, letters, line):
    assert written(heard, letters) == line


@pytest.mark.parametrize(
    "said",
    [
        "why",
        "why is that",
        "I don't know",
        "show me one",
        "skip this one",
        "too fast",
        "oh",
        "I want to",
        "I like eggs",
    ],
)
def test_talk_keeps_its_words(said):
    assert written(said, X | Y | N) == said


def test_why_stays_a_question_unless_it_opens_an_equation_in_y():
    assert written("why subtract five", Y) == "why subtract 5"
    assert written("why is it five", Y) == "why is it 5"
    assert written("why equals four", X).startswith("why")


@given(st.lists(st.sampled_from([*TRICKY, "x", "bracket", "point"])))
def test_any_run_of_words_is_written_with_none_of_the_readers_marks(said):
    assert not {*written(" ".join(said), X | Y)} & {*"#«»\n"}
