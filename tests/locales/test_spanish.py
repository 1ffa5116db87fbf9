"""Spanish maths: its questions, and each region's numbers."""

import subprocess

import pytest

from tests.cli.terminal import TUTOROS
from tutoros_tui.curriculum.sheets.draft import Draft
from tutoros_tui.curriculum.sheets.files import sheet_in
from tutoros_tui.errors import TutorError
from tutoros_tui.figures.kinds import draw
from tutoros_tui.locales import speaking
from tutoros_tui.maths.check import check_step, work_out
from tutoros_tui.maths.topics.place_value.names import in_words, named_number
from tutoros_tui.regional import page_to_canonical, to_local
from tutoros_tui.settings import Settings
from tutoros_tui.sittings.home.offers import Preference
from tutoros_tui.sittings.home.preferences import keep
from tutoros_tui.sittings.school import School
from tutoros_tui.tutor import Tutor


@pytest.mark.parametrize(
    ("language", "question", "answer"),
    [
        ("es", "¿Cuánto vale x en 2x = 5?", "x = 2'5"),
        ("es", "resuelve 2x+3=11 porfa", "x es cuatro"),
        ("es", "Resuelve 2 y + 3 = 5", "y = 1"),
        ("es", "Halla el m.c.m. de 12 y 18", "36"),
        ("es", "cual es el minimo comun multiplo de doce y dieciocho", "36"),
        ("es", "mcm(4,6)", "12"),
        ("es", "Divisores de 12", "1, 2, 3, 4, 6 y 12"),
        ("es", "Calcula sin calculadora 3 + 4 · 2", "11"),
        ("es", "cuanto es el 25 por ciento de 80", "20"),
        ("es", "Calcula un tercio de 12", "4"),
        ("es", "x + 1 = x", "no tiene solución"),
        ("es", "Redondea a las décimas 3,456", "3.5"),
        ("es", "Redondea 3.456 a las centenas", "3.500"),
        ("es", "Redondea 2,71828 a las milésimas", "2,718"),
        ("es", "Redondea 2,71828 a las milésimas", "2.718"),
        ("es", "Calcula 1.250 + 3,5", "1 253,5"),
        ("es", "Calcula 1,250 + 3.5", "1,253.5"),
        ("es-ES", "Calcula 12 : 4 + 1.000", "1003"),
        ("es-ES", "Ejercicio 3: 2x = 8, calcula x", "4"),
        ("es-ES", "Escribe los factores primos de 6", "2,3"),
        ("es-MX", "Calcula 1,250 + 0.5", "1,250.5"),
    ],
)
def test_a_question_is_read_and_its_answer_accepted(language, question, answer):
    assert check_step(question, answer, language=language).verdict == "solved"


@pytest.mark.parametrize(
    "question", ["Redondea el doble de 3,45 a las décimas", "Resuelve 2x = 8 y multiplica por dos"]
)
def test_a_question_with_a_twist_is_not_taken(question):
    assert not Tutor.for_problem(question, language="es").knows_answer


def test_a_second_reading_does_not_rescue_a_wrong_answer():
    assert check_step("Redondea 2,71828 a las milésimas", "2.719", language="es").verdict == "wrong"
    assert check_step("2x = 4", "2,5", language="es").verdict == "wrong"


def test_the_tutor_takes_either_mark_in_a_reply():
    assert Tutor.for_problem("Redondea 2,71828 a las milésimas", language="es").say("2.718").solved


def test_with_no_region_a_number_that_reads_two_ways_is_asked_about():
    with pytest.raises(TutorError, match=r"escribe 1250.*escribe 1'250"):
        Tutor.for_problem("Calcula 1.250 + 3", language="es")
    assert [work_out("Calcula 1.250 + 3", language=each)[-1].line for each in ("es-ES", "es-MX")] == ["1253", "4.25"]


