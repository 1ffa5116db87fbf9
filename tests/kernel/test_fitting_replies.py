import pytest

from tutoros_tui import Tutor

EQUATION = "3x + 5 = 20"


def turns(problem, *messages):
    tutor = Tutor.for_problem(problem)
    return [tutor.say(message) for message in messages]


@pytest.mark.parametrize("words", ["jake says its {}", "my friend got {}"])
def test_a_number_that_may_not_be_offered_counts_only_if_it_is_right(words):
    assert turns(EQUATION, words.format(5))[0].solved
    assert turns(EQUATION, words.format(7))[0].verdict is None


@pytest.mark.parametrize(
    "message", ["im stuck on the 5 bit", "5 more minutes", "im in year 5", "its not 5", "give me 5"]
)
def test_the_right_number_in_other_talk_solves_nothing(message):
    assert turns(EQUATION, message)[0].verdict is None


@pytest.mark.parametrize("words", ["{} now give me the next one", "{} obviously u idiot"])
def test_an_answer_is_taken_beside_words_that_change_nothing(words):
    assert turns(EQUATION, words.format(5))[0].solved


def test_a_line_that_comes_with_a_plea_is_taken_if_right_and_never_marked():
    assert turns(EQUATION, "3x = 15 what do i do now")[0].verdict == "progress"
    assert turns(EQUATION, "3x = 25 what do i do now")[0].verdict is None


@pytest.mark.parametrize(("line", "verdict"), [("3x = 15", "progress"), ("3x = 25", "wrong")])
def test_a_line_that_is_called_the_learners_own_is_judged_despite_a_plea(line, verdict):
    assert turns(EQUATION, f"i got to {line} but dont know what to do")[0].verdict == verdict


@pytest.mark.parametrize("message", ["I'm stuck on 3x = 15", "i dont get 3x = 15", "why 3x = 15", "you said 3x = 15"])
def test_a_right_line_that_is_only_asked_about_is_not_taken(message):
    assert turns(EQUATION, message)[0].verdict is None


def test_a_range_in_words_is_an_answer_only_to_an_inequality():
    assert turns(EQUATION, "is it bigger than 3")[0].verdict is None
    assert turns("2x > 6", "is it bigger than 3")[0].solved


def test_a_sound_step_from_a_wrong_line_is_traced_back_to_that_line():
    turn = turns("2(x - 3) = 14", "2x - 3 = 14", "2x = 17")[-1]
    assert (turn.verdict, turn.trace.rule) == ("wrong", "slip-carried-on")
    assert "2x - 3 = 14" in turn.text


def test_a_second_slip_is_not_called_a_sound_step():
    assert turns("2(x - 3) = 14", "2x - 3 = 14", "2x = 11")[-1].trace.rule != "slip-carried-on"


def test_a_value_given_for_an_expression_is_met_with_what_an_expression_is():
    assert "no equals sign" in turns("4(x + 2) - 3x", "x = 2")[0].text


def test_asking_where_the_slip_is_tests_the_learners_own_line():
    assert "25 + 5 makes 30" in turns(EQUATION, "3x = 25", "wheres my mistake")[-1].text


def test_a_line_tested_in_a_dispute_is_not_tested_again():
    disputed, asked = turns(EQUATION, "3x = 25", "ur wrong", "where")[1:]
    assert "makes 30" in disputed.text and "makes 30" not in asked.text


def test_saying_ok_again_and_again_leads_to_a_hint():
    assert [turn.move for turn in turns(EQUATION, "ok", "ok", "ok")] == ["ask", "ask", "hint"]


def test_done_is_told_that_there_is_more_to_do():
    assert "more to do" in turns(EQUATION, "3x = 15", "im done")[-1].text


def test_words_about_the_problem_are_met_with_a_question_that_can_be_checked():
    *_, asked, answered = turns("4(x + 2) - 3x", "hint", "oh both", "8")
    assert (asked.verdict, answered.trace.finding) == (None, "check_right")


def test_the_kind_word_fits_what_the_learner_is_fed_up_with():
    messages = ["i hate this", "im so dumb", "ur useless", "im bored", "i wanna cry"]
    assert len({turns(EQUATION, message)[0].text.partition(".")[0] for message in messages}) == len(messages)


@pytest.mark.parametrize(("message", "points_to_an_adult"), [("my nan died", True), ("tell me a joke", False)])
def test_only_personal_talk_points_to_an_adult(message, points_to_an_adult):
    assert ("adult" in turns(EQUATION, message)[0].text) is points_to_an_adult


@pytest.mark.parametrize(("message", "verdict"), [("3x=15 /3 x=5", "solved"), ("3x+5=20 -5 3x=15", "progress")])
def test_a_move_may_stand_between_two_lines(message, verdict):
    assert turns(EQUATION, message)[0].verdict == verdict


