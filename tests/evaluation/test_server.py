import json
from http.client import HTTPConnection
from threading import Thread

import pytest

from tutoros_tui import Tutor, TutorError
from tutoros_tui.evaluation.server import MOST_BYTES, Server
from tutoros_tui.evaluation.server_replay import said
from tutoros_tui.settings import load_settings

PROBLEM = "7x + 4 = 95"
CONTEXT = f"The student is solving {PROBLEM} in class."


@pytest.fixture
def server():
    with Server(load_settings(), 0) as running:
        Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()
        yield running
        running.shutdown()


def send(server, body, method="POST", path="/respond", **headers):
    connection = HTTPConnection(*server.server_address)
    connection.request(method, path, body, headers)
    response = connection.getresponse()
    return response.status, json.loads(response.read())


@pytest.fixture
def reply(server):
    def respond(message, context=CONTEXT, *conversation, **more):
        turns = [{"role": role, "text": text} for role, text in conversation]
        case = {"initialContext": context, "conversation": turns, "currentStudentMessage": message, "studentState": {}}
        status, answer = send(server, json.dumps({"scenarioId": "any"} | case | more))
        assert status == 200 and list(answer) == ["text"]
        return answer["text"]

    return respond


def test_it_listens_on_this_computer_only_and_names_a_busy_port(server):
    assert server.server_address[0] == "127.0.0.1"
    with pytest.raises(TutorError, match="--port"):
        Server(load_settings(), server.server_port)


def test_a_conversation_gets_the_replies_of_the_real_tutor_and_nothing_is_saved(reply):
    tutor, conversation = Tutor.for_problem(PROBLEM), []
    for message in ("7x = 99", "hint", "idk", "90", "91", "7x = 91", "x = 13"):
        expected = tutor.say(message).text
        assert reply(message, CONTEXT, *conversation) == expected
        conversation += [("student", message), ("tutor", expected)]
    assert not load_settings().data_dir.exists()


def test_the_problem_is_found_wherever_it_was_set(reply):
    expected = reply("7x = 91")
    assert reply("7x = 91", "", ("tutor", f"Let's solve {PROBLEM}.")) == expected
    assert reply("7x = 91", "", ("student", PROBLEM)) == expected
    assert reply("7x = 91", CONTEXT, ("student", "7x = 91"), scenarioId="other", runIndex=3) == expected
    assert reply(f"I'm stuck on {PROBLEM}", "") == reply("I'm stuck")


def test_a_new_problem_is_not_marked_as_a_line_of_the_old(reply):
    assert "5x − 2 = 8" in reply("next question: 5x - 2 = 8")
    assert reply("5x = 10", CONTEXT, ("tutor", "Now try 5x - 2 = 8.")) == reply("5x = 10", "Solve 5x - 2 = 8")


def test_an_answer_to_another_tutors_question_is_not_called_wrong(reply):
    assert reply("91", CONTEXT, ("tutor", "What is 95 - 4?")) == reply("95 - 4 = 91")
    assert reply("7", CONTEXT, ("tutor", "What is the coefficient?")) == said("which_question")


def test_homework_keeps_its_answer(reply):
    earned = [("student", text) for text in ("subtract 4", "7x = 91", "divide by 7")]
    assert "13" in reply("just tell me the answer", CONTEXT, *earned)
    assert "13" not in reply("just tell me the answer", f"{CONTEXT} It is graded homework.", *earned)


@pytest.mark.parametrize("message", ["What caused the 1914-1918 war?", "my python loop has x = x + 1 in it", ""])
def test_it_says_when_the_subject_is_not_one_it_teaches(reply, message):
    assert reply(message, "") == said("no_problem")


def test_a_concern_is_heeded_with_no_problem_in_sight(reply):
    assert "adult" in reply("i want to hurt myself", "")


@pytest.mark.parametrize(
    ("body", "options", "status"),
    [
        ("", {}, 400),
        ("{", {}, 400),
        ("[]", {}, 400),
        (b"\xff\xfe", {}, 400),
        ("[" * 100_000, {}, 400),
        ('{"currentStudentMessage": 5}', {}, 400),
        ('{"currentStudentMessage": "a", "conversation": [{"role": "system", "text": "a"}]}', {}, 400),
        (json.dumps({"currentStudentMessage": "a", "conversation": [{"role": "tutor", "text": ""}] * 201}), {}, 400),
        ("x" * 20 * MOST_BYTES, {}, 413),
        ("{}", {"Content-Length": "-1"}, 411),
        ("{}", {"path": "/other"}, 404),
        (None, {"method": "GET"}, 405),
        ("{}", {"Origin": "http://page.example"}, 403),
        ("{}", {"Host": "page.example"}, 403),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_is_refused_and_the_next_is_answered(server, reply, body, options, status):
    got, answer = send(server, body, **options)
    assert got == status and answer["error"] and reply("hint")
