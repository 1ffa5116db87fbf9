import json
import os
from pathlib import Path
from random import Random

import pytest

from tutoros_tui import Tutor
from tutoros_tui.llm.assistant import Advice

pytestmark = pytest.mark.parametrize("model", ["anthropic", "openai"], indirect=True)

STORY = (
    "A baker makes 48 rolls and sells 13 of them. She packs the rest into 5 equal bags. How many rolls go in each bag?"
)
CORPUS = os.environ.get("TUTOROS_CORPUS")
RIGHT = {"lines": ["48 - 13 = 35", "35 / 5 = 7"]}
ASKED = "how many rolls go in each bag"


def stuck_on(story=STORY, asked=ASKED, **options):
    tutor = Tutor.for_problem(story, **options)
    tutor.say(asked, Advice())
    return tutor


def test_hints_lead_to_an_agreed_set_up_without_any_of_its_results(model):
    model.says(RIGHT)
    tutor = stuck_on()
    hints = [tutor.say("hint").text for _ in range(3)]
    assert "48 rolls and 13" in hints[0] and "may be wrong" in hints[0]
    assert "48 − □" in hints[2]
    assert not any("35" in hint or "7" in hint for hint in hints)
    assert tutor.say("48 - 13 = 35").verdict == "progress"
    assert "35 and 5" in tutor.say("hint").text
    assert not tutor.knows_answer
    assert sum("story" in json.loads(each["body"]["messages"][-1]["content"]) for each in model.requests) == 2


def test_a_pair_of_equations_is_hinted_one_at_a_time(model):
    model.says({"lines": ["a + b = 36", "a = 3b"]})
    tutor = stuck_on(
        "Two jars hold 36 beads in all. One holds 3 times as many as the other. How many beads go in each jar?",
        "how many beads go in each jar",
    )
    assert "a + b = □" in [tutor.say("hint").text for _ in range(3)][-1]
    tutor.say("a + b = 36")
    assert "with 3" in [tutor.say("hint").text for _ in range(2)][-1]


@pytest.mark.parametrize(
    "answers",
    [
        [{"lines": ["48 - 13 = 36", "36 / 5 = 7.2"]}],
        [{"lines": ["48 - 13 = 35", "35 / 7 = 5"]}],
        [{"lines": ["x = 7"]}],
        [{"lines": ["7"]}],
        [{"lines": ["The answer is 7. Well done!"]}],
        [{"lines": ["48 / 0"]}],
        [{"lines": ["48^48^48^48"]}],
        [{"lines": []}],
        [{"lines": "48 - 13"}],
        [RIGHT, {"lines": ["48 + 13 = 61", "61 / 5 = 12.2"]}],
    ],
)
def test_a_set_up_that_fails_a_check_is_never_used(model, unaided, answers):
    model.says(*answers)
    reply = stuck_on().say("hint").text
    assert reply.removeprefix("No rush. ") == unaided(STORY, ASKED, "hint")


def test_a_set_up_that_misses_a_known_answer_is_never_used(model):
    model.says({"lines": ["48 + 13 = 61", "61 / 5 = 12.2"]})
    assert "model" not in stuck_on(answer="7").say("hint").text
    assert "7" not in model.received


def test_a_locked_problem_gets_no_line_to_fill_in(model):
    model.says(RIGHT)
    tutor = stuck_on(policy="locked")
    assert not any("□" in tutor.say("hint").text for _ in range(5))


def test_a_learner_who_disagrees_is_asked_and_not_marked(model):
    model.says({"lines": ["48 + 13 = 61", "61 * 5 = 305"]})
    tutor = stuck_on()
    turns = [tutor.say(line) for line in ("48 - 13 = 35", "35 / 5 = 7", "7", "yes")]
    assert "another way" in turns[2].text and "305" not in turns[2].text
    assert not any(turn.verdict == "wrong" or turn.solved for turn in turns)
    assert [attempt.outcome for attempt in tutor.state.finished] == ["coached"]
    assert not tutor.state.finished[0].alone


def test_agreeing_with_the_model_is_no_verdict(model):
    model.says(RIGHT)
    tutor = stuck_on()
    turns = [tutor.say(line) for line in ("48 - 13 = 35", "35 / 5 = 7", "7", "yes")]
    assert not any(turn.solved or "model" in turn.text for turn in turns)


@pytest.mark.skipif(not CORPUS, reason="needs TUTOROS_CORPUS")
def test_a_server_that_spoils_one_set_up_in_five_changes_no_verdict(model):
    rows = map(json.loads, (Path(CORPUS) / "stories.jsonl").read_text("utf-8").splitlines())
    chance, usual, hinted = Random(5), model.conduct, 0
    for row in [row for row in rows if row["working"]][:: 1 if model.provider == "openai" else 10]:

        def replay(call, lines=row["working"]):
            spoilt = [*lines[:-1], lines[-1].partition("=")[0] + chance.choice(["+1", "*2", "-2=x", "=1"])]
            call.answer({"lines": spoilt if chance.random() < 0.2 else lines}) if "story" in call.facts else usual(call)

        model.conduct = replay
        aided, alone = Tutor.for_problem(row["story"]), Tutor.for_problem(row["story"])
        if aided.knows_answer:
            continue
        for tutor in (aided, alone):
            tutor.say("hint", Advice()), tutor.say("hint", Advice())
        hinted += aided.say("hint").trace.reply == "set_up"
        for line in row["working"]:
            assert aided.say(line).verdict != "wrong" or alone.say(line, Advice()).verdict == "wrong", row
        assert not aided.knows_answer
    print(f"Hinted from the model's set-up: {hinted}")
    assert hinted
