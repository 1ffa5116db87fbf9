import pytest

from tutoros_tui import Tutor
from tutoros_tui.curriculum.problem import Part
from tutoros_tui.kernel.goals import goal_of, hearing_of
from tutoros_tui.language.meaning import Hearing
from tutoros_tui.language.understand import understand
from tutoros_tui.maths.goals.specs import Quantity, Stepping


def after(problem, *messages):
    tutor = Tutor.for_problem(problem)
    return tutor, [tutor.say(message) for message in messages][-1]


@pytest.mark.parametrize("message", ["[/]", "3x + = 20", "9^9^9", "3x = 15\n" * 200, "", "   ", "\x1b[2J"])
def test_bad_input_costs_nothing(message):
    tutor, turn = after("3x + 5 = 20", message)
    assert turn.move == "clarify"
    tutor.say("x = 5")
    assert tutor.state.finished[0].alone


@pytest.mark.parametrize(
    ("message", "finding", "verdict"),
    [
        ("subtract 5", "move_right", "progress"),
        ("divide by 3", "move_awkward", "progress"),
        ("add 5", "move_unhelpful", "detour"),
        ("subtract 20", "move_unhelpful", "detour"),
        ("subtract 5 from the left side only", "move_one_side", "wrong"),
        ("-5", "move_right", "progress"),
        ("move the 5 over", "move_right", "progress"),
    ],
)
def test_a_move_is_worked_out_against_the_line_and_the_learner_writes_the_result(message, finding, verdict):
    tutor, turn = after("3x + 5 = 26", message)
    assert (turn.trace.finding, turn.verdict) == (finding, verdict)
    assert tutor.state.work.lines == ()
    assert "21" not in turn.text


def test_the_wrong_inverse_is_shown_what_it_gives():
    assert "3x + 10 = 31" in after("3x + 5 = 26", "add 5")[1].text


def test_saying_what_a_term_does_answers_the_hint_and_is_no_wrong_move():
    assert after("3x + 5 = 26", "hint", "adding 5")[1].trace.finding == "agreed"


def test_explaining_a_slip_is_not_marked_again():
    tutor, turn = after("3x + 5 = 26", "3x = 31", "26 + 5")
    assert turn.verdict is None
    assert len(tutor.state.work.lines) == 1


def test_a_smaller_question_is_judged_and_asked_again_when_missed():
    tutor, _ = after("3x + 5 = 26", "idk")
    question = tutor.state.work.help.question
    missed = tutor.say("100")
    assert (missed.verdict, missed.text.endswith(question.ask)) == ("wrong", True)
    assert tutor.state.work.lines == ()
    assert tutor.say(question.answer).trace.finding == "check_right"


def test_a_right_line_overrides_the_smaller_question():
    assert after("3x + 5 = 26", "idk", "3x = 21")[1].verdict == "progress"


def test_a_right_answer_with_a_wrong_reason_is_confirmed_but_not_alone():
    tutor, turn = after("3x + 5 = 20", "x = 5 because 20/4 = 5")
    assert turn.solved
    assert not tutor.state.finished[0].alone
    assert after("3x + 5 = 20", "x = 5 because 15/3 = 5")[0].state.finished[0].alone


def test_a_disputed_line_can_be_flagged_for_the_teacher():
    tutor, _ = after("3x + 5 = 20", "3x = 25", "you're wrong", "yes")
    assert tutor.state.work.flagged
    assert tutor.state.work.lines[0].disputed


def test_a_worrying_message_is_not_kept(tmp_path):
    tutor = Tutor.for_problem("3x + 5 = 20", data_dir=tmp_path)
    tutor.say("3x = 15")
    turn = tutor.say("i want to kill myself")
    assert (turn.intent, turn.verdict, turn.trace.message) == ("concern", None, "")
    assert not any(b"myself" in path.read_bytes() for path in tmp_path.rglob("*.json"))


def test_a_twin_is_worked_on_other_numbers():
    tutor, turn = after("3x + 5 = 20", "show me an example")
    lines = [line.text for line in tutor.view.board.example.lines]
    assert len(lines) == 3
    assert not {"3x + 5 = 20", "3x = 15", "x = 5"} & set(lines)
    assert turn.problem == "3x + 5 = 20"


