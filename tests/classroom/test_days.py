from datetime import date

import pytest

from tutoros_tui.classroom.days import day_named
from tutoros_tui.errors import TutorError

MONDAY = date(2027, 1, 11)


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        ("Tomorrow", "2027-01-12"),
        ("mon", "2027-01-18"),
        (" on Friday ", "2027-01-15"),
        ("2027-03-01", "2027-03-01"),
        ("2027/3/1", "2027-03-01"),
        ("25/1/2027", "2027-01-25"),
        ("1/25/27", "2027-01-25"),
        ("25.01.2027", "2027-01-25"),
        ("2/2", "2027-02-02"),
        ("1 Mar 2027", "2027-03-01"),
        ("01-Mar-27", "2027-03-01"),
        ("March 1st, 2027", "2027-03-01"),
        ("June 3, 2027", "2027-06-03"),
        ("Monday the 1st of March", "2027-03-01"),
        ("Mon 1/3/2027", "2027-03-01"),
        ("11 jan", "2027-01-11"),
        ("4 jan", "2028-01-04"),
    ],
)
def test_a_day_is_read_however_it_is_spelt(typed, day):
    assert str(day_named(typed, MONDAY)) == day


@pytest.mark.parametrize(
    ("typed", "day"), [("friday", "2027-01-08"), ("4 jan", "2027-01-04"), ("Dec 17", "2026-12-17")]
)
def test_work_already_done_is_looked_for_in_the_past(typed, day):
    assert str(day_named(typed, MONDAY, past=True)) == day


def test_a_day_that_differs_between_countries_is_never_guessed():
    with pytest.raises(TutorError, match="2027-01-02 or 2027-02-01"):
        day_named("01/02/2027", MONDAY)


@pytest.mark.parametrize(
    "typed",
    ["", "soon", "30 feb", "Tuesday 1 March 2027", "march 2027", "5", "1 March " + "9" * 25, "1/1/" + "9" * 999],
)
def test_what_is_no_day_is_refused(typed):
    with pytest.raises(TutorError, match="write it like"):
        day_named(typed, MONDAY)
