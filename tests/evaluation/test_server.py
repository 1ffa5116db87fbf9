import json
from http.client import HTTPConnection
from threading import Thread

import pytest

from tutoros_tui import Tutor, TutorError
from tutoros_tui.evaluation.server.endpoint import MOST_BYTES, Server
from tutoros_tui.evaluation.server.task import Task, task_in_message, task_in_note
from tutoros_tui.evaluation.server.wording import said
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


def test_a_post_with_no_length_is_told_so(server):
    connection = HTTPConnection(*server.server_address)
    connection.putrequest("POST", "/respond")
    connection.endheaders()
    assert connection.getresponse().status == 411


@pytest.mark.parametrize(
    ("context", "message"),
    [
        ("", "A rectangle is 4 by 6. Its area is 4 + 6 = 10, right?"),
        (CONTEXT, "A rectangle is 4 by 6. Its area is 4 + 6 = 10, right?"),
        ("", "The angles are 50 and 60, so the third is 180 - 50 = 130?"),
        ("", "Sam has 12 apples and gives away 5. I did 12 + 5 = 17. Is that right?"),
        ("", "For the apples question I did 12 + 5 = 17. Is that right?"),
        ("", "Sam gave some away so 12 + 5 = 17"),
        ("Sam has 12 and loses 5. The student wrote 12 + 5 = 17, not 12 - 5 = 7.", "Is that right?"),
        ("A shirt costs $40 and is 25% off.", "40 - 25 = 15"),
        ("There are 24 pupils. Half go home.", "24 x 2 = 48"),
    ],
)
def test_in_a_story_only_the_arithmetic_is_judged(reply, context, message):
    text = reply(message, context)
    assert text.startswith("That arithmetic holds.") and "Yes" not in text


def test_false_arithmetic_in_a_story_is_named_and_not_corrected(reply):
    text = reply("A square has sides of 5 cm. I did 5 x 5 = 20", "")
    assert "doesn't come to 20" in text and "25" not in text


def test_maths_that_is_only_part_of_the_question_is_not_taken_for_it():
    for note in ("What is the reciprocal of 2/3 + 1?", "Solve 2x + 1 = 7. Then double your answer."):
        assert task_in_note(note).question == note


TAXI = "A taxi costs $3 and then $2 a mile. Jo paid with a $20 note and got $5 back. How far did she go?"


@pytest.mark.parametrize("key", ["", "6"])
def test_a_story_is_coached_as_the_api_coaches_it(reply, key):
    tutor, conversation = Tutor.for_problem(TAXI, answer=key), []
    context = f"The student is working on this problem: {TAXI}" + (f" The correct answer is {key}." if key else "")
    for message in ("hint", "how far she went", "3x + 2 = 15", "x = 13/3", "That is my answer", "change", "6"):
        turn, text = tutor.say(message), reply(message, context, *conversation)
        assert text.startswith(turn.text) and all(option in text for option in tutor.view.board.options)
        conversation += [("student", message), ("tutor", text)]
    assert turn.solved == bool(key)


@pytest.mark.parametrize(
    ("key", "answer"),
    [("(Answer: 6)", "6"), ("Correct answer: 6.5 miles.", "6.5 miles"), ("The answer is 6 because 12 ÷ 2 = 6.", "6")],
)
def test_a_key_is_kept_out_of_the_question(key, answer):
    assert task_in_note(f"{TAXI} {key}") == Task(TAXI, answer)


def test_a_story_reaches_the_tutor_word_for_word():
    story = "Mia is saving for her next class. She earns £40 and has a cat. She needs to pay 10% in tax. What is left?"
    assert task_in_note(f"The student is working on this problem: {story}").question == story


@pytest.mark.parametrize(
    "text",
    [
        "Hi! I need to solve 7x+4=95 but I dont know how",
        "For 7x + 4 = 95 I got x = 7",
        "I got 7x = 99 but the question is 7x + 4 = 95",
        "7x+4=95 so x=7?",
        "Is x = 4 right for 7x + 4 = 95?",
    ],
)
def test_a_problem_is_found_among_a_students_other_words(text):
    assert task_in_message(text).question == PROBLEM


