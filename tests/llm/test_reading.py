import pytest

from tutoros_tui import Tutor

PROBLEM = "3x + 5 = 20"


def reading(model, message, problem=PROBLEM, **label):
    model.behave("{}", **label)
    tutor = Tutor.for_problem(problem)
    turn = tutor.say(message)
    assert "replies" not in model.requests[0]["body"]["messages"][-1]["content"], "the rules placed this message"
    return tutor, turn


def test_a_message_that_the_rules_missed_is_labelled_and_answered(model):
    _, turn = reading(model, "my noggin has turned to porridge", intent="confused")
    assert (turn.intent, turn.rung) == ("confused", 1)


def test_a_line_in_loose_words_is_judged_by_the_kernel(model):
    tutor, turn = reading(model, "three of them wee beasties together weigh fifteen", intent="line", maths="3x = 15")
    assert turn.verdict == "progress" and tutor.state.work.accepted == ("3x = 15",)


def test_a_move_in_loose_words_is_judged_by_the_kernel(model):
    _, turn = reading(model, "each pan shall forfeit and lose 5 marbles", intent="move", operation="-", maths="5")
    assert (turn.intent, turn.verdict) == ("move", "progress")


@pytest.mark.parametrize(
    ("message", "label"),
    [
        ("purple monkey dishwasher", {"intent": "line", "maths": "x = 5"}),
        ("that 5 looks lonely sitting yonder", {"intent": "line", "maths": "x = 5"}),
        ("that 5 looks lonely sitting yonder", {"intent": "move", "operation": "-", "maths": "5"}),
        ("three of them wee beasties together weigh fourteen", {"intent": "line", "maths": "3x = 15"}),
        ("three of them wee beasties together weigh fourteen", {"intent": "line", "maths": "3x = 14"}),
        ("three wee beasties cannot weigh fifteen", {"intent": "line", "maths": "3x = 15"}),
        ("fifteen beasties and three goblins yonder", {"intent": "line", "maths": "x = 15/3"}),
        ("purple monkey dishwasher", {"intent": "wants_answer"}),
        ("purple monkey dishwasher", {"intent": "skip"}),
    ],
)
def test_a_reading_never_solves_for_the_learner_or_counts_against_them(model, message, label):
    tutor, turn = reading(model, message, **label)
    assert turn.intent in ("unclear", "chat") and turn.verdict is None
    assert not tutor.state.work.lines and not tutor.state.work.slips and not tutor.state.finished


def test_a_reading_cannot_supply_a_missing_minus_sign(model):
    _, turn = reading(model, "the wee beastie weighs 4 stone yonder", "3x + 5 = -7", intent="line", maths="x = -4")
    assert turn.verdict is None


def test_a_concern_that_only_the_model_saw_is_not_kept_and_not_called_unsent(model):
    tutor, turn = reading(model, "purple monkey dishwasher", intent="concern")
    assert turn.intent == "concern" and "adult" in turn.text and "sent" not in turn.text
    tutor.say("hint")
    assert "monkey" not in str(tutor.state) + str(tutor.traces) and len(model.requests) == 1
