"""The floors on outside data. `python -m tests.benchmarks.steps` prints the figures."""

import pytest

from tests.benchmarks import steps


@pytest.fixture(scope="module")
def judged(corpus):
    return steps.checked(corpus("student-steps"))


def test_no_valid_step_is_refused_and_no_invalid_one_accepted(judged):
    assert [row for row, check in judged if (check.verdict in steps.FOLLOWS) != row["valid"]] == []


def test_most_wrong_lines_are_located_and_named(judged):
    wrong = [(row, check) for row, check in judged if not row["valid"]]
    assert sum(steps.is_located(*pair) for pair in wrong) >= 0.95 * len(wrong)
    assert sum(bool(check.mistake) for _, check in wrong) >= 0.85 * len(wrong)


def test_an_unrelated_number_is_seldom_named(corpus):
    named, wrong = steps.named_by_accident(corpus("student-steps")[::2], largest=20)
    assert named <= 0.05 * wrong


def test_every_textbook_problem_is_worked_to_its_answer(corpus):
    assert [row["problem"] for row in corpus("textbook-problems") if not steps.is_worked(row)] == []
