"""Spanish maths, read aloud and heard."""

import pytest

from tutoros_tui import Tutor
from tutoros_tui.language.heard import written
from tutoros_tui.locales import speaking
from tutoros_tui.regional import to_local
from tutoros_tui.speech import script
from tutoros_tui.speech.notation import sentences
from tutoros_tui.speech.topic import Topic


@pytest.mark.parametrize("language", ["es", "es-ES", "es-MX"])
@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("3x + 5 = 20", "3 equis más 5 es igual a 20"),
        ("x² − 9 ≥ 0", "equis al cuadrado menos 9 es mayor o igual que 0"),
        ("1/2 + 3/4", "un medio más 3 cuartos"),
        ("12 ÷ 4", "12 entre 4"),
        ("La razón es 2 : 3.", "La razón es 2 a 3."),
        ("2 : 3 : 5", "2 a 3 a 5"),
        ("sin(30°)", "el seno de 30 grados"),
        ("1 km en 1 h", "un kilómetro en una hora"),
        ("21 km", "21 kilómetros"),
    ],
)
def test_maths_is_read_aloud_as_each_region_shows_it(language, text, said):
    with speaking(language):
        assert sentences(to_local(text)) == [said]


def test_a_colon_is_read_by_its_problem():
    with speaking("es-ES"):
        assert script.parts(["4 : 6"], "Simplifica la razón.")[0].said == "4 a 6"
        assert script.parts(["4 : 6"], "Calcula.")[0].said == "4 entre 6"


@pytest.mark.parametrize(
    ("said", "line"),
    [
        ("tres equis igual a quince", "3x = 15"),
        ("equis es igual a menos siete", "x = -7"),
        ("equis igual a más menos tres", "x = ±3"),
        ("equis igual a cuatro y ye igual a tres", "x = 4 e y = 3"),
        ("dos abre paréntesis equis más uno cierra paréntesis igual a ocho", "2(x + 1) = 8"),
        ("equis es igual a a más uno", "x = a + 1"),
        ("cero coma cero cinco", "0.05"),
        ("cero punto veinticinco", "0.25"),
        ("menos tres quintos", "-3/5"),
        ("ciento treinta y cinco", "135"),
        ("tres por diez elevado a menos tres", "3 × 10^-3"),
        ("equis elevado a siete", "x^7"),
        ("equis es menor o igual a cuatro", "x ≤ 4"),
        ("diez por seno de treinta grados", "10 × sin 30°"),
        ("más o menos lo entiendo", "más o menos lo entiendo"),
    ],
)
def test_what_is_heard_is_written_as_maths(said, line):
    with speaking("es"):
        assert written(said, frozenset("xya")) == line


@pytest.mark.parametrize(
    ("problem", "said"),
    [("Resuelve 2x + 1 = 6", "equis igual a dos coma cinco"), ("Resuelve 3x + 5 = 2", "equis es igual a menos uno")],
)
def test_a_spoken_answer_solves_a_problem(problem, said):
    tutor = Tutor.for_problem(problem, language="es-ES")
    with speaking("es-ES"):
        line = Topic.of(tutor).written(said)
    assert tutor.say(line).solved
