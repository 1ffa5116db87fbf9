"""Writing ratios, sharing in them, and map scales."""

from random import Random

import pytest

from tutoros_tui import Tutor, check_step
from tutoros_tui.maths.questions.reading import read_question


def test_shares_agree_with_the_parts_that_made_them():
    chance = Random(1)
    for _ in range(8):
        (few, many), one = sorted(chance.sample(range(2, 10), 2)), chance.randint(11, 30)
        opening = f"The ratio of cats to dogs is {few}:{many}."
        for given in (
            f"There are {one * few} cats.",
            f"There are {one * (few + many)} pets in total.",
            f"There are {one * (many - few)} more dogs than cats.",
        ):
            question = f"{opening} {given} How many dogs are there?"
            assert check_step(question, str(one * many)).verdict == "solved", question
            assert check_step(question, str(one * many + 1)).verdict == "wrong", question


@pytest.mark.parametrize(
    ("question", "line", "verdict"),
    [
        ("Simplify 50p : £2", "50:200", "progress"),
        ("Write 20:30 in the form 1:n", "2:3", "progress"),
        ("Write 20:30 in the form 1:n", "n = 1.5", "solved"),
        ("Share 72 in the ratio 5:3. How much is the larger share?", "72 ÷ 8 = 9", "progress"),
        ("Share 72 in the ratio 5:3. How much is the larger share?", "45", "solved"),
        ("On a map 1 cm represents 4 km. A road is 24 km long. How long is it on the map?", "2 cm = 8 km", "progress"),
    ],
)
def test_lines_are_judged(question, line, verdict):
    assert check_step(question, line).verdict == verdict
    assert Tutor.for_problem(question).say(line).verdict == verdict


@pytest.mark.parametrize(
    "question",
    [
        "The ratio of boys to pupils is 2:5. What fraction are boys?",
        "The ratio of boys to girls is 2:3. There are 30 pupils. How many teachers are there?",
        "Amy and Ben share £60 in the ratio 2:3. How much does Cat get?",
        "Share £60 between three people in the ratio 2:3",
        "A map has a scale of 1:50000. A lake is 6 cm long on the map. Find the real area.",
    ],
)
def test_a_question_that_only_looks_alike_is_not_taken(question):
    assert not read_question(question)
