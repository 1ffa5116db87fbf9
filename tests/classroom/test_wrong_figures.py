"""Ways in which a mark, or a pupil's place in the report, could say what did not happen."""

import json
from itertools import permutations

import pytest

from tests.classroom.machines import Machine, bring, result, slip, sync
from tests.sittings.made_up import START, Clock, answer, do
from tutoros_tui import Tutor
from tutoros_tui.classroom import assigning, export, manage
from tutoros_tui.curriculum.own import brought_problem
from tutoros_tui.errors import TutorError
from tutoros_tui.kernel import sitting as kernel
from tutoros_tui.kernel.labels import Stage
from tutoros_tui.kernel.state import Context, Work
from tutoros_tui.kernel.turn import commit, propose
from tutoros_tui.sittings.home.after import after
from tutoros_tui.sittings.home.model import Home
from tutoros_tui.sittings.home.report import Report


@pytest.fixture
def quiz(teacher, seats):
    work = teacher.assign("counting", questions=4, different=True, held=True)
    sync(teacher, *seats)
    return work


def learned(machine, name="Ash"):
    return machine.school(name).map()["counting"].mastery == "mastered"


def test_solve_refuses_an_open_quizs_question_at_any_seat_however_it_is_worded(seats, quiz):
    question = seats[0].open("Ash", quiz.code).problem
    for seat, typed in ((seats[0], question), (seats[1], f"Solve {question.replace('x', 'y')}")):
        with pytest.raises(TutorError, match="quiz"):
            bring(seat, "Ash", typed)
    assert bring(seats[0], "Ash", "7x + 101 = 808").problem
    seats[0].work("Ash", quiz.code)
    assert bring(seats[0], "Ash", question).problem


def test_a_held_quiz_shows_no_mark_or_answer_anywhere_until_it_is_released(teacher, seats, quiz):
    school = seats[0].school("Ash")
    tutor = Tutor(school, school.lesson(quiz.code))
    first = answer(tutor)
    do(tutor, "skip")

    def everything_readable():
        report = Report(seats[0].school("Ash"))
        return json.dumps([*report.everything(), *report.as_notes(), report.as_json()])

    assert first not in everything_readable() and answer(tutor) not in everything_readable()
    while tutor.state.work:
        do(tutor, "skip")
    assert not tutor.view.summary and not after(school).sentences and first not in everything_readable()
    with pytest.raises(TutorError, match="releases"):
        seats[0].open("Ash", quiz.code)
    assigning.release(teacher.room, quiz.code)
    sync(seats[0], teacher, seats[1])
    assert quiz.code in Home(seats[1].school("Ash")).notices()[0]
    assert seats[1].open("Ash", quiz.code).view.summary[0].working[-1].text == first


def test_a_code_holds_the_answers_on_a_machine_that_has_not_heard_of_the_quiz(teacher, seats):
    assert not seats[0].work("Ash", teacher.assign("counting", questions=2, held=True).code, "skip").view.summary


@pytest.mark.parametrize("order", permutations(range(2)))
@pytest.mark.parametrize("clock_is_lost", [False, True])
def test_answers_shown_at_one_seat_earn_nothing_at_another(teacher, seats, order, clock_is_lost):
    work = teacher.assign("counting", questions=6)
    seats[0].work("Ash", work.code, "skip")
    seats[1].clock = Clock(START.replace(year=2009) if clock_is_lost else START.replace(hour=10))
    seats[1].work("Ash", work.code)
    assert learned(seats[1])
    sync(*(seats[place] for place in order), teacher, *seats)
    assert not any(map(learned, (teacher, *seats)))
    assert result(teacher, work, "Ash").right == 0