def test_the_tone_changes_the_words_and_nothing_else():
    def run(tone):
        tutor = Tutor.for_problem("3x + 5 = 20", tone=tone)
        return [tutor.say(message) for message in ("ok", "subtract 5", "3x = 15")]

    curious, coach, examiner = map(run, ("curious", "coach", "examiner"))
    assert len({turns[0].text for turns in (curious, coach, examiner)}) == 3
    assert [turn.trace for turn in curious] == [turn.trace for turn in coach] == [turn.trace for turn in examiner]


def test_the_same_messages_get_the_same_replies():
    def run():
        tutor = Tutor.for_lesson("two-step-equations", seed=3)
        return [tutor.say(message).text for message in ("example", "idk", "skip", "skip", "example")]

    assert run() == run()


def test_a_move_told_afterwards_explains_the_wrong_line():
    _, turn = after("3x + 5 = 26", "3x = 31", "i added 5")
    assert (turn.verdict, turn.trace.reply) == (None, "test_their_line")


def test_a_move_on_one_side_can_be_finished_on_the_other():
    assert after("3x + 5 = 26", "take 5 off the 26", "and the other side too")[1].trace.finding == "move_right"


@pytest.mark.parametrize(("problem", "finding"), [("-2x > 4", "move_right"), ("2x > -4", "move_unhelpful")])
def test_turning_the_sign_is_right_only_when_the_step_turns_it(problem, finding):
    assert after(problem, "flip the sign")[1].trace.finding == finding


def test_yes_to_an_offered_hint_gives_it():
    assert after("3x + 5 = 26", "nhw", "yes")[1].rung == 1


@pytest.mark.parametrize("guess", ["a", "zero", "0", "idk"])
def test_the_opening_guess_is_never_marked(guess):
    tutor = Tutor.for_lesson("net-force")
    assert tutor.say(guess).verdict is None
    assert tutor.state.work.lines == ()


def test_the_opening_guess_is_revisited_at_the_end():
    tutor = Tutor.for_lesson("net-force")
    turns = [tutor.say(message) for message in ("a", "skip", "skip", "skip")]
    assert tutor.state.guess.options[0] in turns[-1].text


def test_a_piece_of_the_line_answers_the_hint_about_that_piece():
    tutor, turn = after("3x + 5 + 4x + 6", "hint", "7x")
    assert (turn.verdict, tutor.state.work.lines) == (None, ())


def test_multiplying_by_the_unknown_is_not_called_allowed():
    assert "allowed" not in after("2x = x + 6", "times by x")[1].text


@pytest.mark.parametrize(
    ("message", "verdict"),
    [("3x = 12", "progress"), ("3x + 5 = 17", "solved"), ("x = 4", "aside"), ("3x = 51", "wrong")],
)
def test_a_letter_has_the_value_that_the_question_gives_it(message, verdict):
    wanted = Quantity("3 × 4 + 5", steps=(Stepping("Lots of x.", answer="3 × 4"), Stepping("The rest.")))
    goal = goal_of(Part(wanted, "Find the value of 3x + 5 when x = 4."))
    assert goal.judge(understand(message, hearing_of(goal)).offer).verdict == verdict


@pytest.mark.parametrize(
    ("message", "maths"),
    [("4 weeks", "4"), ("t = 7 minutes", "t = 7"), ("7 minutes?", "7"), ("5 m", "5"), ("give me 2 minutes", "")],
)
def test_the_nouns_of_a_story_only_name_what_is_counted(message, maths):
    hearing = Hearing(frozenset("t"), story="A rope of 20 m is cut in 3 minutes. How many weeks will it last?")
    assert understand(message, hearing).maths.rstrip("?") == maths


def test_an_equation_is_always_judged_and_never_taken_for_an_explanation():
    assert after("x + 56 = 100", "x = 156", "56 = x + 100", "x = 100")[1].verdict == "wrong"


def test_adding_the_sides_is_not_confirmed_where_their_squares_are_added():
    assert Tutor.for_lesson("pythagoras").say("add the sides").verdict is None


def test_the_question_about_a_slip_waits_until_help_is_asked_for():
    tutor = Tutor.for_lesson("two-step-equations")
    turns = [tutor.say(message) for message in ("x = 5", "4x = 22", "hint")]
    assert [turn.trace.reply for turn in turns[1:]] == ["point_out", "ask_about_mistake"]


def test_the_line_typed_again_is_no_missed_answer_to_a_smaller_question():
    assert after("3/6 + 2/6", "idk", "3/6+2/6")[1].verdict == "unchanged"


