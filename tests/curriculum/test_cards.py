import subprocess
import sys

import pytest

from tutoros_tui import locales
from tutoros_tui.curriculum.card import heading_of, table_in
from tutoros_tui.curriculum.library import Library
from tutoros_tui.curriculum.quick_cards import top_of
from tutoros_tui.settings import BUILT_IN_LESSONS


@pytest.mark.parametrize("language", locales.known())
def test_the_top_of_each_built_in_lesson_gives_the_same_card_as_the_whole(language):
    with locales.speaking(language):
        folders = list(locales.layers("lessons"))
        for path in Library([BUILT_IN_LESSONS]).files:
            assert heading_of(top_of(str(path), folders), path) == heading_of(table_in(path), path), path


def test_a_problem_of_ones_own_opens_without_reading_any_lesson():
    script = """
import sys
from tutoros_tui import Tutor

opened = []
sys.addaudithook(lambda event, details: opened.append(str(details[0])) if event == "open" else None)
assert Tutor.for_problem("3x + 5 = 20").say("x = 5").solved
print([path for path in opened if "lessons" in path and path.endswith(".toml")])
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.strip() == "[]"