@pytest.mark.parametrize("helper", ["Ash", "Birch"])
@pytest.mark.parametrize("order", permutations(range(2)))
def test_a_question_worked_with_the_tutor_at_an_unsynced_seat_earns_nothing(teacher, seats, order, helper):
    work = teacher.assign("counting", questions=4, different=True, held=True)
    tutor = seats[0].open("Ash", work.code)
    while tutor.state.work:
        other = bring(seats[1], helper, tutor.problem)
        other.say("hint") if len(tutor.state.finished) % 2 else do(other)
        for seat in seats:
            seat.clock.wait(minutes=1)
        do(tutor)
    sync(*(seats[place] for place in order), teacher, *seats)
    assert str(result(teacher, work, "Ash")) == "0 of 4 right, 4 looked up"
    assert not any(map(learned, (teacher, *seats)))
    assert ("Pupil Ash", "looked_up") in [(need.pupil.name, need.kind) for need in teacher.report().needs]


def test_going_over_a_question_after_the_quiz_costs_nothing(teacher, seats, quiz):
    asked = seats[0].work("Ash", quiz.code).state.finished[0].problem
    seats[0].clock.wait(minutes=1)
    do(bring(seats[0], "Ash", asked), "helped")
    sync(seats[0], teacher)
    assert result(teacher, quiz, "Ash").right == 4 and learned(teacher)


@pytest.mark.parametrize(("question", "right", "wrong"), [("Write 0.35 as a percent", "35", "36")])
def test_a_quiz_answers_a_right_number_in_the_wrong_form_as_it_does_a_wrong_one(question, right, wrong):
    state = kernel.start("", [Work(brought_problem(question), Stage.QUIZ)], Context())
    one, other = (commit(propose(state, typed, Context()))[1] for typed in (right, wrong))
    assert (one.text, one.verdict, one.problem) == (other.text, other.verdict, other.problem)


@pytest.mark.parametrize("how", ["same lesson", "solve", "solve to the end", "tried a line"])
def test_help_in_a_second_window_is_recorded(teacher, how):
    first = teacher.open("Ash", "counting")
    second = bring(teacher, "Ash", first.problem) if "solve" in how else teacher.open("Ash", "counting")
    {"solve to the end": do, "tried a line": slip}.get(how, lambda tutor: tutor.say("hint"))(second)
    do(first)
    (attempt,) = (r.attempt for r in teacher.school("Ash").progress.attempts() if r.lesson == "counting")
    assert attempt.help_level and not attempt.alone


def test_a_hint_left_behind_at_another_seat_is_counted(teacher, seats):
    work = teacher.assign("counting")
    seats[0].open("Ash", work.code).say("hint")
    seats[1].clock.wait(minutes=5)
    seats[1].work("Ash", work.code)
    sync(*seats, teacher)
    assert str(result(teacher, work, "Ash")) == "2 of 3 right"


def test_skipping_is_not_doing_and_the_work_stays_to_be_done(teacher):
    work = teacher.assign("counting")
    for _ in range(4):
        teacher.work("Ash", work.code, "skip")
    report = teacher.report()
    assert report.summary_of(work).startswith("0 of 3 done") and "skipped" in [need.kind for need in report.needs]
    assert teacher.school("Ash").to_do()
    teacher.work("Ash", work.code)
    assert str(result(teacher, work, "Ash")) == "3 of 3 right"


def test_a_skipped_quiz_is_not_done(teacher):
    teacher.work("Ash", (work := teacher.assign("counting", questions=10)).code, "skip")
    assert str(result(teacher, work, "Ash")) == "0 of 10 right, mostly skipped"


def test_nought_out_of_six_needs_the_teacher(teacher):
    teacher.work("Ash", teacher.assign("counting", "adding", "sharing", questions=6).code, "wrong")
    (need,) = teacher.report().needs
    assert need.kind == "low" and "0 of 6" in need.why


