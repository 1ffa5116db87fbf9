import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutoros_tui.locales import speaking
from tutoros_tui.maths.syntax.number_words import in_digits, whole_number

SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
seventeen eighteen nineteen""".split()  # noqa: SIM905
TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]


def spelt(number):
    for size, name in ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if number >= size:
            rest = number % size
            return [*spelt(number // size), name, *["and"] * (0 < rest < 100), *(spelt(rest) if rest else [])]
    if number < 20:
        return [SMALL[number]]
    return [TENS[number // 10 - 2], *[SMALL[number % 10]] * (number % 10 > 0)]


@given(st.integers(0, 2000) | st.integers(0, 10**12 - 1))
def test_any_number_is_read_back(number):
    assert whole_number(spelt(number)) == number
    assert in_digits(f"x is {' '.join(spelt(number))}, I think") == f"x is {number}, I think"


@pytest.mark.parametrize(
    "text",
    ["", "one two", "ten two", "five twenty", "twenty twelve", "twenty and five", "hundred and", "twenty zero", "cat"],
)
def test_what_is_not_one_number_is_refused(text):
    with pytest.raises(ValueError):
        whole_number(text.split())


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("The first is Twenty-one point five", "The 1st is 21.5"),
        ("twenty-third", "23rd"),
        ("five and six, twelve hundred", "5 and 6, 1200"),
        ("twenty, one", "20, 1"),
        ("nought point zero five", "0.05"),
        ("someone has one point", "someone has 1 point"),
    ],
)
def test_numbers_among_other_words(text, written):
    assert in_digits(text) == written


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("treinta y dos", "32"),
        ("tres y cuatro", "3 y 4"),
        ("Veintidós coma cinco", "22.5"),
        ("mil novecientos noventa y nueve", "1999"),
        ("dos mil quinientos millones ciento uno", "2500000101"),
    ],
)
def test_spanish_numbers(text, written):
    with speaking("es"):
        assert in_digits(text) == written
