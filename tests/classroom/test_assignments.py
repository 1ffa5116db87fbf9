from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.classroom.machines import Machine, sync
from tests.sittings.made_up import START, Clock, do, sit
from tutoros_tui import Tutor
from tutoros_tui.classroom import assigning, manage
from tutoros_tui.errors import TutorError
from tutoros_tui.learner.assignment import MOST_QUESTIONS, MOST_RIGHT, POLICIES, ROUNDS, Assignment, from_code
from tutoros_tui.sittings.home.after import after
from tutoros_tui.sittings.home.model import Home

LESSONS = [f"lesson-{number}" for number in range(50)]
ASSIGNMENTS = st.builds(
    Assignment,
    st.lists(st.sampled_from(LESSONS), min_size=1, max_size=3, unique=True).map(tuple),
    st.integers(0, MOST_QUESTIONS),
    st.sampled_from(POLICIES),
    st.booleans(),
    st.integers(0, ROUNDS - 1),
)


def problems_of(sitting):
    return [work.problem.text for work in (sitting.state.work, *sitting.state.waiting)]


@given(ASSIGNMENTS, st.integers(0, MOST_RIGHT))
def test_a_code_carries_the_whole_assignment_however_it_is_typed(assignment, more):
    assignment = replace(assignment, held=bool(more)) if assignment.questions else replace(assignment, until=more)
    code = assignment.coded().code
    for typed in (code, code.lower().replace("-", ""), f" code {code.replace('-', ' ')} "):
        assert from_code(typed, LESSONS) == assignment.coded()


def test_one_wrong_letter_opens_nothing():
    code = Assignment(("lesson-1",)).coded().code.replace("-", "")
    typos = {code[:n] + letter + code[n + 1 :] for n in range(len(code)) for letter in "BCDFGHJKLMNPQRSTVWXZ"}
    assert [typo for typo in typos if from_code(typo, LESSONS)] == [code]


@pytest.mark.parametrize("questions", [0, 5])
def test_the_same_numbers_reach_every_seat_whatever_it_has_seen(teacher, seats, stick, tmp_path, questions):
    seats[0].work("Ash", "counting")
    code = teacher.assign("counting", questions=questions).code
    sync(teacher, seats[0])
    schools = seats[0].school("Ash"), seats[1].school("Birch"), Machine(tmp_path / "home", stick).school("Anyone")
    first, *others = (problems_of(school.lesson(code, seed)) for seed, school in enumerate(schools))
    assert others == [first, first]
    assert problems_of(seats[1].school("Birch").lesson(teacher.assign("counting", questions=questions).code)) != first


def test_different_numbers_follow_the_pupil_and_not_the_machine(teacher, seats):
    code = teacher.assign("counting", different=True).code
    sat = ((seats[0], "Ash"), (seats[1], "Ash"), (seats[0], "Birch"))
    ash, moved, birch = (problems_of(seat.school(name).lesson(code)) for seat, name in sat)
    assert ash == moved != birch


def test_work_started_from_the_board_counts_once_it_is_synced(teacher, seats):
    work, school = teacher.assign("counting", "adding", questions=4), seats[0].school("Ash")
    sit(school, school.lesson(work.code), lambda lesson: "alone" if lesson == "adding" else "wrong")
    sync(seats[0], teacher, seats[1])
    report = teacher.report()
    assert report.result_of(work, report.pupils[0]) == "2 of 4 right"
    with pytest.raises(TutorError, match="already"):
        seats[1].school("Ash").lesson(work.code)


def test_a_code_for_two_lessons_leads_on_to_the_second(teacher, seats):
    school = seats[0].school("Ash")
    sit(school, school.lesson(teacher.assign("counting", "brackets").code))
    assert after(school).offers[0].leads_to(school, 0).state.lesson == "brackets"


def test_an_assignment_waits_for_its_day_and_then_comes_first(teacher, seats):
    teacher.assign("brackets", opens=assigning.opening_day(teacher.room, "tomorrow"))
    sync(teacher, seats[0])
    assert Home(seats[0].school("Ash")).next_up.lesson != "brackets"
    seats[0].clock.wait(days=1)
    assert Home(seats[0].school("Ash")).next_up.lesson == "brackets"
    seats[0].work("Ash", "brackets")
    assert not seats[0].school("Ash").to_do()


def test_a_lost_clock_does_not_hold_todays_assignment_shut(teacher, stick, tmp_path):
    teacher.assign("counting", opens=assigning.opening_day(teacher.room, "today"))
    sync(teacher, lost := Machine(tmp_path / "lost", stick, Clock(START.replace(year=2009))))
    assert lost.school("Ash").to_do()


def test_no_way_in_escapes_the_policy(teacher):
    work = teacher.assign("counting", policy="locked", pupils=(teacher.room.pupil("Ash").id,))
    assert teacher.open("Ash", "counting").restarted().state.policies == ("locked",)
    assert teacher.school("Ash").problem("2x = 8").state.policies == ("guided",)
    assert teacher.open("Birch", "counting").state.policies == ()
    assigning.withdraw(teacher.room, work.code.lower())
    assert teacher.open("Ash", "counting").state.policies == ()


def test_a_problem_met_before_is_no_evidence_when_it_is_set(teacher, seats):
    code = teacher.assign("counting").code
    school = seats[0].school("Ash")
    do(Tutor(school, replace(school.lesson(code), key="counting")))
    sync(*seats)
    assert not seats[1].open("Ash", code).state.work.fresh


def test_lifted_locks_reach_the_pupils_named_and_those_added_later(teacher, seats):
    assigning.lift_locks(teacher.room, ["fractions"], [teacher.room.pupil("Ash")])
    assigning.lift_locks(teacher.room, ["brackets"])
    manage.add_pupils(teacher.room, ["Pupil Elm"])
    sync(teacher, seats[0])
    ash, elm = seats[0].school("Ash").map(), seats[0].school("Elm").map()
    assert not (ash.missing("fractions") or elm.missing("brackets"))
    assert elm.missing("fractions")
