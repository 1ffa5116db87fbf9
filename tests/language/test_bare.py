import subprocess
import sys
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from tutoros_tui.language.bare import is_bare_relation, is_only_a_line
from tutoros_tui.language.meaning import Hearing, SaidMove
from tutoros_tui.language.understand import understand

TERMS = st.sampled_from(["x", "3x", "a", "i", "2.5", "10", "(x - 1)", "2(a+4)", "x/2", "-7", "x^2"])
SIDES = st.builds(str.join, st.sampled_from(["+", " + ", "-", " − ", " × "]), st.lists(TERMS, min_size=1, max_size=3))
LINES = st.builds("{}{}{}".format, SIDES, st.sampled_from(["=", " = ", " < ", ">", " ≥ "]), SIDES)


@given(LINES, st.sampled_from([None, SaidMove("−"), SaidMove("÷", "3")]))
def test_the_short_way_reads_a_line_as_the_long_way_does(line, last_move):
    hearing = Hearing(frozenset("xai"), last_move=last_move)
    assert is_bare_relation(line)
    with patch("tutoros_tui.language.understand.is_only_a_line", return_value=False):
        long_way = understand(line, hearing)
    assert understand(line, hearing) == long_way


def test_words_are_never_taken_for_a_bare_line():
    assert not any(map(is_bare_relation, ["k m s = 1", "is x = 5", "<3", "x = 5 i think", "1" * 5000 + "x x"]))


@given(SIDES | LINES, st.sampled_from([Hearing(frozenset("x"), line="3x + 10 = 7"), Hearing(wants_quantity=True)]))
def test_so_it_does_a_number_or_a_calculation(line, hearing):
    with patch("tutoros_tui.language.understand.is_only_a_line", return_value=False):
        long_way = understand(line, hearing)
    assert not is_only_a_line(line, hearing) or understand(line, hearing) == long_way


def test_pure_maths_loads_no_weights():
    program = (
        "from tutoros_tui import Tutor; from tutoros_tui.language import classifier; classifier.Classifier = None;"
        "tutor = Tutor.for_problem('3x + 5 = 20'); assert [tutor.say(m).solved for m in ('3x=15', '15/3', 'x = 5')][-1]"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
