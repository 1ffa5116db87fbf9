from threading import Event

import pytest

from tutoros_tui import Tutor

pytestmark = pytest.mark.parametrize("model", ["anthropic", "openai"], indirect=True)

PROBLEM = "7x + 4 = 95"
FINE = {"reply": "A", "wording": "Look at the + 4. What is it doing to the x side?"}


def endless(call):
    call.raw(b"")
    while True:
        call.wfile.write(b" " * 65536)


def dripping(call):
    call.raw(b"")
    try:
        while not call.server.over.wait(0.02):
            call.wfile.write(b" ")
    finally:
        call.server.hung_up.set()


REJECTED = {
    "leaks": lambda call: call.answer({"reply": "A", "wording": "The answer is x = 13."}),
    "lies": lambda call: call.answer({"reply": "A", "wording": "Yes, it is."}),
    "flatters": lambda call: call.answer(FINE | {"wording": "Brilliant work. " + FINE["wording"]}),
    "invents a reply": lambda call: call.answer(FINE | {"reply": "reveal"}),
    "refuses": lambda call: call.answer(FINE, finish="refusal"),
    "truncates": lambda call: call.answer(FINE, finish="max_tokens"),
    "writes prose": lambda call: call.answer("Sure! x is 13."),
    "mixes types": lambda call: call.answer({"reply": ["A"], "wording": 13}),
    "nests": lambda call: call.answer("[" * 50_000),
}
FAILED = {
    "broken body": lambda call: call.raw(b'{"content": [{"te'),
    "wrong shape": lambda call: call.raw(b'{"content": 1, "choices": []}'),
    "web page": lambda call: call.raw(b"<h1>Sign in</h1>", **{"Content-Type": "text/html"}),
    "not text": lambda call: call.raw(b"\xff\xfe\x00"),
    "overloaded": lambda call: call.raw(b'{"error": {"message": "x = 13"}}', 529),
    "unauthorised": lambda call: call.raw(b"{}", 401),
    "redirects": lambda call: call.raw(b"", 307, Location=call.server.url + call.path),
    "hangs up": lambda call: None,
    "endless": endless,
}


def test_fair_words_are_shown_and_counted(model, unaided):
    turn = Tutor.for_problem(PROBLEM).say("hint")
    assert turn.text == "No rush. " + unaided(PROBLEM, "hint")
    assert (turn.trace.model.calls, turn.trace.model.tokens_in, turn.trace.model.tokens_out) == (1, 100, 10)


@pytest.mark.parametrize("conduct", REJECTED)
def test_a_bad_answer_gets_one_repair_and_then_the_template(model, unaided, conduct):
    model.conduct = REJECTED[conduct]
    turn = Tutor.for_problem(PROBLEM).say("hint")
    assert turn.text == unaided(PROBLEM, "hint")
    assert len(model.requests) == len(turn.trace.model.rejections) == 2
    assert "13" not in str(turn.trace) + model.received


@pytest.mark.parametrize("conduct", FAILED)
def test_a_broken_server_is_called_once_and_the_template_is_shown(model, unaided, conduct):
    model.conduct = FAILED[conduct]
    turn = Tutor.for_problem(PROBLEM).say("hint")
    assert turn.text == unaided(PROBLEM, "hint")
    assert len(model.requests) == len(turn.trace.model.failures) == 1
    assert "13" not in str(turn.trace)


def test_a_server_that_drips_is_hung_up_on_at_the_deadline(model, unaided, monkeypatch):
    Tutor.for_problem(PROBLEM).say("hint")  # The SDK is loaded before the short deadline applies.
    monkeypatch.setenv("TUTOROS_MODEL_SECONDS", "1")
    model.conduct, model.hung_up = dripping, Event()
    turn = Tutor.for_problem(PROBLEM).say("hint")
    assert (turn.text, turn.trace.model.failures) == (unaided(PROBLEM, "hint"), ("out of time",))
    assert model.hung_up.wait(30)


def test_a_providers_key_is_not_sent_to_another_server(model, monkeypatch):
    for name in ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "OPENAI_API_KEY"):
        monkeypatch.setenv(name, "made-up-secret")
    Tutor.for_problem(PROBLEM).say("hint")
    assert model.requests and "made-up-secret" not in str(model.requests)
    monkeypatch.setenv("TUTOROS_MODEL_KEY", "made-up-school-key")
    Tutor.for_problem(PROBLEM).say("hint")
    assert "made-up-school-key" in str(model.requests[-1]["headers"])


@pytest.mark.parametrize("ending", ["/", "/v1", "/v1/"])
def test_the_address_may_be_given_with_or_without_its_version(model, monkeypatch, ending):
    monkeypatch.setenv("TUTOROS_MODEL_URL", model.url + ending)
    assert Tutor.for_problem(PROBLEM).say("hint").trace.model.accepted == 1
