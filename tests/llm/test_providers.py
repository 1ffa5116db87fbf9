import pytest

from tutoros_tui import Tutor
from tutoros_tui.llm import address

PROBLEM = "7x + 4 = 95"
either_provider = pytest.mark.parametrize("model", ["anthropic", "openai"], indirect=True)


def accepted():
    return Tutor.for_problem(PROBLEM).say("hint").trace.model.accepted


@pytest.fixture
def private_environment(monkeypatch):
    for name in ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_API_KEY", "ANTHROPIC_API_KEY"):
        monkeypatch.setenv(name, "made-up-private")
    headers = [f"{name}: made-up-private" for name in ("X-Team", "Authorization", "X-Api-Key", "User-Agent")]
    for name in ("OPENAI_CUSTOM_HEADERS", "ANTHROPIC_CUSTOM_HEADERS"):
        monkeypatch.setenv(name, "\n".join(headers))


@either_provider
def test_a_model_that_thinks_first_has_room_to_reply(model):
    answer = model.conduct
    model.conduct = lambda call: (
        answer(call) if model.requests[-1]["body"]["max_tokens"] > 2000 else call.answer("", finish="max_tokens")
    )
    assert accepted() == 1


@either_provider
def test_nothing_from_the_environment_reaches_another_server(model, private_environment, monkeypatch):
    monkeypatch.setenv("TUTOROS_MODEL_KEY", "made-up-school-key")
    assert accepted() == 1
    assert "made-up-private" not in str(model.requests) and "made-up-school-key" in str(model.requests)


@either_provider
def test_the_provider_itself_gets_what_the_environment_holds_for_it(model, private_environment, monkeypatch):
    monkeypatch.setattr(address, "_HOMES", {"anthropic": model.url, "openai": f"{model.url}/v1"})
    assert accepted() == 1 and "x-team" in map(str.lower, model.requests[0]["headers"])


def test_the_chat_is_not_to_be_stored(model):
    assert accepted() == 1 and model.requests[0]["body"]["store"] is False


@pytest.mark.parametrize(("complaint", "is_answered"), [(b"Unknown field: store", True), (b"No such model", False)])
def test_only_a_server_that_does_not_know_that_field_is_asked_without_it(model, complaint, is_answered):
    answer = model.conduct
    model.conduct = lambda call: (
        call.raw(b'{"error": "%s"}' % complaint, 400) if "store" in model.requests[-1]["body"] else answer(call)
    )
    assert accepted() == is_answered
