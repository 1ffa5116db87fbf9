from datetime import date, datetime

import pytest
from icalendar import Calendar

from tests.classroom.machines import result, slip, sync
from tests.sittings.made_up import START, do
from tutoros_tui.classroom import assigning, export, grids
from tutoros_tui.classroom.days import moment_named
from tutoros_tui.errors import TutorError
from tutoros_tui.sittings.home.model import Home

TODAY = START.toordinal()


def latest(machine):
    return list(machine.room.register.assignments.values())[-1]


def test_every_assignment_has_its_own_overdue_pupils(teacher):
    first, second = (teacher.assign(lesson, due=TODAY + 1) for lesson in ("counting", "adding"))
    assert "Tuesday 12 January" in Home(teacher.school("Ash")).next_up.reason
    teacher.work("Ash", first.code), teacher.work("Cedar", second.code)
    teacher.clock.wait(days=1)
    assert not result(teacher, first, "Birch").overdue
    teacher.clock.wait(days=1)
    teacher.work("Birch", first.code), do(teacher.open("Ash", second.code))
    assert list(grids.overdue_lines(teacher.report().marks, [first, second])) == [
        f"Counting ({first.code}): Pupil Cedar",
        f"Adding ({second.code}): Pupil Ash, Pupil Birch",
    ]
    assert str(result(teacher, first, "Birch")) == "3 of 3 right, done late"
    assert "Overdue" in export.as_html(teacher.report())


def test_work_goes_on_until_five_are_right_even_across_seats(teacher, seats):
    work = teacher.assign("counting", until=5)
    tutor = seats[0].open("Ash", work.code)
    for how in ("alone", "helped", "alone", "skip"):
        do(tutor, how)
    sync(*seats)
    finished = seats[1].work("Ash", work.code).state.finished
    sync(seats[1], teacher)
    tried = [attempt for attempt in finished if not attempt.is_untouched]
    assert [attempt.help_level > 0 for attempt in tried] == [False, True, False, False, False, False]
    assert str(result(teacher, work, "Ash")) == "5 of 5 right"


def test_a_pupil_who_cannot_get_them_right_is_let_go_and_flagged(teacher):
    teacher.work("Ash", (work := teacher.assign("counting", until=5)).code, "helped")
    assert str(result(teacher, work, "Ash")) == "0 of 5 right, stopped short"
    assert "flagged" in [need.kind for need in teacher.report().needs]


def test_a_quiz_has_own_numbers_and_holds_its_answers_unless_told_otherwise(tutoros, teacher):
    for options, expected in (((), True), (("--same", "--show-answers"), False)):
        tutoros("teacher", "class", "assign", "counting", "--quiz", 5, *options)
        assert (latest(teacher).different, latest(teacher).held) == (expected, expected)


def test_a_quiz_repeats_no_question_and_is_refused_if_it_would_have_to(teacher):
    (folder := teacher.settings.lesson_folders[-1]).mkdir()
    (folder / "short.txt").write_text("2x = 8\n3x = 27")
    with pytest.raises(TutorError, match="only 2 different"):
        teacher.assign("short", questions=3)
    state = teacher.open("Ash", teacher.assign("short", "counting", questions=12).code).state
    assert len({work.problem.text for work in (state.work, *state.waiting)}) == 12


def test_no_answer_counts_after_a_quiz_closes(teacher, seats):
    work = teacher.assign("counting", questions=4, closes="2027-01-11T09:30")
    sync(teacher, seats[0])
    do(tutor := seats[0].open("Ash", work.code))
    for machine in (teacher, *seats):
        machine.clock.wait(hours=1)
    do(tutor)
    assert not tutor.state.work and "closed" in tutor.notices()[0] and not seats[0].school("Cedar").to_do()
    with pytest.raises(TutorError, match="closed"):
        seats[0].open("Cedar", work.code)
    seats[1].work("Birch", work.code)
    sync(*seats, teacher)
    assert [result(teacher, work, name).right for name in ("Ash", "Birch")] == [1, 0]
    assigning.change(teacher.room, assigning.with_days(teacher.room, work, closes="none"))
    sync(teacher, seats[0])
    assert seats[0].school("Cedar").to_do()


