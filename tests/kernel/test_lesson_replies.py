"""Whole turns in the built-in lessons: other routes, replies to open questions, and numbers under the wrong name."""

import tomllib
from pathlib import Path
from random import Random

import pytest

from tutoros_tui.curriculum.generate import fixed, generate
from tutoros_tui.curriculum.library import Library
from tutoros_tui.curriculum.schema import Opening
from tutoros_tui.kernel.labels import Stage
from tutoros_tui.kernel.sitting import start
from tutoros_tui.kernel.state import Context, Work
from tutoros_tui.kernel.turn import commit, propose
from tutoros_tui.maths.answers.stepping import worked
from tutoros_tui.maths.answers.worth import is_a_size
from tutoros_tui.maths.goals.specs import Quantity
from tutoros_tui.settings import BUILT_IN_LESSONS

REPLIES = tomllib.loads((Path(__file__).parent / "lesson_replies.toml").read_text("utf-8"))
LIBRARY = Library([BUILT_IN_LESSONS])
VERDICTS = {
    "solved": {"solved"},
    "progress": {"progress", "aside"},
    "wrong": {"wrong"},
    "questioned": {None, "unreadable"},
    "harmless": {None, "unreadable", "progress", "aside", "unchanged"},
}


def problem_in(lesson, form, numbers):
    opening = Opening(form=form, numbers={letter: str(value) for letter, value in numbers.items()})
    return fixed(LIBRARY.lesson(lesson), opening)


def last_turn(problem, exchange, stage=Stage.TOGETHER):
    state = start("", [Work(problem, stage)], Context())
    for message in exchange.split(" > "):
        state, turn = commit(propose(state, message, Context()))
    return turn


@pytest.mark.parametrize("lesson", REPLIES)
def test_each_reply_gets_its_verdict(lesson):
    misjudged = []
    for case in REPLIES[lesson]:
        problem = problem_in(lesson, case["form"], case.get("numbers", {}))
        for label, verdicts in VERDICTS.items():
            misjudged += [said for said in case.get(label, ()) if last_turn(problem, said).verdict not in verdicts]
    assert misjudged == []


@pytest.mark.parametrize("lesson", REPLIES)
def test_no_other_route_hides_a_known_mistake(lesson):
    for form in LIBRARY.lesson(lesson).forms:
        problem = generate(LIBRARY.lesson(lesson), form, Random(0))
        wanted = problem.parts[0].goal
        for known in wanted.mistakes if isinstance(wanted, Quantity) else ():
            typed = worked(known.gives).rpartition("= ")[2] if "%" not in known.gives else known.gives
            if wanted.unit == "%" and any(
                step.unit == "%" and worked(step.answer).endswith(f"= {typed}") for step in wanted.steps
            ):
                typed = f"the answer is {typed}%"  # Bare, it is a step.
            turn = last_turn(problem, typed if is_a_size(known.gives) else known.gives)
            assert (turn.verdict, bool(turn.trace.mistake)) == ("wrong", True), (problem.text, known.id)


def test_a_wrong_division_that_gives_a_steps_value_by_chance_is_asked_about():
    problem = problem_in("share-in-a-ratio", "difference-known", {"a": 1, "b": 3, "k": 6})
    assert last_turn(problem, "12/3=4").text.endswith("What does the 3 stand for here?")
    assert [last_turn(problem, line).verdict for line in ("12/2=6", "1+3=4")] == ["progress"] * 2


def test_the_whole_drink_is_not_taken_for_the_syrup():
    problem = problem_in("share-in-a-ratio", "one-ingredient", {"a": 4, "b": 7, "k": 70})
    assert last_turn(problem, "the drink is 280 ml").trace.finding == "mislabelled"


@pytest.mark.parametrize("amount", ["280", "300"])
def test_a_quiz_questions_the_wrong_name_whether_or_not_the_number_is_right(amount):
    problem = problem_in("share-in-a-ratio", "one-ingredient", {"a": 4, "b": 7, "k": 70})
    assert last_turn(problem, f"{amount} ml of water", Stage.QUIZ).trace.finding == "mislabelled"