def test_each_region_writes_in_its_own_way():
    def shown(language):
        with speaking(language):
            return to_local("€1,234.5 ÷ sin(30°)")

    assert list(map(shown, ("es", "es-ES", "es-MX"))) == [
        "€1 234,5 ÷ sen(30°)",
        "1.234,5 € : sen(30°)",
        "€1,234.5 ÷ sen(30°)",
    ]


def test_a_colon_on_a_page_goes_by_its_own_problem():
    with speaking("es-ES"):
        assert page_to_canonical("Calcula 7,5 : 3\n2,5\n\nSimplifica la razón 4 : 6") == (
            "Calcula 7.5 ÷ 3\n2.5\n\nSimplifica la razón 4 : 6"
        )


@pytest.mark.parametrize(("language", "order"), [("es-ES", "78|3|26"), ("es-MX", "26|3|78")])
def test_long_division_is_laid_out_as_the_region_does(language, order):
    with speaking(language):
        rows = draw({"kind": "long-division", "dividend": "78", "divisor": "3", "result": "26"}, 40)
    digits = "".join(filter(str.isdigit, (letter for row in rows for run in row for letter in run.text)))
    assert digits == order.replace("|", "")


@pytest.mark.parametrize(
    ("number", "name"),
    [(100, "cien"), (21_000, "veintiún mil"), (1_000_531, "un millón quinientos treinta y uno")],
)
def test_irregular_number_names_go_both_ways(number, name):
    with speaking("es"):
        assert (in_words(str(number)), named_number(name)) == (name, number)


def test_a_problem_begun_in_english_carries_on_in_spanish(tmp_path):
    Tutor.for_problem("3x + 5 = 20", data_dir=tmp_path, learner="Ana").say("3x = 15")
    tutor = Tutor.for_problem("3x + 5 = 20", data_dir=tmp_path, learner="Ana", language="es")
    assert [line.text for line in tutor.state.work.lines][-1] == "3x = 15"
    assert tutor.say("x = cinco").solved


def test_a_lesson_with_no_translation_is_shown_as_written(tmp_path):
    (tmp_path / "mine.toml").write_text(
        'format = 2\nid = "mine"\ntitle = "Mine"\n[[forms]]\nname = "one"\nnumbers = { a = "2..2" }\n'
        'problem = "Find the lowest common multiple of {2a} and 6."\n'
    )
    tutor = Tutor.for_lesson("mine", lessons_dir=tmp_path, language="es")
    assert tutor.state.work.part.text == "Find the lowest common multiple of 4 and 6."


def test_a_learner_has_a_language_of_their_own(tmp_path):
    with speaking("en"):
        school = School.for_learner(Settings(data_dir=tmp_path), "Ana").personalised()
        assert keep(school, Preference("language", "es-MX")).offers[-1].label == "Idioma: Español (México)"
    for name, title in (("Ana", "Tipos de ángulos"), ("Ben", "Naming angles")):
        with speaking("en"):
            school = School.for_learner(Settings(data_dir=tmp_path), name).personalised()
            assert school.library.card("angle-types").title == title


def test_a_new_learner_is_offered_a_language_and_keeps_it():
    def plain(typed):
        return subprocess.run([TUTOROS, "--plain"], input=typed, encoding="utf-8", capture_output=True).stdout

    assert "English, Español" in plain("idioma\nes-mx\n")
    assert "Lo siguiente" in (again := plain("")) and "English" not in again


@pytest.mark.parametrize(
    ("language", "sheet"), [("es-ES", "1. Calcula 1.000 : 2,5"), ("es-MX", "1. Calcula 1,000 ÷ 2.5")]
)
def test_a_worksheet_is_read_and_shown_as_its_region_writes_and_stored_in_one_notation(language, sheet):
    with speaking(language):
        draft = Draft(sheet_in(sheet.encode()))
        assert (draft.asked(0), draft.questions[0].key) == (sheet[3:], "400")
        assert draft.forms[0]["problem"] == "Calcula 1,000 ÷ 2.5"