@pytest.mark.parametrize("questions", [0, 3])
def test_a_pupil_who_moves_seat_carries_on_and_can_move_back(teacher, seats, questions):
    work, asked = teacher.assign("counting", questions=questions), []
    for seat in (*seats, seats[0]):
        sync(teacher, *seats, seats[0])
        tutor = Tutor(school := seat.school("Ash"), Home(school).next_up.offer.leads_to(school, 0))
        asked.append(tutor.problem)
        do(tutor)
    sync(*seats, teacher)
    assert len(set(asked)) == 3 and str(result(teacher, work, "Ash")) == "3 of 3 right"
    assert not seats[1].school("Ash").to_do() and "stopped" not in Home(seats[1].school("Ash")).next_up.reason


def test_a_problem_done_again_before_the_seats_have_synced_counts_once(teacher, seats):
    work = teacher.assign("counting")
    do(seats[0].open("Ash", work.code), "helped")
    seats[1].clock.wait(minutes=5)
    seats[1].work("Ash", work.code)
    sync(*seats, teacher)
    assert str(result(teacher, work, "Ash")) == "2 of 3 right"
    assert "2 of 3 problems done alone" in teacher.report().totals


def test_starting_again_does_not_change_a_set_quiz(teacher):
    tutor = teacher.open("Ash", teacher.assign("counting", questions=2).code)
    assert (again := tutor.restarted()).sitting.id == tutor.sitting.id and "started again" in again.notices()[0]


def test_a_machine_that_has_not_synced_makes_nobody_not_started(teacher, seats, quiz):
    for machine in (teacher, *seats):
        machine.clock.wait(hours=1)
    seats[0].work("Ash", quiz.code), seats[1].work("Birch", quiz.code)
    sync(seats[0], teacher)
    assert not teacher.report().not_started and str(result(teacher, quiz, "Birch")) == "no news yet"
    sync(seats[1], teacher)
    assert [pupil.name for pupil in teacher.report().not_started] == ["Pupil Cedar"]


def test_the_legend_holds_for_a_pupil_who_slipped_first_and_one_who_slipped_after(teacher):
    for name, ways in (("Ash", ["helped"] * 4 + ["alone"] * 2), ("Birch", ["alone"] * 5 + ["helped"])):
        for way in ways:
            do(teacher.open(name, "counting"), way)
    assert not learned(teacher, "Ash") and learned(teacher, "Birch")
    assert "outweigh earlier slips. It survives one later slip" in export.as_html(teacher.report())


@pytest.mark.parametrize("trouble", ["long break", "flat battery", "clock put back"])
def test_work_opens_by_the_date_whatever_the_pupils_own_calendar_says(teacher, seats, trouble):
    seats[0].work("Ash", "counting")
    teacher.clock.wait(days=200)
    teacher.assign("adding", opens=assigning.opening_day(teacher.room, "tomorrow"))
    seats[0].clock.wait(days={"long break": 201, "flat battery": -6000, "clock put back": -100}[trouble])
    sync(teacher, seats[0])
    assert seats[0].school("Ash").to_do()


def test_a_clock_that_is_years_ahead_does_not_make_work_late(teacher, stick, tmp_path):
    work = teacher.assign("counting", due=START.toordinal() + 1)
    sync(teacher, ahead := Machine(tmp_path / "ahead", stick, Clock(START.replace(year=2035))))
    ahead.work("Ash", work.code)
    sync(ahead, teacher)
    assert str(result(teacher, work, "Ash")) == "3 of 3 right"


def test_work_done_under_the_wrong_name_takes_its_doubts_with_it(teacher, seats):
    work = teacher.assign("counting", questions=4)
    seats[0].work("Ash", work.code, "wrong")
    seats[1].clock.wait(minutes=5)
    seats[1].work("Ash", work.code)
    sync(*seats, teacher)
    room = teacher.room
    ash, birch = room.pupil("Ash"), room.pupil("Birch")
    manage.move(room, ash, room.progress(ash.id).attempts()[:4], birch)
    sync(teacher, *seats, teacher)
    assert [result(teacher, work, name).right for name in ("Ash", "Birch")] == [4, 0] and learned(teacher)