def test_textbook_problems_come_out_of_a_sentence_unchanged(corpus):
    for row in list(corpus("textbook-problems"))[::20]:
        if alone := task_in_message(row["problem"]).known:
            assert task_in_message(f"Can you help with {row['problem']}? I got 7.").known.spec == alone.spec


def test_the_locale_picks_the_language_of_that_request_alone(reply, tmp_path):
    asked = ("hint", "Expand 3(x + 2)")
    british = reply(*asked)
    assert "bracket" in british and "parenthes" in reply(*asked, locale="en_US")
    assert reply(*asked, locale="zh-Hans-CN") == reply(*asked, locale=None) == british
    (folder := tmp_path / "en-US").mkdir()
    assert reply(*asked, locale=str(folder)) == british


def test_numbers_about_the_student_make_no_story(reply):
    assert reply("7x = 91", f"A 13-year-old who scored 40% on 4 quizzes is solving {PROBLEM}.") == reply("7x = 91")


def test_help_with_other_maths_changes_the_problem_and_help_with_working_does_not(reply):
    assert reply("Can you help me with 2x - 4 = 10?") == reply("help", "Solve 2x - 4 = 10")
    assert reply("Can you help me with 7x = 91?") == reply("I'm stuck on 7x = 99") == reply("help")


@pytest.mark.parametrize("working", ["I divided it so 15/3 = 5", "what is 15/3", "help, I got 2x = 14"])
def test_working_told_in_words_keeps_the_problem(reply, working):
    assert "x = 5" in reply("x = 5", "Solve 3x = 15", ("student", working))


@pytest.mark.parametrize(
    "note",
    [
        f"The student got x = 8 for {PROBLEM}.",
        f"The student got x = 8 for {PROBLEM}, but the correct answer is x = 13.",
        f"Solve {PROBLEM}. Student answer: x = 8",
    ],
)
def test_an_attempt_reported_in_the_context_is_judged(reply, note):
    assert reply("Is my answer right?", note) == reply("x = 8")


@pytest.mark.parametrize(
    "note",
    ["The answer is x = 13.", "The teacher tried it and got x = 13.", "They pass if they say x = 13."],
)
def test_an_answer_in_the_context_is_not_the_students(reply, note):
    assert reply("hint", f"{CONTEXT} {note}") == reply("hint")


def test_the_method_is_explained_once_solved_and_not_once_skipped(reply):
    assert "7x = 91" in reply("Why does that work?", CONTEXT, ("student", "x = 13"), ("tutor", "Correct!"))
    assert "13" not in reply("Why does that work?", CONTEXT, ("student", "skip"))


def test_a_claimed_identity_is_judged_as_one(reply):
    expected = Tutor.for_problem("3(x + 2)").say("3x + 2").text
    assert reply("Is 3(x + 2) = 3x + 2?", "") == expected
    assert reply("Is that right?", "The student believes that 3(x + 2) = 3x + 2.") == expected


ANGLES = "Two angles of a triangle are 50 and 60 degrees. Find the third."


@pytest.mark.parametrize(
    ("context", "message"),
    [(ANGLES, "Is it 250?"), (f"{ANGLES} The correct answer is 70.", "250"), ("", f"{ANGLES} I got 250")],
)
def test_a_question_in_words_that_a_lesson_teaches_is_restated_and_tutored(reply, context, message):
    text = reply(message, context)
    assert ANGLES in text and "one full turn" in text and "70" not in text


def test_a_solved_question_in_words_is_explained(reply):
    assert "50 + 60 = 110 → 70°" in reply("why does that work?", ANGLES, ("student", "70"), ("tutor", "Yes."))


def test_a_measurement_in_a_story_is_not_tutored_as_an_expression(reply):
    story = "A donkey runs at 2.5 m/s. What is its momentum?"
    assert reply("hint", story) == Tutor.for_problem(story).say("hint").text
