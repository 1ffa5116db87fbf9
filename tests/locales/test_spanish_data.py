"""Statistics, probability and forces, where Spanish differs from English in more than its words."""

import pytest

from tutoros_tui import Tutor

DIE = "Se lanza un dado. Halla la probabilidad de obtener "
WORD = "Se elige una letra de la palabra {}. ¿Cuál es la probabilidad de que sea la letra {}?"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (DIE + "al menos 3.", "2/3"),
        (DIE + "menos de 3.", "1/3"),
        (WORD.format("MATEMÁTICAS", "A"), "3/11"),
        (WORD.format("MAÑANA", "N"), "1/6"),
        ("En una bolsa hay 6 canicas azules y 4 rojas. ¿Qué probabilidad hay de sacar una de color rojo?", "2/5"),
        ("Halla el recorrido de 6, -5, 2 y -2.", "11"),
    ],
)
def test_a_question_is_read(question, answer):
    tutor = Tutor.for_problem(question, language="es")
    assert tutor.knows_answer
    assert tutor.say(answer).solved


@pytest.mark.parametrize(
    "question",
    [
        "Se extrae una carta de una baraja. Halla la probabilidad de que sea un rey.",
        "Se extrae una carta de una baraja española. Halla la probabilidad de que sea un rey.",
        "La probabilidad de que un tren llegue tarde es 0.1. ¿Cuál es la probabilidad de que no llegue?",
        "Calcula la media proporcional de 4 y 9",
        "Calcula la desviación típica de 2, 4, 6, 8",
    ],
)
def test_a_question_that_only_looks_familiar_is_coached(question):
    assert not Tutor.for_problem(question, language="es").knows_answer


def test_a_direction_is_written_in_spanish():
    forces = "Sobre una caja actúan una fuerza de 10 N hacia la derecha y otra de 4 N hacia la izquierda."
    tutor = Tutor.for_problem(f"{forces} Calcula la fuerza neta.", language="es")
    tutor.say("14 N izquierda")
    assert tutor.view.board.lines[-1].text == "14 N hacia la izquierda"
    assert "6 N hacia la derecha" in tutor.say("6 N derecha").text
