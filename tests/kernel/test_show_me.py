import pytest

from tutoros_tui import Tutor
from tutoros_tui.kernel.expecting import is_right
from tutoros_tui.kernel.goals import goal_of
from tutoros_tui.kernel.guard import MAX_WORDS, word_count
from tutoros_tui.maths.step import Expects
from tutoros_tui.maths.syntax.numbers import numbers_in_order

MODELS = ["pythagoras", "add-subtract-fractions", "two-step-equations"]
SAME_SIZE = Expects(("no", "different"), ("yes", "same"))
AREA = Expects(("25",), ("10",))
UNDO = Expects(("subtract 5",), ("add 5",))


def opened(lesson, *said, **keywords):
    tutor = Tutor.for_lesson(lesson, **keywords)
    if tutor.state.guess:
        tutor.say("b")
    for message in said:
        tutor.say(message)
    return tutor


@pytest.mark.parametrize(
    ("expects", "right", "wrong", "unheard"),
    [
        (SAME_SIZE, ["nah", "diffrent", "they are different", "not the same"], ["ya", "equal"], ["no idea", "3"]),
        (AREA, ["twenty five", "9 + 16 = 25", "its 25 squares", "25 cm2"], ["24", "ten"], ["not 25", "ok"]),
        (UNDO, ["take five away", "subtrct 5", "minus 5"], ["plus 5", "dont subtract 5"], ["hint", "subtract"]),
        (Expects(("1/2",), ("2/4",)), ["0.5"], ["2/4", "1/3"], ["what is a half"]),
        (Expects(("3x = 15",)), ["15 = 3x"], ["x = 5", "3x = 25"], ["why"]),
        (Expects(("10(n + 1)",)), ["10(n+1)", "(n + 1) × 10"], ["10n + 1"], []),
        (Expects(("10(n + 1)",), ("10n + 1",)), ["10(n+1)"], ["10n+1"], []),
        (Expects(("n/10",)), ["n / 10", "n ÷ 10"], ["n^10", "n*10"], []),
        (Expects(("x ≤ 3",)), ["x≤3", "x <= 3"], ["x ≥ 3"], []),
        (Expects(("(2, 5)",)), ["2, 5", "(2,5)"], ["(5, 2)"], []),
        (Expects(("x",), ("y",)), ["its x", "It’s x", "I think x"], ["I think y", "um is it y?"], ["not x"]),
    ],
)
def test_replies_are_heard(expects, right, wrong, unheard):
    heard = {reply: is_right(reply, expects) for reply in (*right, *wrong, *unheard)}
    assert heard == dict.fromkeys(right, True) | dict.fromkeys(wrong, False) | dict.fromkeys(unheard)


@pytest.mark.parametrize("lesson", MODELS)
def test_enter_goes_through_every_page_to_an_untouched_problem(lesson):
    tutor = opened(lesson)
    problem, headings = tutor.problem, []
    while tutor.state.page:
        headings.append(tutor.view.board.heading)
        assert word_count(tutor.say("").text) < MAX_WORDS
    assert list(dict.fromkeys(headings))[-3:] == ["Key idea", "Worked example", "Finish this one"]
    assert (tutor.problem, tutor.state.work.is_touched) == (problem, False)


@pytest.mark.parametrize("lesson", MODELS)
def test_right_answers_get_a_yes_all_the_way(lesson):
    tutor = opened(lesson)
    while page := tutor.state.page:
        if page.is_open:
            lines = tuple(line.text for line in page.lines)
            answer = goal_of(page.part, lines).steps[0].line if page.part else page.expects.right[0]
            assert tutor.say(answer).text.startswith("Yes")
        else:
            tutor.say("ok")
    assert not tutor.state.work.is_touched


def test_a_wrong_answer_gets_a_hint_then_the_answer_and_is_never_marked():
    tutor = opened("two-step-equations", "no", "1")
    assert "two equal piles" in tutor.say("5").text
    turn = tutor.say("x = 4")
    assert (turn.verdict, tutor.state.page.place, tutor.state.work.is_touched) == (None, 3, False)
    assert "x = 3" in turn.text