def test_a_number_after_a_move_on_a_sum_is_the_answer():
    assert after("24 ÷ 4 * 2", "multiply first", "12")[1].solved


def test_saying_it_again_on_a_new_problem_leaves_out_the_old_answer():
    tutor = Tutor.for_lesson("two-step-equations")
    tutor.say("x = 5")
    text = tutor.say("what?").text
    assert "4x + 3 = 19" in text
    assert "x = 5" not in text


@pytest.mark.parametrize(("problem", "verdict"), [("2x + 1 = 2x + 5", "solved"), ("2x + 1 = 5", None)])
def test_calling_it_impossible_is_an_answer_only_where_it_is_true(problem, verdict):
    assert after(problem, "its impossible")[1].verdict == verdict


def test_personal_talk_that_is_not_understood_points_to_an_adult():
    assert "adult" in after("2x = 4", "my goldfish went to live on a farm")[1].text
    assert "adult" not in after("2x = 4", "who won the football yesterday")[1].text


@pytest.mark.parametrize(
    ("message", "alone"),
    [("x=4 since 6x=38", False), ("x=4 because i guessed", False), ("x=4 since 6x=24", True), ("i guess 4", True)],
)
def test_a_false_reason_or_an_owned_guess_is_not_done_alone(message, alone):
    tutor, turn = after("6x + 7 = 31", message)
    assert (turn.solved, tutor.state.finished[0].alone) == (True, alone)


@pytest.mark.parametrize("stall", ["hang on", "what?"])
def test_the_opening_guess_stays_open_while_the_learner_thinks(stall):
    tutor = Tutor.for_lesson("forces-and-motion")
    assert [tutor.say(message).verdict for message in (stall, "b")] == [None, None]
    assert tutor.state.guess.made


def test_a_move_that_the_learner_never_made_is_not_put_down_to_them():
    assert "both sides" not in after("5 - x = 8", "5 - 8 = x")[1].text


@pytest.mark.parametrize(("problem", "message"), [("7x - 4 = 38", "add 4"), ("3x = 10", "x = 3.33")])
def test_a_message_that_is_repeated_gets_a_new_reply_each_time(problem, message):
    tutor = Tutor.for_problem(problem)
    assert len({tutor.say(message).text for _ in range(4)}) == 4


def test_an_answer_that_is_insisted_on_is_tested():
    assert "150" in after("5x = 35", "x = 30", "im sure its 30")[1].text


def test_the_gate_is_shut_while_a_wrong_line_stands():
    assert after("7x - 4 = 38", "7x = 38 + 4", "7x = 42", "x = 5", "reveal answer")[1].revealed is None


def test_a_second_confusion_climbs_one_rung_and_no_more():
    tutor = Tutor.for_lesson("percent-of", seed=4)
    tutor.say("I know this")
    assert [tutor.say("idk").rung for _ in range(2)] == [1, 2]


def test_a_line_that_is_true_of_a_later_part_is_not_marked():
    tutor = Tutor.for_lesson("parallel-lines", seed=11)
    while not tutor.state.work.problem.parts[-1].maths:
        tutor.say("skip")
    assert tutor.say(tutor.state.work.problem.parts[1].maths).trace.finding == "ahead"


def test_a_mixed_number_may_be_said_in_words():
    assert after("2x = 5", "x=2 and a half")[1].solved


def test_a_learner_who_comes_back_to_a_line_is_not_shown_the_same_step_again():
    tutor, shown = Tutor.for_problem("3x + 5 = 20"), []
    for message in [*["hint"] * 4, "3x + 5 = 20", *["hint"] * 4]:
        shown += [tutor.say(message).revealed]
    assert shown.count("step") == 1


@pytest.mark.parametrize(
    ("lesson", "skips", "mislabelled", "right"),
    [
        ("percent-change", 0, "$48 off", "$48"),
        ("unit-rates", 0, "$12 each", "$12 altogether"),
        ("unit-rates", 1, "7 buns per hour", "7 buns per minute"),
    ],
)
def test_the_right_number_called_something_else_is_questioned(lesson, skips, mislabelled, right):
    tutor = Tutor.for_lesson(lesson, seed=11)
    for _ in range(skips):
        tutor.say("skip")
    assert [tutor.say(message).verdict for message in (mislabelled, right)] == [None, "solved"]


def test_a_fraction_in_small_digits_is_read():
    assert after("3/4 + 5/6", "1⁷⁄₁₂")[1].solved
