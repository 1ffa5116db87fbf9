from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from tutoros_tui.language.bare import is_bare_relation
from tutoros_tui.language.meaning import Hearing, SaidMove
from tutoros_tui.language.understand import understand

TERMS = st.sampled_from(["x", "3x", "a", "i", "2.5", "10", "(x - 1)", "2(a+4)", "x/2", "-7", "x^2"])
SIDES = st.builds(str.join, st.sampled_from(["+", " + ", "-", " − ", " × "]), st.lists(TERMS, min_size=1, max_size=3))
LINES = st.builds("{}{}{}".format, SIDES, st.sampled_from(["=", " = ", " < ", ">", " ≥ "]), SIDES)


@given(LINES, st.sampled_from([None, SaidMove("−"), SaidMove("÷", "3")]))
def test_the_short_way_reads_a_line_as_the_long_way_does(line, last_move):
    hearing = Hearing(frozenset("xai"), last_move=last_move)
    assert is_bare_relation(line)
    with patch("tutoros_tui.language.understand.is_bare_relation", return_value=False):
        long_way = understand(line, hearing)
    assert understand(line, hearing) == long_way


def test_words_are_never_taken_for_a_bare_line():
    assert not any(map(is_bare_relation, ["k m s = 1", "is x = 5", "<3", "x = 5 i think", "1" * 5000 + "x x"]))
