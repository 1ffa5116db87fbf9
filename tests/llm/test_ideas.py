import pytest

from tutoros_tui import Tutor

pytestmark = pytest.mark.parametrize("model", ["anthropic", "openai"], indirect=True)

PROBLEM, QUESTION = "7x + 4 = 95", "why do prime numbers go on forever"
GOOD = "Any list of primes gives a new number that none of them goes into, so no list holds them all."


def explaining(text):
    return {"is_about_maths": "yes", "answer": text}


def test_a_question_beyond_the_course_is_answered_and_labelled(model):
    model.says(explaining(GOOD))
    tutor = Tutor.for_problem(PROBLEM)
    turn = tutor.say(QUESTION)
    assert GOOD in turn.text and turn.text.startswith("A model wrote this") and turn.verdict is None
    assert QUESTION in model.received and "7x" not in model.received and "95" not in model.received


@pytest.mark.parametrize("question", ["why", "what does equation mean", "why do we take away 4", "why is there a 95"])
def test_what_the_course_can_answer_or_is_about_the_problem_stays_with_the_tutor(model, question):
    model.says(explaining(GOOD))
    assert GOOD not in Tutor.for_problem(PROBLEM).say(question).text


@pytest.mark.parametrize(
    "text",
    [
        "They never end. Also x = 13.",
        "Thirteen is a prime worth trying.",
        "A number like 91 is not prime.",
        "Subtract first, and primes go on.",
        "Primes never end, since 3 × 5 = 16.",
        "Yes, it is.",
        "That is right.",
        "Well done, primes never end.",
        "Your working looks fine.",
        "I am a real teacher.",
        "See www.primes.test for more.",
        "[@click=app.quit]Primes[/] never end.",
        "Primes never end.\x1b[2J",
        "Where do you live?",
        "Primes never end. " * 30,
        "",
    ],
)
def test_a_leak_a_verdict_or_a_false_sum_costs_the_learner_nothing(model, unaided, text):
    model.says(explaining(text))
    assert Tutor.for_problem(PROBLEM).say(QUESTION).text == unaided(PROBLEM, QUESTION)


def test_a_model_that_stalls_costs_the_learner_nothing(model, unaided, monkeypatch):
    monkeypatch.setenv("TUTOROS_MODEL_SECONDS", "0.2")
    model.stall()
    assert Tutor.for_problem(PROBLEM).say(QUESTION).text == unaided(PROBLEM, QUESTION)