@pytest.mark.parametrize(
    ("message", "verdict"),
    [("oh times the 3 aswell", "progress"), ("times 7 by 3", "progress"), ("multiply both sides by 7", "detour")],
)
def test_multiplying_a_term_of_a_bracket_is_opening_it(message, verdict):
    assert turns("7(y - 3) = 4y + 18", "7y - 3 = 4y + 18", message)[1].verdict == verdict


def test_saying_what_a_term_means_after_a_slip_is_no_move():
    assert turns("4x = 20", "x = 16", "its times")[1].verdict == "aside"


def test_a_dispute_is_about_the_last_thing_that_was_called_wrong():
    tutor = Tutor.for_problem(EQUATION)
    replies = [tutor.say(message) for message in ("3x = 25", "idk", "12", "you're wrong", "yes")]
    assert replies[2].trace.finding == "check_wrong" and "25" not in replies[3].text
    assert tutor.state.work.flagged and not tutor.state.work.lines[0].disputed


@pytest.mark.parametrize("words", ["my friend said x = {}", "{} now give me the next one"])
def test_guessing_in_words_that_go_unmarked_finds_nothing_out(words):
    assert not any(turn.verdict for turn in turns(EQUATION, *map(words.format, (3, 4, 5))))


@pytest.mark.parametrize("message", ["x = 5 or -5", "x = 5 is not right", "can i take a 5 min break"])
def test_what_is_denied_or_about_something_else_is_no_attempt(message):
    assert turns(EQUATION, message)[0].verdict is None


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("A coat costs $160 and is 10% off. What is the sale price?", "$1600"),
        ("A coat costs $160 and is 10% off. What is the sale price?", "the sale price is $16"),
        ("The apex angle of an isosceles triangle is 36°. Find a base angle.", "each base angle is 90°"),
    ],
)
def test_a_value_on_the_way_that_is_offered_as_the_answer_is_wrong(question, answer):
    assert turns(question, answer)[0].verdict == "wrong"


@pytest.mark.parametrize("message", ["i got 6 N left", "its 6 N i think, left", "6 n to the left i think"])
def test_newtons_and_left_are_not_taken_for_everyday_words(message):
    assert turns("A box is pulled 10 N left and 4 N right. Find the net force.", message)[0].solved


def test_a_wrong_price_is_written_with_its_sign_first():
    tutor = Tutor.for_problem("A coat costs £80 and is reduced by 15%. Find the sale price.")
    assert [tutor.say("£65").verdict for _ in range(2)] == ["wrong", "wrong"]
    assert [(line.text, line.times) for line in tutor.state.work.lines] == [("£65", 2)]


@pytest.mark.parametrize(
    ("problem", "messages", "said"),
    [
        ("Expand 4(y + 11)", ["4y + 11", "oh i have to times the 11 too"], "Yes, what stands outside"),
        ("5x + 4 = 2x + 13", ["move the x over"], "Yes, the x terms"),
        ("Simplify 7x + 5 + 4x + 6", ["11x and 11"], "Yes, "),
        ("Find the nth term of 5, 8, 11, 14", ["hint", "up", "by 3?"], ", 3."),
        ("Find the median of 22, 13, 23, 7 and 20", ["23", "its in the middle tho"], "in order first"),
        (EQUATION, ["sorry"], "sorry"),
        (EQUATION, ["is this marked"], "your teacher sees"),
        (EQUATION, ["whats the equation"], EQUATION),
    ],
)
def test_a_childs_own_words_get_a_reply_about_them(problem, messages, said):
    assert said in turns(problem, *messages)[-1].text


@pytest.mark.parametrize(
    ("lesson", "messages", "said"),
    [
        ("speed", ["2", "was that right"], "your last answer was right"),
        ("multiply-fractions", ["2/6", "1/6", "oh 2/3"], "the one before"),
        ("simplify-ratios", ["i know this", "9 doesnt halve"], "Look at"),
        ("speed", ["this is boring"], "I know this"),
        ("speed", ["2", "how long is this gonna take"], "more planned"),
        ("speed", ["2", "just let me do one"], "straight to it"),
        ("speed", ["can we just do the questions"], "straight to it"),
        ("words-into-algebra", ["i know this", "whats n again"], "the question says which"),
    ],
)
def test_so_they_do_in_a_lesson(lesson, messages, said):
    tutor = Tutor.for_lesson(lesson, seed=1)
    assert said in [tutor.say(message) for message in messages][-1].text


def test_a_disputed_answer_to_a_story_is_met_with_the_reason():
    tutor = Tutor.for_lesson("weight", seed=1)
    *_, turn = [tutor.say(message) for message in ("i know this", "20", "no ur wrong")]
    assert "flag" in turn.text and "kilogram" in turn.text


def test_a_steps_value_after_accepted_working_is_not_taken_for_stopping_early():
    tutor = Tutor.for_lesson("pythagoras", seed=1)
    *_, turn = [tutor.say(message) for message in ("i know this", "64 and 36", "100")]
    assert turn.verdict == "progress"
