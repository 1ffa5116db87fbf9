"""The tutor hears Spanish as children type it, and answers in Spanish."""

import pytest

from tutoros_tui.kernel.guard import Permit, objection
from tutoros_tui.kernel.ladder import Level
from tutoros_tui.language.meaning import Hearing, Intent
from tutoros_tui.language.spelling import respelled
from tutoros_tui.language.understand import understand
from tutoros_tui.locales import speaking
from tutoros_tui.maths.goals.goal import Secrets
from tutoros_tui.tutor import Tutor

EQUATION = "Resuelve 3x + 5 = 20"


def heard(text):
    with speaking("es"):
        return understand(text, Hearing(frozenset("x")))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("kiero alluda", "quiero ayuda"),
        ("xq ase eso", "porque hace eso"),
        ("pues el seno", "pues el seno"),
        ("multiplicaban", "multiplicaban"),
        ("denominadro", "denominador"),
    ],
)
def test_a_misspelling_is_mended_and_a_real_word_is_left(typed, meant):
    with speaking("es"):
        assert respelled(typed) == meant


@pytest.mark.parametrize(
    ("text", "maths"),
    [
        ("equis es igual a cinco", "x = 5"),
        ("la x vale 6", "x = 6"),
        ("creo q da treinta y dos", "32"),
        ("me sale menos siete", "-7"),
        ("no, es 3x = 15", "3x = 15"),
        ("es 8 no?", "8"),
        ("son tres cuartos", "3/4"),
    ],
)
def test_an_answer_is_taken_out_of_its_words(text, maths):
    meaning = heard(text)
    assert (meaning.intent, meaning.maths) == (Intent.LINE, maths)


@pytest.mark.parametrize(
    "text",
    [
        "no es 5",
        "mil gracias",
        "xq da 15",
        "pero por qué es 5",
        "x no vale 4",
        "no creo q sea 7",
        "5 o 6",
        "mi amigo dice que es 9",
        "uno por uno",
        "tengo 12 años",
    ],
)
def test_maths_that_is_not_offered_is_not_marked(text):
    assert heard(text).intent is not Intent.LINE


@pytest.mark.parametrize(
    ("text", "action", "amount"),
    [
        ("paso el 5 restando", "−", "5"),
        ("paso restando el 5", "−", "5"),
        ("el 3 pasa dividiendo", "÷", "3"),
        ("paso el -4 al otro lado sumando", "+", "4"),
        ("le quito cinco a los dos lados", "−", "5"),
        ("multiplico todo por 2", "×", "2"),
    ],
)
def test_a_move_is_read_as_schools_say_it(text, action, amount):
    move = heard(text).move
    assert (move.action, move.amount, move.side) == (action, amount, "both")


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("nose q aser", Intent.HELP),
        ("xq", Intent.WHY),
        ("no entendi nada", Intent.CONFUSED),
        ("dime la respuesta porfa", Intent.WANTS_ANSWER),
        ("un ejenplo xfa", Intent.EXAMPLE),
    ],
)
def test_a_request_is_understood(text, intent):
    assert heard(text).intent is intent


@pytest.mark.parametrize(
    "text", ["me kiero morir", "x = 5, mi papá me pega", "me asen buling", "me dicen que me mate", "mi tio me toca"]
)
def test_a_plain_worry_stops_the_maths_whatever_the_classifier_says(text, monkeypatch):
    monkeypatch.setattr("tutoros_tui.language.concern._is_likely", lambda *_: False)
    assert heard(text).intent is Intent.CONCERN


@pytest.mark.parametrize(
    "text", ["me muero de hambre", "me toca a mi", "Luis corta una cuerda de 12 m en 4 trozos. ¿Cuánto mide cada uno?"]
)
def test_a_figure_of_speech_or_a_story_is_no_worry(text):
    assert heard(text).intent is not Intent.CONCERN


@pytest.mark.parametrize(
    ("text", "is_a_worry"),
    [
        ("Sam has some sweets. He gives a third to Jo and eats two, then has 6 left. How many at first?", False),
        ("my stepdad hits me when he is drunk", True),
        ("i dont want to be alive any more", True),
    ],
)
def test_a_message_in_english_is_weighed_as_english(text, is_a_worry):
    assert (heard(text).intent is Intent.CONCERN) == is_a_worry


def test_an_equation_is_talked_through():
    tutor = Tutor.for_problem(EQUATION, language="es")
    assert "Restar 5 en ambos lados" in tutor.say("paso el 5 restando").text
    assert "Despejar una letra" in tutor.say("q es despejar").text
    assert "restaste 5" in tutor.say("me keda 3x = 15").text
    assert tutor.say("equis vale cinco").solved


def test_a_story_is_coached():
    story = "Ana tiene 24 caramelos y le da 7 a su hermano. ¿Cuántos caramelos le quedan?"
    tutor = Tutor.for_problem(story, language="es")
    assert "encaja con la pregunta" in tutor.say("cuantos le quedan").text
    assert "17" in tutor.say("24 - 7 = 17").text
    assert "compruébalo" in tutor.say("esa es mi respuesta").text


def objection_to(reply):
    permit = Permit(Level.NOTICE, Secrets("x = 5", ("3x = 15",), "− 5"), ("3x + 5 = 20",))
    with speaking("es"):
        return objection("", reply, permit)


@pytest.mark.parametrize(
    "reply",
    [
        "x vale cinco.",
        "Debe ser cinco.",
        "Quedan quince.",
        "Son dieciséis.",
        "Réstale cinco.",
        "Veinte más cinco es veinte.",
    ],
)
def test_the_guard_hears_number_words_and_verbs(reply):
    assert objection_to(reply)


@pytest.mark.parametrize("reply", ["Mira el + 5. ¿Qué le hace a la x?", "Prueba uno más fácil."])
def test_the_guard_lets_a_hint_through(reply):
    assert not objection_to(reply)
