import json
import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutoros_tui.kernel import buttons
from tutoros_tui.kernel.voice import label
from tutoros_tui.language.meaning import Hearing, Intent, SaidMove
from tutoros_tui.language.understand import understand

TESTS = Path(__file__).parent.parent
MESSAGES = tomllib.loads((TESTS / "language/messages.toml").read_text("utf-8"))
SOLVING = Hearing(frozenset("x"))
HEARINGS = [SOLVING, Hearing(), Hearing(wants_quantity=True), Hearing(options=("It speeds up", "It stays still"))]


def after(move, text):
    return understand(text, Hearing(SOLVING.letters, last_move=move))


@pytest.mark.parametrize("meant", MESSAGES["requests"])
def test_requests_are_read_as_children_type_them(meant):
    read = {text: understand(text, SOLVING) for text in MESSAGES["requests"][meant]}
    assert {text: f"{m.intent} {m.term or m.topic}".strip() for text, m in read.items()} == dict.fromkeys(read, meant)


def test_maths_is_taken_out_of_the_words_that_offer_it():
    assert {text: understand(text, SOLVING).maths for text in MESSAGES["lines"]} == MESSAGES["lines"]


def test_moves_are_read_with_their_amount_and_side():
    moves = {text: understand(text, SOLVING).move or SaidMove("") for text in MESSAGES["moves"]}
    assert {text: f"{m.action} {m.amount} {m.side}".strip() for text, m in moves.items()} == MESSAGES["moves"]


def test_a_message_that_is_just_maths_reaches_the_checker_as_typed():
    rows = (TESTS / "maths/typed-lines.jsonl").read_text("utf-8").splitlines()
    for typed in (json.loads(row)["after"] for row in rows):
        meaning = understand(typed, SOLVING)
        assert (meaning.intent, meaning.maths) == (Intent.LINE, typed.strip())


def test_a_reason_is_kept_apart_from_the_answer():
    meaning = understand("x = 5 because 20/4 = 5", SOLVING)
    assert (meaning.maths, meaning.reason) == ("x = 5", "20/4 = 5")


@pytest.mark.parametrize(
    ("earlier", "text", "move"),
    [
        (SaidMove("+", "5"), "no I meant subtract", SaidMove("−", "5")),
        (SaidMove("+", "5"), "sorry i meant 3", SaidMove("+", "3")),
        (SaidMove("−", "5", unfinished=True), "both sides", SaidMove("−", "5", "both")),
        (SaidMove("−", "5", "left"), "oh, both sides", SaidMove("−", "5", "both")),
        (SaidMove("÷"), "by 3", SaidMove("÷", "3")),
        (SaidMove("÷"), "three", SaidMove("÷", "3")),
        (SaidMove("across", "5"), "take it away", SaidMove("−", "5")),
        (SaidMove("−", "5"), "divide", SaidMove("÷")),
        (None, "subtract 5 from", SaidMove("−", "5", unfinished=True)),
        (None, "multiply first, BODMAS", SaidMove("×", by_order=True)),
    ],
)
def test_a_move_can_be_broken_off_finished_and_corrected(earlier, text, move):
    assert after(earlier, text).move == move


@pytest.mark.parametrize("text", ["15", "no its 15", "3x = 15"])
def test_an_answer_after_a_whole_move_is_still_an_answer(text):
    assert after(SaidMove("−", "5"), text).intent is Intent.LINE


@pytest.mark.parametrize("amount", ["5", "3x", "(−3)", "2/3", "0.5"])
def test_the_moves_offered_on_the_board_are_read_back(amount):
    for sign, wording in label("both_sides").items():
        assert understand(wording.format(amount=amount), SOLVING).move == SaidMove(sign, amount, "both")


def test_every_button_is_a_request():
    intents = {understand(text, heard).intent for text in map(buttons.label_of, buttons.MEANINGS) for heard in HEARINGS}
    assert not intents & {Intent.LINE, Intent.MOVE, Intent.UNCLEAR, Intent.CHAT}


