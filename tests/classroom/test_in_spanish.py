"""A class in Spanish, and one that mixes languages."""

import pytest

from tests.classroom.machines import Machine, result
from tests.classroom.test_teacher_screens import app_on, play
from tests.locales.english import english_in, rows_of
from tests.sittings.made_up import answer
from tutoros_tui.classroom import grids
from tutoros_tui.locales import speaking
from tutoros_tui.regional import in_local_notation
from tutoros_tui.ui.teacher.board import Board

PUPILS = {"Ana": "en", "Iker": "es-ES", "Ximena": "es-MX", "Noa": "es"}
PAGES = ("temas", "estudiantes", "tareas", "directo", "notas", "estandares", "informe")
DIALOGS = ("asignar", "desbloquear", "añadir", "pin", "grupos", "importar", "hoja", "exportar", "clases", "ayuda")


@pytest.fixture
def lessons(lessons, monkeypatch):
    """The real ones, since only they are translated."""
    from tutoros_tui.tutor import BUILT_IN_LESSONS

    monkeypatch.setattr("tutoros_tui.settings.BUILT_IN_LESSONS", BUILT_IN_LESSONS)
    monkeypatch.setattr("tutoros_tui.classroom.assigning.BUILT_IN_LESSONS", BUILT_IN_LESSONS)


@pytest.fixture
def mixed(tmp_path, lessons, stick):
    """Everyone gets the second of three questions wrong, each in their own language."""
    (teacher := Machine(tmp_path / "teacher", stick)).new_class(list(PUPILS))
    work = teacher.assign("multiply-divide-decimals", questions=3)
    for name, language in PUPILS.items():
        with speaking(language):
            tutor = teacher.open(name, work.code)
            for is_right in (True, False, True):
                tutor.say(in_local_notation(answer(tutor) if is_right else "9,876.5"))
    return teacher, work


def test_marks_do_not_depend_on_the_pupils_language_or_the_teachers(mixed):
    teacher, work = mixed
    for language in ("en", "es-ES"):
        with speaking(language):
            assert [result(teacher, work, name).right for name in PUPILS] == [2] * len(PUPILS)
            totals = grids.by_question(teacher.report().marks, work).totals
            assert [cell.text for cell in totals[2:]] == ["100%", "0%", "100%"]
            (hardest,) = teacher.report().marks.hardest([work])
            assert (hardest.tried, hardest.is_one_question) == (len(PUPILS), True)
            assert in_local_notation("12.6 ÷ 0.3") in hardest.example


async def test_no_teachers_screen_has_english_on_it(mixed):
    with speaking("es"):
        app, shown = app_on(mixed[0], language="es"), []
        async with app.run_test(size=(80, 24)) as pilot:
            for command in (*PAGES, *DIALOGS):
                await play(pilot, command)
                shown += rows_of(app)
                await play(pilot, [] if isinstance(app.screen, Board) else ["escape"])
    assert "Ximena" in str(shown) and not english_in("\n".join(shown))


@pytest.mark.parametrize(
    "command", [("class", "report"), ("class", "marks"), ("worksheet", "angle-types", "share-in-a-ratio")]
)
def test_nor_has_a_report_or_a_worksheet(mixed, tutoros, monkeypatch, command):
    monkeypatch.setenv("TUTOROS_LANGUAGE", "es")
    with speaking("es"):
        code, printed = tutoros("teacher", *command)
    assert not code and len(printed) > 200 and not english_in(printed)
