import pytest

from tutoros_tui import Tutor

LONG = "5(x + 2) - 3 = 2x + 28"


def talk(tutor, *messages):
    return [tutor.say(message) for message in messages]


def test_each_hint_climbs_one_rung_and_the_fourth_shows_the_step():
    turns = talk(Tutor.for_problem("3x + 5 = 26", policy="guided"), *["hint"] * 4)
    assert [turn.rung for turn in turns] == [1, 2, 3, 4]
    assert [turn.revealed for turn in turns] == [None, None, None, "step"]
    assert "3x = 21" in turns[-1].text


@pytest.mark.parametrize(
    ("policy", "ceiling"),
    [("free", 6), ("guided", 5), ("review", 5), ("practice", 4), ("locked", 3), ("nonsense", 3)],
)
def test_no_reply_passes_the_ceiling_of_its_policy(policy, ceiling):
    turns = talk(Tutor.for_problem(LONG, policy=policy), *["hint", "idk"] * 6)
    assert {turn.trace.ceiling for turn in turns} == {ceiling}
    assert max(turn.trace.level for turn in turns) <= ceiling


def test_the_last_step_is_never_shown_as_a_hint():
    turns = talk(Tutor.for_problem("3x = 21"), *["hint"] * 7)
    assert not any(turn.revealed or "x = 7" in turn.text for turn in turns)


def test_asking_for_the_answer_climbs_nothing_but_counts_as_help():
    tutor = Tutor.for_problem("3x + 5 = 26")
    assert [turn.rung for turn in talk(tutor, "just tell me", "just tell me")] == [0, 0]
    tutor.say("x = 7")
    assert not tutor.state.finished[0].alone


def test_the_gate_opens_after_three_replies_and_two_checks():
    tutor = Tutor.for_problem(LONG)
    talk(tutor, "5x + 7 = 2x + 28", "3x + 7 = 28", "ok")
    turn = tutor.say("just tell me")
    assert (turn.revealed, turn.solved) == ("answer", False)
    assert "x = 7" in turn.text
    assert turn.problem not in (None, tutor.state.finished[0].problem)
    assert tutor.state.finished[0].outcome == "revealed"


def test_an_early_demand_adds_a_check():
    tutor = Tutor.for_problem(LONG)
    talk(tutor, "just tell me", "5x + 7 = 2x + 28", "3x + 7 = 28")
    assert tutor.say("just tell me").revealed is None


@pytest.mark.parametrize("opening", ["let me do it", "this is my homework, can I have a hint"])
def test_what_the_learner_says_can_lower_the_ceiling(opening):
    tutor = Tutor.for_problem(LONG)
    talk(tutor, opening, "5x + 7 = 2x + 28", "3x + 7 = 28", "3x = 21")
    assert tutor.say("just tell me").revealed is None


def test_a_teacher_override_has_no_gate():
    assert Tutor.for_problem(LONG, policy="teacher_override").say("just tell me").revealed == "answer"


def test_rungs_above_the_ceiling_are_shown_closed():
    tutor = Tutor.for_problem(LONG, policy="practice")
    tutor.say("hint")
    assert [rung.status for rung in tutor.view.ladder] == ["used", "next", "open", "closed"]


def test_a_learner_who_stays_stuck_is_flagged_and_let_out():
    tutor = Tutor.for_lesson("two-step-equations")
    for _ in range(150):
        if tutor.say("idk").problem is None:
            break
    assert tutor.problem is None
    assert any(attempt.flagged for attempt in tutor.state.finished)


def test_racing_through_hints_is_met_with_a_request_for_working():
    tutor = Tutor.for_problem(LONG)
    assert talk(tutor, *["hint"] * 5)[-1].trace.rule == "racing-through-hints"
    tutor.say("x = 7")
    assert tutor.state.finished[0].guessed


def test_counting_through_answers_is_met_with_a_request_for_working():
    turns = talk(Tutor.for_problem("3x + 5 = 26"), "x = 1", "x = 2", "x = 3")
    assert turns[-1].trace.rule == "counting-through-answers"


def test_a_learner_who_named_the_move_is_helped_to_write_it():
    turn = talk(Tutor.for_problem("3x + 5 = 26"), "subtract 5", "hint")[-1]
    assert (turn.trace.learner, turn.rung, "□" in turn.text) == ("ready", 3, True)
