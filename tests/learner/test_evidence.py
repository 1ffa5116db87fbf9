from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from tutoros_tui.kernel.labels import Outcome, Stage
from tutoros_tui.kernel.state import Attempt, Line
from tutoros_tui.learner.calendar import Calendar
from tutoros_tui.learner.guessing import doubt_after
from tutoros_tui.learner.records import Kind, Record
from tutoros_tui.learner.standing import Standing

NOW = datetime(2027, 1, 11, 9, tzinfo=UTC)
A = Attempt("skill", "a", "x + 1 = 2", Stage.ALONE, Outcome.SOLVED, (Line("x = 1"),))
B = replace(A, form="b")
HELPED, SKIPPED = replace(A, help_level=1), replace(A, outcome=Outcome.SKIPPED, lines=())
GUESSED = replace(A, outcome=Outcome.SKIPPED, lines=(Line("x = 7", right=False),))


def after(*attempts, day=100, standing=None, doubt=0):
    standing = standing or Standing()
    for attempt in attempts:
        standing = standing.after([Record("id", Kind.ATTEMPT, "skill", 1, day, NOW, attempt, doubt=doubt)])
        doubt = doubt_after(doubt, attempt)
    return standing


@pytest.mark.parametrize(
    ("attempts", "mastery"),
    [
        ([], "not_started"),
        ([A], "insufficient_evidence"),
        ([A, replace(B, fresh=False)], "insufficient_evidence"),
        ([A, replace(B, outcome=Outcome.REVEALED)], "insufficient_evidence"),
        ([A, A, A, A], "developing"),
        ([A, B], "mastered"),
        ([A, replace(B, guessed=True)], "developing"),
        ([A, replace(A, outcome=Outcome.REVEALED), B], "developing"),
        ([HELPED, A, B], "developing"),
        ([HELPED, A, B, B], "mastered"),
        ([SKIPPED, SKIPPED], "insufficient_evidence"),
        ([SKIPPED, A, B], "mastered"),
        ([A, SKIPPED, B], "developing"),
        ([GUESSED, A, B], "developing"),
        ([A, B, HELPED], "mastered"),
        ([A, B, HELPED, A, HELPED], "mastered"),
        ([A, B, HELPED, HELPED], "developing"),
    ],
)
def test_mastery_takes_two_forms_done_alone_in_a_row(attempts, mastery):
    assert after(*attempts).mastery == mastery


def test_three_right_choices_count_as_one_done_alone():
    choices = [replace(attempt, guessable=True) for attempt in (A, B) * 3]
    assert (after(*choices[:5]).mastery, after(*choices).mastery) == ("developing", "mastered")
    assert after(*choices[:2], HELPED, *choices[2:]).mastery == "developing"


def test_after_guessing_a_bare_answer_proves_nothing_and_working_still_does():
    worked = [replace(attempt, lines=(Line("x = 2 - 1"), Line("x = 1"))) for attempt in (A, B)]
    assert after(A, B, doubt=18).mastery == "developing"
    assert after(*worked, doubt=18).mastery == "mastered"
    assert after(*[GUESSED] * 20, A, B, A, B, A).mastery == "mastered"


def test_a_skill_is_retained_only_on_a_later_review_day():
    mastered = after(A, B)
    due = mastered.memory.due
    assert due >= 102
    assert after(A, day=due - 1, standing=mastered).mastery == "mastered"
    assert after(HELPED, A, day=due, standing=mastered).mastery == "mastered"
    retained = after(A, day=due, standing=mastered)
    assert retained.mastery == "retained"
    assert retained.memory.due - due > due - 100


def test_one_slip_brings_a_recheck_and_passing_it_clears_it():
    assert after(A, B, HELPED).recheck
    assert not after(A, B, HELPED, A).recheck


def days_passed(*times):
    calendar = start = Calendar.starting(NOW)
    for time in times:
        calendar = calendar.at(time)
    return calendar.day - start.day


def test_the_calendar_follows_a_good_clock_through_a_summer_holiday():
    assert days_passed(NOW + timedelta(days=3), NOW + timedelta(days=90)) == 90


def test_a_leap_of_years_counts_as_a_week_and_is_forgotten_once_the_clock_is_right():
    assert days_passed(NOW.replace(year=2099)) == 7
    assert days_passed(NOW.replace(year=2099), NOW + timedelta(days=1), NOW + timedelta(days=10)) == 10


def test_days_still_pass_on_a_machine_whose_clock_restarts_every_morning():
    boot = datetime(2000, 1, 1, tzinfo=UTC)
    assert days_passed(*[boot, boot + timedelta(minutes=40)] * 5) == 5


def test_order_rises_when_the_clock_goes_back():
    first = Calendar.starting(NOW).ticked()
    assert first.at(NOW.replace(year=1971)).ticked().order > first.order