@pytest.mark.parametrize("enters", range(9))
def test_a_right_line_is_judged_whatever_page_is_showing(enters):
    tutor = opened("two-step-equations", *[""] * enters)
    assert tutor.state.page
    assert (tutor.say("3x = 15").verdict, tutor.state.page) == ("progress", None)


@pytest.mark.parametrize("guess", ["70", "about 60 m", "14", "less"])
def test_a_guess_is_never_marked(guess):
    tutor = Tutor.for_lesson("pythagoras")
    assert (tutor.say(guess).verdict, tutor.state.work.is_touched, tutor.state.page.place) == (None, False, 0)


def test_being_taught_later_comes_back_to_the_line(tmp_path):
    opened("two-step-equations", "I know this", "3x = 15", "teach me", "no", data_dir=tmp_path)
    tutor = Tutor.for_lesson("two-step-equations", data_dir=tmp_path)
    assert tutor.view.board.heading == "Show Me, 2 of 4"
    assert "3x = 15" in tutor.say("I know this").text
    assert tutor.say("x = 5").solved
    assert not tutor.state.finished[0].alone


def test_the_key_idea_goes_above_the_working():
    tutor = opened("pythagoras", "I know this", "64 + 36 = 100", "key idea")
    assert [line.text for line in tutor.view.board.example.lines] == ["a² + b² = c²"]
    assert tutor.view.board.lines


def test_a_learners_own_problem_is_taught_from_a_twin():
    tutor = Tutor.for_problem("5x - 2 = 18")
    tutor.say("teach me")
    assert tutor.view.board.heading == "Worked example"
    assert tutor.view.board.lines[0].text != tutor.problem


def test_harder_and_easier_change_the_form_and_are_no_help():
    tutor = opened("two-step-equations", "I know this", "harder")
    assert tutor.state.work.problem.form == "turned-round"
    tutor.say("easier")
    assert (tutor.state.work.problem.form, tutor.state.finished) == ("subtract", ())
    tutor.say(goal_of(tutor.state.work.part).steps[-1].line)
    assert tutor.state.finished[0].alone


def test_asking_for_harder_hides_no_wrong_line():
    assert opened("two-step-equations", "3x = 25", "harder").state.finished[0].wrong_lines == 1


def test_a_worked_example_fills_in_its_layout():
    tutor, results = opened("long-division"), []
    while tutor.state.page:
        if tutor.state.page.kind == "worked":
            results.append(tutor.view.board.figure["result"])
        tutor.say("")
    assert results[0] == "?" and results[-1].isdigit() and len(set(results)) == len(results) > 2


def on_page(kind, lesson, *said):
    tutor = opened(lesson, seed=3)
    while tutor.state.page.kind != kind:
        tutor.say("")
    for message in said:
        tutor.say(message)
    return tutor


def test_a_hints_own_question_is_heard_even_when_its_answer_is_the_opposite():
    tutor = opened("factors-and-multiples", "no", "4", "12")
    assert tutor.say("yes").text.endswith("go into it?")
    assert tutor.say("yes").text == "Yes. Is 9 prime?"
    assert tutor.say("no").text.startswith("Yes, you're right.")


def test_a_hint_that_was_asked_for_costs_no_try():
    tutor = opened("area", "i dont get it")
    assert "= 8" not in tutor.say("6").text
    assert "= 8" in tutor.say("12").text


