import re

import pytest

from tutoros_tui import check_step, work_out
from tutoros_tui.maths.lines.task import read_task
from tutoros_tui.maths.mistakes import mistake_name, mistaken_lines, wrong_lines
from tutoros_tui.maths.mistakes.rules import catalogue, rules
from tutoros_tui.maths.questions.reading import read_question
from tutoros_tui.maths.syntax.reader import read
from tutoros_tui.maths.syntax.tree import Node
from tutoros_tui.maths.trial import try_their_line
from tutoros_tui.words import words

# Mistakes on a kind of question are tested with the topics.
ON_A_LINE = [
    rule.id for rule in rules(in_lines=False) if not isinstance(rule.shape, type) or issubclass(rule.shape, Node)
]
EXAMPLES = [(name, *example) for name in ON_A_LINE for example in catalogue()[name]["examples"]]
VERBS = "|".join(verb for verbs in words("kernel/guard")["operations"].values() for verb in verbs)


def numbers_in(text):
    return set(re.findall(r"[0-9]+(?:\.[0-9]+)?", text))


def tried(before, after):
    task = read_question(before).goal().task if " the " in before else read_task(before)
    return try_their_line(task, task.start, read(after))


@pytest.mark.parametrize(("mistake", "before", "after"), EXAMPLES)
def test_each_example_is_named_and_nothing_said_of_it_brings_a_new_number(mistake, before, after):
    check = check_step(before, after)
    assert (check.verdict, check.mistake) == ("wrong", mistake)
    assert after[slice(*check.span)].strip()
    assert check.observation.endswith(".") and check.ask.endswith("?")
    assert numbers_in(f"{check.note} {check.observation} {check.ask}") <= numbers_in(f"{before} {after} 1 0.714")


def test_there_are_at_least_fifty_mistakes_each_with_an_example():
    assert len({mistake for mistake, _, _ in EXAMPLES}) == len(ON_A_LINE) >= 50


@pytest.mark.parametrize("mistake", ON_A_LINE)
def test_no_question_or_teaching_names_an_operation_or_holds_a_number(mistake):
    said = catalogue()[mistake]
    assert not re.search(rf"[0-9]|\b(?:{VERBS})\b", f"{said['ask']} {said['teach']}", re.IGNORECASE)


def test_a_term_that_keeps_its_sign_is_shown_on_both_sides_and_asked_about():
    check = check_step("3x + 5 = 20", "3x = 25")
    assert (check.note, check.span) == ("left − 5, right + 5", (5, 7))
    assert "+ 5" in check.ask and check.teach


@pytest.mark.parametrize(
    ("before", "after", "marked"),
    [
        ("3x + 5 = 20", "3x = 14", "14"),
        ("3x + 5 = 20", "14 = 3x", "14"),
        ("3x + 5 = 20", "13x = 15", "13x"),
        ("3x + 5 = 20", "15 = 13x", "13x"),
        ("3x + 5 = 20", "3x + 5 - 9 = 20 - 5", "- 9"),
        ("(x + 4)/3 = 5", "x + 12 = 15", "12"),
        ("3 = 8/y", "3 × 7 = 81/y × 7", "81"),
        ("5x - 3 = 2x + 9", "7x = 12", "7x"),
        ("(2x - 1)/3 = (x + 2)/4", "8x - 4 = 3x + 5", "5"),
        ("3/18 * 5/11", "1/6 * 5/12", "12"),
        ("2x + 3 + 4 = 9 - x", "2x + 37 = 9 - x", "37"),
        ("5(x + 3 - 7) = 2", "5(x + 41) = 2", "41"),
        ("2 + 3 × 6 - 1", "2 + 31 - 1", "31"),
        ("3x + 5 = 20", "3x = 15, x = 7", "7"),
    ],
)
def test_a_slip_that_no_rule_reproduces_is_located_and_not_named(before, after, marked):
    check = check_step(before, after)
    assert (after[slice(*check.span)], check.mistake) == (marked, None)


