import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutoros_tui.language.spoken import sentences, spoken


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("x = -4", "x equals negative 4"),
        ("x-4 = 5 − (−3)", "x minus 4 equals 5 minus, open bracket, negative 3, close bracket"),
        ("Subtract −3", "Subtract negative 3"),
        ("− 5 on both sides", "minus 5 on both sides"),
        ("a two-step x-axis", "a two-step x-axis"),
        ("3/4 ÷ 15/2", "3 quarters divided by 15 over 2"),
        ("2 1/2 or 1¾", "2 and 1 half or 1 and 3 quarters"),
        ("3(x + 2)", "3 times, open bracket, x plus 2, close bracket"),
        ("the side (on the left) is 4", "the side, on the left, is 4"),
        ("x² + y^3 + 2⁴", "x squared plus y cubed plus 2 to the power of 4"),
        ("2^-1 ≤ √16", "2 to the power of negative 1 is less than or equal to the square root of 16"),
        ("1 N and 5 N on 3kg", "1 newton and 5 newtons on 3 kilograms"),
        ("4 m/s² over 12 cm²", "4 metres per second squared over 12 square centimetres"),
        ("4m is not 4 m", "4 m is not 4 metres"),
        ("50° and 20% of £3", "50 degrees and 20 percent of 3 pounds"),
        ("2:5", "2 to 5"),
        ("Step 1: |−3| + 1", "Step 1: the absolute value of negative 3, plus 1"),
        ("25π ≈ 78.5", "25 pi is about 78.5"),
        ("tan⁻¹ 1", "the inverse tangent of 1"),
        ("10⁻³", "10 to the power of negative 3"),
        ("Put 5 in the 2nd box", "Put 5 in the 2nd box"),
        ("(2, -5)", "open bracket, 2, negative 5, close bracket"),
        ("3xy = □", "3 x y equals blank"),
        ("Find a number for a + 2a.", "Find a number for eigh plus 2 eigh."),
    ],
)
def test_maths_is_said_in_words(text, said):
    assert spoken(text) == said


def test_a_reply_is_split_at_its_sentences_and_not_at_a_decimal_point():
    assert sentences("Yes, x = 2.5. What next? …") == ["Yes, x equals 2.5.", "What next?"]


@given(st.lists(st.sampled_from([*"0123456789xa()+−×÷/=<>≤≥²^√%° ", " -3"])).map("".join))
def test_no_sign_is_left_for_the_voice_to_drop_and_no_minus_is_lost(text):
    said = spoken(text)
    assert not re.search("[-()+−×÷/=<>≤≥²^√%°]", said)
    assert len(re.findall("minus|negative", said)) == len(re.findall("[-−]", text))
