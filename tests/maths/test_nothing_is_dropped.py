"""An unknown word, sign or unit, added anywhere, never leaves a confident verdict on something else."""

from random import Random

import pytest

from tutoros_tui import Tutor, TutorError, check_step, plugins, work_out
from tutoros_tui.maths.syntax.tokens import tokens_in
from tutoros_tui.words import words

SIGNS = ("§", "⊕", "∑", "@", "‰", "∂", "¬", "∫")
UNITS = ("furlongs", "parsecs", "lakh", "cubits", "bushels", "kelvins")
CHANGING_WORDS = ("backwards", "inverted", "negated", "factorial", "hardly", "grand", "recurring", "ish", "mirrored")
JUDGED = {"solved", "progress", "detour", "wrong", "close"}
PLAIN = [
    ("3x + 5 = 20", "x = 5", "x = 6"),
    ("Solve 2(y - 1) < 8", "y < 5", "y > 5"),
    ("Work out 3/4 + 1/8", "7/8", "4/12"),
    ("Expand 3(2t + 5)", "6t + 15", "6t + 5"),
    ("Simplify 12:18", "2:3", "3:2"),
    ("Write 3/4 as a percent", "75%", "34%"),
]
EXAMPLES = [
    example
    for topic in plugins.members("topics")
    for kind in words(f"topics/{topic}/questions").values()
    if isinstance(kind, dict)
    for example in kind.get("examples", ())
]


def stranger(chance):
    made_up = "".join(chance.choice("bdfgklpvz") + chance.choice("aeiou") for _ in range(3))
    return chance.choice((made_up, *map(chance.choice, (SIGNS, UNITS, CHANGING_WORDS))))


def with_added(text, extra, chance):
    place = chance.choice([0, *(token.end for token in tokens_in(text))])
    return f"{text[:place]} {extra} {text[place:]}".strip()


def with_remark(line, extra, chance):
    return chance.choice(("{} ({})", "{}, {}", "{}   {}", "{1}: {0}", "I think {} {}")).format(line, extra)


def spoilt_answers(seed):
    chance = Random(seed)
    for question, *lines in PLAIN:
        for line in lines:
            yield question, chance.choice((with_added, with_remark))(line, stranger(chance), chance)


def knows_the_answer(question):
    try:
        return Tutor.for_problem(question).knows_answer
    except TutorError:
        return False


@pytest.mark.parametrize("seed", range(10))
def test_a_line_with_something_unknown_in_it_is_not_judged(seed):
    for question, line in spoilt_answers(seed):
        assert check_step(question, line).verdict not in JUDGED, (question, line)


@pytest.mark.parametrize("seed", range(10))
def test_plain_maths_with_something_unknown_in_it_is_not_worked(seed):
    chance = Random(seed)
    for question, answer, _ in PLAIN:
        spoilt = with_added(question, stranger(chance), chance)
        assert not knows_the_answer(spoilt), spoilt
        assert check_step(spoilt, answer).verdict not in JUDGED, spoilt


@pytest.mark.parametrize("seed", range(4))
def test_no_topic_takes_an_unknown_sign_or_changes_its_answer_for_an_unknown_word(seed):
    """A story may hold any name or noun, so a word may be passed over there, but it must then change nothing."""
    chance = Random(seed)
    for question, _ in chance.sample(EXAMPLES, 40):
        spoilt = with_added(question, extra := stranger(chance), chance)
        if knows_the_answer(spoilt):
            assert extra not in SIGNS, spoilt
            assert work_out(spoilt)[-1].line == work_out(question)[-1].line, spoilt


@pytest.mark.parametrize("seed", range(10))
def test_a_message_with_something_unknown_in_it_is_not_marked(seed):
    for question, line in spoilt_answers(seed):
        turn = Tutor.for_problem(question).say(line)
        assert turn.verdict not in JUDGED and not turn.solved, (question, line)


@pytest.mark.parametrize("word", CHANGING_WORDS)
def test_a_word_that_changes_a_right_answer_is_not_dropped_from_its_end(word):
    turn = Tutor.for_problem("Solve 2(y - 1) < 8").say(f"I think y < 5 {word}")
    assert turn.verdict not in JUDGED and not turn.solved


def test_backwards_is_a_direction_only_where_something_moves():
    assert Tutor.for_problem("Find 10% of 80").say("8 backwards").verdict not in JUDGED
    assert Tutor.for_problem("A car moves at 2 m/s for 4 seconds. How far does it go?").say("8 m backwards").solved
