"""A story that the tutor has not worked out: the learner reads it, and the tutor checks what can be checked."""

import pytest

from tutoros_tui import Tutor, TutorError
from tutoros_tui.figures.kinds import faults
from tutoros_tui.maths.stories.givens import givens_of
from tutoros_tui.maths.stories.kinds import likeliest
from tutoros_tui.maths.stories.set_up import problem_from

SHOP = "A cook has $74 and buys 5 loaves at $5 each, then 4 cartons at $2 each. How much money is left?"
BUSES = "Before lunch, 140 pupils must go on a trip, and no bus may hold over 40 of them. How many buses must go?"
AGES = "An aunt is 36 and her nephew is 8. In how many years will she be 3 times as old as him?"
COATS = "Two coats cost $90 between them, though one was $14 dearer before the sale ended. What did each cost?"


def played(story, *messages, **keywords):
    tutor = Tutor.for_problem(story, **keywords)
    return tutor, [tutor.say(message) for message in messages]


def verdicts(story, *messages, **keywords):
    return [turn.verdict for turn in played(story, *messages, **keywords)[1]]


def test_the_numbers_are_marked_in_digits_or_words_with_their_units():
    story = "Twice a week a van goes twenty-five km,\ncarrying 3/4 of its £1,200 load, up 15% since the 3rd."
    board = played(story)[0].view.board
    assert [board.prompt[slice(*mark)] for mark in board.marks] == ["Twice", "twenty-five km", "3/4", "£1,200", "15%"]
    assert [given.number for given in givens_of(story)] == ["2", "25", "3/4", "1200", "15%"]


def test_sums_are_checked_and_the_end_is_a_test_in_the_story_and_no_mark():
    tutor, turns = played(SHOP, "5*5=25", "4*2=9", "4 x $2 = $8", "74-25-8=41", "that's my answer", "yes")
    assert [turn.verdict for turn in turns[:4]] == ["progress", "wrong", "progress", "progress"]
    assert "41" in turns[4].text and not any(turn.solved for turn in turns)
    assert (tutor.problem, tutor.knows_answer, tutor.view.summary[0].alone) == (None, False, False)


@pytest.mark.parametrize("guess", ["41", "$41", "x = 41", "is it 41", "99"])
def test_a_bare_guess_is_called_neither_right_nor_wrong(guess):
    assert verdicts(SHOP, guess) == ["unsupported"]


def test_a_child_who_cannot_start_is_led_to_a_set_up_of_their_own():
    tutor, turns = played(SHOP, "idk", "how much is left", "hint")
    assert not any("5 ×" in turn.text for turn in turns)
    while "groups" not in tutor.state.chat[-1].text:
        tutor.say("no")
    tutor.say("yes")
    assert "5 loaves" in tutor.view.board.options and not faults(tutor.view.board.figure)
    tutor.say("5 loaves")
    tutor.say("$5")
    assert tutor.problem == "5 × 5"
    assert tutor.say("hint").rung == 1
    assert [tutor.say(line).verdict for line in ("10", "25")] == ["wrong", "progress"]
    tutor.say("another step")
    tutor.say("An amount goes down")
    assert "25" in tutor.view.board.options


@pytest.mark.parametrize("kind", likeliest(""), ids=lambda kind: kind.key)
def test_every_kind_can_be_drawn_and_worked_with_any_place_unknown(kind):
    numbers = ["12", "3", "60", "20"][: len(kind.places)]
    for place in [None] if kind.has_its_own_unknowns else range(len(numbers)):
        filled = ["?" if index == place else number for index, number in enumerate(numbers)]
        assert not faults(kind.diagram(filled))
        assert problem_from(kind.set_up(filled)), kind.set_up(filled)


def test_a_lessons_form_can_be_the_kind():
    story = "A ladder's foot is 6 m from a wall, and it only just reaches a gutter 8 m up. Is it long, and how long?"
    assert verdicts(story, "how long the ladder is", "pythagoras", "a", "6", "8", "14", "10 m")[-2:] == [
        "wrong",
        "progress",
    ]