@pytest.mark.parametrize(
    ("lesson", "said", "verdict"),
    [
        ("perimeter", ["3 and 4 is 7 then add 5 is 12"], "Yes"),
        ("perimeter", ["12 zzz"], "Yes"),
        ("perimeter", ["i worked it out on paper and it came to 60"], "Not quite"),
        ("perimeter", ["is it 12 or 60"], "It is one of those two"),
        ("coordinates", ["1 across 2 up"], "Yes"),
        ("coordinates", ["2 and 1"], "Not quite"),
        ("negative-numbers", ["-3", "4", "the second one"], "Yes"),
        ("negative-numbers", ["-3", "4", "the first one"], "Not quite"),
        ("factors-and-multiples", ["it doesnt fit"], "Yes"),
        ("area-and-volume-units", ["100", "10k"], "Yes"),
        ("long-division", ["2", "18", "6", "3"], "That is part of it"),
    ],
)
def test_an_answer_to_a_frame_is_found_however_it_is_put(lesson, said, verdict):
    tutor = opened(lesson, *said[:-1])
    assert tutor.say(said[-1]).text.startswith(verdict)
    assert not tutor.state.work.is_touched


@pytest.mark.parametrize(
    ("lesson", "said", "reply"),
    [
        ("expand-brackets", ["where did the 10 come from"], "ten lots"),
        ("perimeter", ["12", "7", "theres no number on the top"], "matches the one opposite"),
        ("powers", ["8", "but 4 times 2 is 8"], "is not multiplied in"),
        ("two-step-equations", ["what are the dots"], "Each dot is a weight"),
        ("cones-and-spheres", ["12", "whats the squiggly thing"], "diameter"),
        ("powers-of-ten", ["whats the t"], "tenths"),
        ("slope", ["when will i ever use this"], "Ramps"),
        ("rounding", ["40", "300 but why up if its in the middle"], "People agreed on up"),
    ],
)
def test_a_question_about_a_frame_is_answered_and_turns_no_page(lesson, said, reply):
    tutor = opened(lesson, *said[:-1])
    place = tutor.state.page.place
    assert reply in tutor.say(said[-1]).text
    assert tutor.state.page.place == place


def test_an_answer_that_came_with_a_question_is_not_asked_for_again():
    tutor = opened("rounding", "40", "300 but why up")
    assert tutor.say("ok").text.startswith("Rounding to 1 decimal place")


def test_the_worked_example_judges_a_learner_who_runs_ahead():
    tutor = on_page("worked", "perimeter")
    half_way, whole = (step.line.rpartition("= ")[2] for step in goal_of(tutor.state.page.part).steps)
    assert tutor.say("is it 1000").text.startswith("I get something different")
    assert tutor.say(f"so its {half_way}").text.startswith("That is only a step")
    assert tutor.say(whole).text.startswith("Yes")
    assert not tutor.state.work.is_touched


def test_the_worked_example_says_which_sum_a_number_came_from():
    tutor = on_page("worked", "two-step-equations", "")
    _, added, total = numbers_in_order(tutor.state.page.part.maths)
    assert f"{total} − {added}" in tutor.say(f"where did {total - added} come from").text


def test_the_half_worked_example_says_what_was_wrong():
    tutor = on_page("half", "two-step-equations", "x = 1000")
    assert "left side" in tutor.say("what did i do wrong").text
    assert tutor.state.page.kind == "half"


def test_a_question_about_a_number_is_not_a_wrong_answer():
    tutor = opened("translations", "4")
    assert "jumps" in tutor.say("do i count the 0").text
    assert tutor.say("5").text.startswith("Yes")


def test_a_way_down_is_a_negative_number():
    assert opened("translations", "5").say("3 down").text.startswith("Yes")


def test_a_choice_of_two_is_not_called_wrong_when_one_is_right():
    assert "one of those" in opened("standard-form", "4", "3").say("3? or is it minus 3").text


def test_a_worried_learner_still_hears_whether_they_were_right():
    reply = opened("rates-with-fractions").say("sorry im really bad at fractions. is it 1").text
    assert reply.startswith("Not quite") and "two halves" in reply


def test_a_value_from_the_question_does_not_finish_the_half_worked_example():
    tutor = on_page("half", "rates-with-fractions")
    top, bottom, *_ = numbers_in_order(tutor.state.page.part.prompt)
    assert tutor.say(f"{top * 5}/{bottom * 5}").text.startswith("Not quite")


def test_the_half_worked_example_says_what_a_pair_of_numbers_lacks():
    assert "product that we need" in on_page("half", "factorise-quadratics").say("91 and 2").text
