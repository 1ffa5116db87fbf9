"""The real child process, and what the teacher's live page makes of the seats."""

from dataclasses import replace
from queue import Queue

from tests.classroom.machines import Machine, dispute, slip
from tests.reliability.stored import STORED, copied
from tests.sittings.made_up import do
from tutoros_tui.classroom.auto_sync.courier import Courier
from tutoros_tui.classroom.auto_sync.errands import Errand, Orders
from tutoros_tui.classroom.live import Beacon, Lookout
from tutoros_tui.classroom.removable_drives import Place
from tutoros_tui.classroom.seat import Seat, seat_at
from tutoros_tui.ui.teacher.live import live_rows

NEVER = 60
"""Seconds after which a test that is waiting has failed."""


def test_the_live_page_puts_those_who_need_the_teacher_first(teacher, seats):
    ash, birch, cedar = (pupil.id for pupil in teacher.room.pupils)
    stuck, asking = seats[0].open("Birch", "counting"), seats[1].open("Cedar", "adding")
    last = [slip(stuck, which) for which in range(3)][-1]
    dispute(asking)
    present = [Seat(ash), seat_at(birch, stuck.state), seat_at(cedar, asking.state)]
    rows = [label.plain for label, _ in live_rows(teacher.report(), present, False, 73)]
    assert [row.split()[1:3] for row in rows[1:]] == [["Cedar", "wants"], ["Birch", "stuck"], ["Ash", "at"]]
    assert "Counting" in rows[2] and last in rows[2]
    assert "Pupil Ash" not in "".join(
        row[0].plain for row in live_rows(teacher.report(hide_names=True), present, True, 73)
    )
    do(asking)
    assert not seat_at(cedar, asking.state).need


def test_asking_for_the_teacher_is_heard_during_show_me_too(tmp_path):
    (machine := Machine(tmp_path, tmp_path)).new_class(["Ash"])
    tutor = machine.open("Ash", "two-step-equations")
    page = tutor.state.page
    assert page and page.ask in tutor.say("ask my teacher").text
    assert seat_at("ash", tutor.state).need == "asked" and tutor.state.page == page


def test_a_seat_that_falls_silent_leaves_the_room_whatever_its_clock_says(teacher, seats, monkeypatch):
    now, lookout, beacon = [0.0], Lookout(teacher.link().folder), Beacon(seats[0].link().folder)
    monkeypatch.setattr("time.monotonic", lambda: now[0])
    assert lookout.seats() == []
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: 0)
        beacon.show(Seat("ash"))
    assert lookout.seats() == [Seat("ash")]
    now[0] += 240
    assert lookout.seats() == []
    beacon.show(Seat("ash"))
    assert lookout.seats() == [Seat("ash", quiet=4)]


def test_an_open_seat_is_seen_by_the_teacher_and_its_work_goes_out_as_it_closes(teacher, seats):
    ash, heard = teacher.room.pupil("Ash").id, Queue()
    watching = Courier(teacher.settings, heard.put, [teacher.room.key])
    seat = Courier(seats[0].settings, lambda _: None)
    try:
        tutor = seats[0].open("Ash", "counting")
        seat.seat(ash, tutor.state)
        while not any((news := heard.get(timeout=NEVER)).seats.values()):
            pass
        assert [Seat(**each) for each in news.seats[teacher.room.log.id]] == [seat_at(ash, tutor.state)]
        do(tutor)
    finally:
        seat.close()
        watching.close()
    assert teacher.problems()["Pupil Ash"] == 1


def test_commands_and_plain_lessons_sync_with_no_sync_command(tutoros, tmp_path, stick, monkeypatch):
    tutoros("teacher", "class", "new", "8A", "--roster", "-", "--no-pins", typed="Ash\n")
    for machine in ("teacher", "seat"):
        tutoros(machine, "class", "sync", stick)
    tutoros("teacher", "class", "rename", "Ash", "Rowan")
    tutoros("seat", "solve", "2x = 8", "--learner", "Ash", typed="x = 4\n", passphrase="")
    assert "x = 4" in tutoros("teacher", "class", "report", "--pupil", "Rowan")[1]
    assert not tutoros("seat", "progress", "--learner", "Rowan", passphrase="")[0]


def test_a_folder_that_appears_is_synced_and_may_then_be_pulled(teacher, seats, stick):
    teacher.assign("counting")
    teacher.sync()
    away, heard = stick.rename(stick.with_name("away")), Queue()
    orders = Orders(heard.put, is_teachers=False)
    errand = Errand(seats[0].settings, seats[0].room.sync_key, Place(stick, is_stick=True), orders)
    try:
        away.rename(stick)
        errand.wake()
        assert [heard.get(timeout=NEVER).kind for _ in range(3)] == ["writing", "arrived", "done"]
    finally:
        errand.end()
    assert seats[0].school("Ash").to_do() and not list(stick.glob("*/*-seat.sealed"))


def test_an_earlier_machine_asks_for_the_passphrase_once_more(tmp_path):
    machine, heard = copied(tmp_path, STORED / "format-1"), []
    Courier(machine.settings, heard.append).close()
    assert "passphrase once more" in heard.pop().text
    machine.sync()
    Courier(machine.settings, heard.append).close()
    assert not [news for news in heard if news.kind == "notice"]


def test_it_can_be_turned_off(teacher, seats):
    seats[0].work("Ash", "counting")
    Courier(replace(seats[0].settings, auto_sync=False), lambda _: None).close()
    assert teacher.sync().received == 0