def test_an_equation_in_any_letter_is_judged_against_itself():
    assert verdicts(AGES, "36+k=3(8+k)", "36+k=24+k", "36+k=24+3k", "k=6") == [
        "progress",
        "wrong",
        "progress",
        "progress",
    ]


def test_a_pair_of_equations_may_come_on_two_lines():
    tutor, turns = played(COATS, "p+q=90", "p-q=14", "2p=100", "2p=104", "p=52", "q=38")
    assert [turn.verdict for turn in turns] == ["progress", "progress", "wrong", "progress", "progress", "progress"]
    assert "38" in tutor.state.work.coaching.result


@pytest.mark.parametrize("change", [["no wait 36+x=3(8+x)"], ["change", "36+x=3(8+x)"], ["36+y=3(8+y)"]])
def test_a_set_up_can_be_changed_at_no_cost(change):
    tutor, turns = played(AGES, "36=3(8+x)", *change)
    assert "wrong" not in [turn.verdict for turn in turns]
    assert tutor.problem.startswith("36 + ")


@pytest.mark.parametrize(
    ("story", "messages", "named"),
    [
        (SHOP, ["5*6=30"], "6"),
        (SHOP, ["5*5=25", "74-25=49", "49"], "4 cartons"),
        (BUSES, ["140/40=3.5", "3.5"], "3.5"),
        ("A rope of 3 m is knotted, oddly, to one of 50 cm. How long might they be?", ["3+50=53"], "50 cm"),
    ],
)
def test_what_looks_odd_is_asked_about_and_not_marked(story, messages, named):
    turn = played(story, *messages)[1][-1]
    assert named in turn.text and turn.text.endswith("?") and turn.verdict != "wrong"


def test_with_a_known_answer_a_wrong_set_up_is_told_from_a_slip():
    tutor, turns = played(SHOP, "5*5=26", "5*5=25", "74-25=49", "that is my answer", "74-25-8=41", answer="$41")
    assert [turn.verdict for turn in turns] == ["wrong", "progress", "progress", "wrong", "solved"]
    assert "set-up" in turns[3].text and "set-up" not in turns[0].text
    assert turns[-1].solved and tutor.knows_answer


def test_a_known_answer_stays_behind_the_gate():
    assert not any("41" in turn.text for turn in played(SHOP, "just tell me", "hint", "hint", answer="41")[1])
    assert played(SHOP, "5*5=25", "4*2=8", "25+8=33", "just tell me", answer="41")[1][-1].revealed == "answer"


@pytest.mark.parametrize(
    "opened", [lambda: played(f"{BUSES} The book says 4."), lambda: played(BUSES, "the book says 4")]
)
def test_the_books_answer_can_come_with_the_question_or_later(opened):
    tutor, _ = opened()
    assert tutor.knows_answer and "book" not in tutor.view.board.prompt
    assert [tutor.say(line).verdict for line in ("140/40=3.5", "4")] == ["progress", "solved"]


def test_a_page_of_questions_is_gone_through_in_order():
    tutor, turns = played("Factorise:\n1. 6x + 9\n2) 4x + 10\n", "3(2x+3)")
    assert turns[0].solved and tutor.problem == "4x + 10"
    tutor, _ = played(f"1. 2x = 8\n2. {SHOP[:30]}\n{SHOP[30:]}", "4")
    assert not tutor.knows_answer and tutor.problem.endswith("left?")


def test_a_story_past_the_limit_is_refused_by_name():
    with pytest.raises(TutorError, match="2000"):
        Tutor.for_problem(SHOP * 30)


def test_coaching_carries_on_where_it_stopped(tmp_path):
    played(AGES, "36+k=3(8+k)", "36+k=24+3k", data_dir=tmp_path)
    assert played(AGES, "k=6", data_dir=tmp_path)[1][0].verdict == "progress"


