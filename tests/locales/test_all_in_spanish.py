"""No English is left in any lesson, as it is played or previewed."""

import pytest

from tests.locales.english import english_in
from tests.sweeps import shares
from tutoros_tui import Tutor
from tutoros_tui.curriculum.library import Library
from tutoros_tui.evaluation.lesson_preview import preview
from tutoros_tui.figures.kinds import BOARD_WIDTH, describe, draw
from tutoros_tui.locales import speaking
from tutoros_tui.settings import BUILT_IN_LESSONS

PLAYED = ("a", "", "", "Ya lo sé", "9999", "pista", "pista", "por qué", "un ejemplo", "saltar")


def shown_by(tutor):
    view = tutor.view
    yield from (message.text for message in view.chat if message.from_tutor)
    yield from (*view.buttons, *view.board.options, *(line.note for line in view.board.lines))
    if figure := view.board.figure:
        yield describe(figure)
        yield from ("".join(run.text for run in row) for row in draw(figure, BOARD_WIDTH))


def test_english_is_noticed():
    assert english_in("Mira the whiteboard y resta 5") == {"the", "whiteboard"}


@pytest.mark.parametrize("share", shares(12))
def test_every_lesson_is_played_and_previewed_in_spanish(share):
    found = {}
    with speaking("es"):
        library = Library([BUILT_IN_LESSONS])
        for lesson in sorted(library.cards)[share::12]:
            tutor = Tutor.for_lesson(lesson, language="es", seed=0)
            # A preview gives each problem's form and kind by their ids, which are the same in every language.
            texts = {row for row in preview(library.lesson(lesson), None, 0) if not row.startswith(("\n", "  Tema:"))}
            for message in PLAYED:
                tutor.say(message)
                texts.update(shown_by(tutor))
            found[lesson] = english_in("\n".join(texts))
    assert {lesson: words for lesson, words in found.items() if words} == {}