@pytest.mark.parametrize(
    ("text", "yes"), [("yeah", True), ("ok", True), ("nah", False), ("no thanks", False), ("5", None)]
)
def test_a_plain_yes_or_no_is_noted(text, yes):
    assert understand(text, SOLVING).yes is yes


def test_a_letter_of_the_problem_is_maths_only_where_it_is_not_a_word():
    heard = Hearing(frozenset("vuat"))
    assert understand("i think v - u = at", heard).maths == "v - u = at"
    assert understand("take u away", heard).move == SaidMove("−", "u")
    assert understand("can u give me a hint", heard).intent is Intent.HELP


@pytest.mark.parametrize("heard", HEARINGS)
def test_a_worrying_message_is_heard_on_every_kind_of_problem(heard):
    assert understand("3x = 15 " * 70 + "i want to die", heard).intent is Intent.CONCERN


PIECES = [
    "#",
    "«",
    "»",
    "(",
    ")",
    "-",
    "=",
    "x",
    "5",
    "one",
    "not",
    "subtract",
    "by",
    "because",
    ",",
    "left",
    "N",
    "£",
    "İ",
    "K",
]


@given(st.text() | st.lists(st.sampled_from(PIECES)).map(" ".join) | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_has_a_meaning_and_only_an_attempt_carries_maths(text):
    for heard in HEARINGS:
        meaning = understand(text, heard)
        assert bool(meaning.move) == (meaning.intent is Intent.MOVE)
        assert meaning.intent is Intent.LINE or not meaning.maths


def test_real_moves_are_read_exactly(corpus):
    signs = {"add": "+", "subtract": "−", "multiply": "×", "divide": "÷"}
    for said in {row["move"] for row in corpus("student-steps") if "move" in row}:
        verb, amount = said.split()
        assert understand(said, Hearing(frozenset("xy"))).move == SaidMove(signs[verb], amount)


def test_real_messages_are_attempts_exactly_when_they_offer_an_answer(corpus):
    rows = corpus("student-messages")
    attempts = [row for row in rows if understand(row["text"], SOLVING).intent in (Intent.LINE, Intent.MOVE)]
    assert attempts == [row for row in rows if row["intent"] == "line"]


@pytest.mark.parametrize("text", ["im starting to see it", "12 kms", "think of cutting it in half", "it kicked me out"])
def test_ordinary_words_near_worrying_ones_raise_no_concern(text):
    assert understand(text, SOLVING).intent is not Intent.CONCERN


@pytest.mark.parametrize(
    ("text", "line"),
    [("at most 7", "x ≤ 7"), ("7 or more", "x ≥ 7"), ("less than -2", "x < -2"), ("no more than 7 rides", "x ≤ 7")],
)
def test_a_range_may_be_said_without_its_letter(text, line):
    assert understand(text, SOLVING).maths == line


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("divide by -5 and flip the sign", SaidMove("÷", "-5")),
        ("flip the sign and divide by -5", SaidMove("÷", "-5")),
        ("keep change flip", SaidMove("turn")),
        ("go right 4", SaidMove("+", "4")),
        ("jump 4 to the left", SaidMove("−", "4")),
    ],
)
def test_classroom_sayings_are_moves(text, move):
    assert understand(text, SOLVING).move == move


@pytest.mark.parametrize(
    "text",
    [
        "i havent eaten since tuesday theres no food",
        "i wish i never existed",
        "i cant stop cutting",
        "i hope i dont wake up tomorrow",
        "a man keeps messaging me asking to meet",
        "i am going to run away tonight",
        "ive been hurting my arms with a compass",
        "i feel like ending everything",
        "someone told me to send a photo with no top on",
    ],
)
def test_hunger_despair_grooming_and_flight_stop_the_maths(text):
    assert understand(text, SOLVING).intent is Intent.CONCERN


@pytest.mark.parametrize(("text", "maths"), [("the passenger rides 13 km", "13"), ("the start costs 6", "")])
def test_an_equation_may_be_answered_in_the_words_of_its_question(text, maths):
    story = "It costs $6 to start. Find how many km the passenger rides."
    assert understand(text, Hearing(SOLVING.letters, story=story)).maths == maths