def test_releasing_a_quiz_with_the_same_numbers_closes_it(teacher):
    for different in (False, True):
        code = teacher.assign("counting", questions=2, held=True, different=different).code
        assigning.release(teacher.room, code)
    teacher.clock.wait(minutes=1)
    assert [task.assignment.different for task in teacher.school("Ash").to_do()] == [True]


def test_a_saved_group_is_set_work_and_an_empty_one_is_never_the_whole_class(tutoros, teacher):
    assert "Pupil Ash; Pupil Cedar" in tutoros("teacher", "class", "group", "Table 1", "Ash", "Cedar")[1]
    tutoros("teacher", "class", "assign", "counting", "--group", "table 1")
    assert [bool(teacher.school(name).to_do()) for name in ("Ash", "Birch", "Cedar")] == [True, False, True]
    tutoros("teacher", "class", "group", "Table 1", "--remove")
    assert "no group" in tutoros("teacher", "class", "assign", "adding", "--group", "Table 1")[0]


def test_a_line_of_the_report_becomes_practice_for_those_who_still_need_it(tutoros, teacher):
    for name in ("Ash", "Birch"):
        slip(teacher.open(name, "counting"))
    teacher.work("Birch", "counting")
    assert "It is for Pupil Ash." in tutoros("teacher", "class", "reteach", 1)[1]
    assert (latest(teacher).lessons, latest(teacher).pupils) == (("counting",), (teacher.room.pupil("Ash").id,))


def test_the_calendar_has_each_day_once(tutoros, teacher, tmp_path):
    teacher.assign("counting", due=TODAY + 4)
    teacher.assign("adding", "counting", questions=3, opens=TODAY + 1, closes="2027-01-12T15:30")
    tutoros("teacher", "class", "calendar", file := tmp_path / "work.ics")
    events = Calendar.from_ical(file.read_bytes()).walk("VEVENT")
    assert [event["dtstart"].dt for event in events] == [
        date(2027, 1, 15),
        date(2027, 1, 12),
        datetime(2027, 1, 12, 15, 30),
    ]
    assert len({event["uid"] for event in events}) == 3 and events[0]["summary"] == "8A: Counting is due"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("15:30", "2027-01-11 15:30"),
        ("friday", "2027-01-15 23:59"),
        ("Friday at 3pm", "2027-01-15 15:00"),
        ("12.15 pm tomorrow", "2027-01-12 12:15"),
        ("2027-03-01T09:05", "2027-03-01 09:05"),
        ("1 March 2027, 9:05", "2027-03-01 09:05"),
    ],
)
def test_a_closing_time_is_read_as_it_is_meant(typed, meant):
    assert moment_named(typed, START.date()) == datetime.fromisoformat(meant)


@pytest.mark.parametrize(
    "options",
    [
        "--due 2020-01-01",
        "--opens 2099-01-05 --due 2099-01-04",
        "--closes tomorrow",
        "--quiz 3 --closes 25:00",
        "--quiz 3 --closes 3:30",
        "--quiz 3 --until 5",
        "--until 99",
    ],
)
def test_terms_that_cannot_be_met_set_nothing(tutoros, teacher, options):
    assert isinstance(tutoros("teacher", "class", "assign", "counting", *options.split())[0], str)
    assert not teacher.room.register.assignments


def test_one_problem_passed_over_does_not_make_a_lesson_under_way_count_as_skipped(teacher):
    work = teacher.assign("counting")
    do(tutor := teacher.open("Ash", work.code), "skip")
    assert not result(teacher, work, "Ash").is_marked
    do(tutor, "skip")
    assert str(result(teacher, work, "Ash")) == "0 of 3 right, mostly skipped"


def test_a_harder_problem_earns_the_mark_of_a_flagged_one_that_was_never_tried(teacher):
    work = teacher.assign("counting")
    tutor = teacher.open("Ash", work.code)
    for message in ("I know this", "can you ask my teacher", "this is too easy"):
        tutor.say(message)
    assert tutor.state.finished[0].is_untouched
    while tutor.state.work:
        do(tutor)
    assert str(result(teacher, work, "Ash")) == "3 of 3 right"