@pytest.mark.parametrize(
    ("before", "after", "marked"),
    [
        ("4(x + 3)", "4x + 3", "3"),
        ("3(2a - 1) = 9", "5a - 3 = 9", "5a"),
        ("7a + 3b - 2a + b", "5a + 3b", "3b"),
        ("3(x + 4) - 2(x - 1)", "3x + 12 - 2x - 2", "- 2"),
        ("(x + 3)(x - 2)", "x^2 - 2x + 3x + 6", "6"),
        ("5x + 2 < 3x + 10", "8x + 2 < 10", "8x"),
    ],
)
def test_terms_that_are_right_are_left_unmarked(before, after, marked):
    assert after[slice(*check_step(before, after).span)] == marked


def test_a_term_that_was_missed_is_marked_and_not_the_side_that_is_right():
    assert check_step("2x + 6 = 14", "x + 6 = 7").span == (4, 5)


def test_clearing_fractions_on_one_side_is_shown_on_both():
    assert check_step("x/2 + x/3 = 10", "3x + 2x = 10").note == "left scaled, right unchanged"


def test_a_sign_is_quoted_as_it_stood_when_the_sides_are_swapped():
    check = check_step("2 < x + 5", "x < -3")
    assert check.mistake == "sides_swapped_sign_kept" and ">" not in check.note


def test_an_equals_sign_in_place_of_an_inequality_is_what_is_marked():
    assert check_step("-18x > 10", "x = 1").span == (1, 4)


def test_a_value_for_a_letter_that_has_gone_is_not_told_as_a_move():
    assert not numbers_in(check_step("6 = 7", "0").observation)


def test_the_step_that_was_written_is_diagnosed_and_not_the_value_it_implies():
    assert check_step("3x + 5 = 20", "x = 25/3").mistake is None


def test_two_slips_in_one_piece_are_named():
    assert check_step("x = 12/4", "x = -48").mistake == "multiplied_for_divided"


def test_how_far_off_a_side_is_stays_unsaid():
    check = check_step("3x + 5 = 20", "3x = 14")
    assert numbers_in(f"{check.note} {check.observation}") == {"5"}


@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        ("3x + 5 = 20", "3x = 25", "25 + 5 makes 30, not 20"),
        ("3x + 5 = 20", "x = 7", "3 × 7 + 5 makes 26, not 20"),
        ("5x = 2x + 21", "7x = 21", "5 × 3 makes 15"),
        ("4(x + 3)", "4x + 3", "2 in place of x"),
        ("-5x > 20", "x > -4", "0 in place of x"),
        ("2x <= 10", "x < 5", "5 in place of x"),
        ("2x = 6", "2x^2 = 6x", "0 in place of x"),
        ("-8 + 3", "5", "5 − 3 makes 2, not −8"),
        ("6/10", "3/10", "makes 3, not 6"),
        ("make t the subject of v = u + at", "t = v - u/a", "in place of a"),
    ],
)
def test_a_wrong_line_is_tested_on_its_own_numbers(before, after, said):
    assert said in tried(before, after)


@pytest.mark.parametrize(("before", "after"), [("x + 2 = 7", "x = 3"), ("3x + 4 = 25", "3x = 3"), ("9 - 3", "3")])
def test_a_test_that_would_land_on_the_answer_leaves_its_result_out(before, after):
    answer = numbers_in(work_out(before)[-1].line)
    assert tried(before, after)
    assert not answer & numbers_in(tried(before, after))


def test_wrong_lines_are_the_ones_a_learner_would_write():
    task = read_task("3x + 5 = 20")
    lines = list(wrong_lines(task, task.start))
    assert lines[0] == ("term_keeps_its_sign", "3x = 25")
    assert {("one_side_only", "3x = 20"), ("unlike_terms_joined", "8x = 20")} <= set(lines)


def test_a_mistake_that_comes_out_right_by_luck_is_no_wrong_line():
    task = read_task("2x = 4")
    assert ("subtracted_instead", "x = 2") in set(mistaken_lines(task, task.start)) - set(wrong_lines(task, task.start))


def test_a_lessons_own_mistake_has_a_name_too():
    assert (mistake_name("one_side_only"), mistake_name("full-turn")) == ("One side only", "Full turn")


def test_a_term_that_is_counted_twice_is_the_one_that_is_marked():
    line = "-7a + 20b + b"
    check = check_step("5a + 19b - 12a + b", line)
    assert (check.verdict, line[slice(*check.span)]) == ("wrong", "b")
    assert "20b" not in check.note + check.observation


def test_every_mistake_in_a_line_is_loaded_with_the_line_engine():
    assert set(ON_A_LINE) <= {rule.id for rule in rules()}