PLUMBER = "A plumber charges £35 to come out and £22 an hour. The bill was £123. How long did she work?"


def test_a_next_line_may_call_the_unknown_by_another_letter():
    tutor = Tutor.for_problem(PLUMBER)
    turns = [tutor.say(message) for message in ("how long she worked", "a", "35", "22", "?", "123", "22x = 88")]
    assert "35 + 22n = 123" in turns[-2].text
    assert turns[-1].verdict == "progress" and "can't find" not in turns[-1].text


def test_a_vague_reply_to_the_kinds_starts_a_yes_or_no_test():
    tutor = Tutor.for_problem(PLUMBER)
    tutor.say("how long she worked")
    assert "one at a time" in tutor.say("ok").text
    assert "yes or a no" in tutor.say("bananas").text


@pytest.mark.parametrize(
    ("question", "key", "right", "wrong"),
    [
        ("Where is the treasure on the map that Jo drew?", "(2, 3)", "(2, 3)", "(3, 2)"),
        ("What is the ratio of cats to dogs in the picture?", "2:3", "2:3", "3:2"),
        ("Write what the gym costs for n visits, as in the table.", "5n + 20", "20 + 5n", "5, 20"),
        ("Use the graph in your book to find x and y.", "x = 4, y = 2", "y = 2, x = 4", "x = 2, y = 4"),
    ],
)
def test_the_order_and_form_of_a_given_answer_count(question, key, right, wrong):
    assert Tutor.for_problem(question, answer=key).say(right).solved
    assert not Tutor.for_problem(question, answer=key).say(wrong).solved
    told_later = Tutor.for_problem(question)
    told_later.say(f"the book says {key}")
    assert not told_later.say(wrong).solved


def test_a_letter_of_the_question_is_not_taken_for_a_unit():
    tutor = Tutor.for_problem("Write what the gym costs for n visits, when joining is £20 and each visit is £5.")
    assert tutor.say("20 + 5n").verdict == "unsupported"


def test_a_division_of_the_storys_numbers_is_a_set_up_and_no_guess():
    tutor = Tutor.for_problem("A school takes 139 pupils on a trip. Each bus seats 45. How many buses?", answer="4")
    turn = tutor.say("139 / 45")
    assert turn.verdict == "progress" and "139 ÷ 45" in turn.text


def test_a_percent_taken_off_as_on_a_calculator_is_not_called_wrong():
    tutor = Tutor.for_problem("Jo's uncle had 40 hens, and a fox scared off 25%. How many stayed?")
    assert tutor.say("40 - 25% = 30").verdict == "unsupported"


def test_a_puzzled_reply_picks_no_kind_and_a_doubtful_one_is_a_no():
    tutor = Tutor.for_problem("Lil's time was 52 seconds, 6 seconds quicker than Mo's. What was Mo's?")
    for message in ("idk", "idk", "which one"):
        tutor.say(message)
    assert (tutor.state.work.coaching.stage, tutor.state.work.coaching.tested) == ("kind", 1)
    tutor.say("dont think so")
    assert tutor.state.work.coaching.tested == 2


def test_an_answer_is_spoken_of_without_its_letter():
    tutor = Tutor.for_problem("A phone's storage dipped from 48 GB to 29 GB. How much went?")
    said = [tutor.say(message).text for message in ("29 + n = 48", "n = 19", "that is my answer")]
    assert "with 19 as the answer" in said[-1]


@pytest.mark.parametrize(("message", "solved"), [("pentagon", True), ("a pentagon?", True), ("not a pentagon", False)])
def test_a_key_in_words_is_heard_at_once(message, solved):
    tutor = Tutor.for_problem("The sign outside our school has 5 sides. Which shape is it?", answer="pentagon")
    assert tutor.say(message).solved is solved
