"""A lesson in a room whose machines all sync by themselves at once, with half of them cut off in the middle of it."""

import time
from collections import Counter
from contextlib import suppress
from statistics import median
from threading import Event, Thread

from tests.benchmarks.room.hosts import seconds_until
from tests.classroom.machines import Machine, dispute, readable_in, slip
from tests.sittings.made_up import do
from tutoros_tui import Tutor
from tutoros_tui.classroom import manage
from tutoros_tui.classroom.auto_sync.courier import Courier
from tutoros_tui.classroom.keys import Damaged
from tutoros_tui.errors import TutorError
from tutoros_tui.storage.clock import system_clock

LESSON = "two-step-equations"


def succeeds(action):
    with suppress(TutorError, OSError, Damaged):
        return action()
    return None


class Pupil:
    def __init__(self, machine, name, code):
        self.machine, self.name, self.school = machine, name, machine.school(name)
        self.id, self.tutor = self.school.progress.learner.id, Tutor(self.school, self.school.lesson(code))
        self.open_the_app()

    def open_the_app(self):
        self.courier = Courier(self.machine.settings, lambda news: news.text and print(f"  {self.name}: {news.text}"))
        self.act(lambda tutor: None)

    def act(self, action):
        result = action(self.tutor)
        self.courier.seat(self.id, self.tutor.state)
        return result

    def has_a_ruling(self):
        self.school.hear_from_class()
        return self.tutor.heed_teacher()


class Lesson:
    def __init__(self, network, top, paths):
        self.network, self.seats = network, {}
        self.teacher, *machines = (Machine(top / f"data-{n}", path, system_clock) for n, path in enumerate(paths))
        names = [f"Pupil {number:02}" for number in range(len(machines))]
        self.teacher.new_class(names)
        code = self.teacher.assign(LESSON, until=6, different=True).code
        self.teacher.sync()
        for machine in machines:
            seconds_until(lambda machine=machine: succeeds(machine.sync), "joining")
        self.watching = Courier(self.teacher.settings, self._hear, [self.teacher.room.key])
        self.pupils = [Pupil(machine, name, code) for machine, name in zip(machines, names, strict=True)]
        network.callback(self.close)
        self._top, self._is_over, self.conflicts = top, Event(), set()
        Thread(target=self._note_conflicts, daemon=True).start()
        seconds_until(lambda: len(self.seats) == len(names), "seeing every seat")

    def _hear(self, news):
        if news.kind == "seats":
            self.seats = {seat["pupil"]: seat for seats in news.seats.values() for seat in seats}

    def close(self):
        self._is_over.set()
        couriers = [self.watching, *(pupil.courier for pupil in self.pupils)]
        for courier in couriers:
            courier.dismiss()
        for courier in couriers:
            courier.close()

    def everyone_finishes_one(self):
        for pupil in self.pupils:
            pupil.act(do)

    def wait_for_the_work(self):
        def has_it_all():
            room = self.teacher.room
            return all(len(room.progress(p.id).attempts()) == len(p.tutor.state.finished) for p in self.pupils)

        return seconds_until(lambda: time.sleep(1) or has_it_all(), "all work reaching the teacher")

    def time_the_live_page(self):
        """A pupil gets stuck, or asks for help, while a classmate is also typing."""
        waits = []
        for number, pupil in enumerate(self.pupils[:10]):
            self.pupils[-1 - number].act(lambda tutor: tutor.say("ok"))
            need = "stuck" if number % 2 else "asked"
            pupil.act((lambda tutor: [slip(tutor, n) for n in range(3)]) if number % 2 else dispute)
            waits.append(seconds_until(lambda p=pupil, n=need: self.seats.get(p.id, {}).get("need") == n, need))
        print(f"  on the live page: median {median(waits):.1f} s, longest {max(waits):.1f} s of {len(waits)}")

    def time_a_ruling(self):
        def disputed():
            return [written for written in self.teacher.report().disputes if written.pupil.id == self.pupils[0].id]

        seconds_until(disputed, "a dispute arriving")
        (written,) = disputed()
        manage.rule(self.teacher.room, written.pupil.id, written.piece.record, written.index, right=True)
        print(f"  a ruling on the pupil's board: {seconds_until(self.pupils[0].has_a_ruling, 'a ruling'):.1f} s")

    def partition(self):
        """The teacher removes a pupil who is cut off and still working, so both sides change that seat's files."""
        hosts, (*_, quitting, leaver) = range(len(self.pupils) // 2 + 1, len(self.pupils) + 1), self.pupils
        self.network.cut_off(hosts)
        self.everyone_finishes_one()
        self.removed = self.pupils.pop()
        manage.remove(room := self.teacher.room, room.register.pupils[leaver.id])
        time.sleep(10)
        quitting.act(do)
        began = time.monotonic()
        quitting.courier.close()
        print(f"  quitting while cut off: {time.monotonic() - began:.1f} s")
        quitting.open_the_app()
        leaver.act(do)
        time.sleep(5)
        self.network.heal(hosts)
        self.network.callback(leaver.courier.close)
        self.everyone_finishes_one()
        print(f"  all work with the teacher, after healing: {self.wait_for_the_work():.1f} s")

    def _note_conflicts(self):
        """The machines clear them away within seconds, so they are looked for all the time."""
        while not self._is_over.wait(0.3):
            self.conflicts |= {path.name for path in self._top.glob("syncthing-*/class/*/*.sync-conflict-*")}

    def wait_for_the_removal(self):
        machines = [self.teacher, self.removed.machine, *(pupil.machine for pupil in self.pupils)]
        traces = (self.removed.name, f"'{self.removed.id}', {{", f"seat {self.removed.id}")

        def is_gone_from(folder):
            return (text := succeeds(lambda: readable_in(folder, self.teacher))) and not any(t in text for t in traces)

        for folder in dict.fromkeys(machine.stick for machine in machines):
            seconds_until(lambda folder=folder: is_gone_from(folder), "the removed pupil leaving the folder")
        self.removed.courier.close()
        print(f"  the removed pupil is in no copy of the folder; conflict copies seen: {len(self.conflicts)}")

    def count_faults(self):
        """Every machine opens once more, and must then hold each finished problem of each pupil exactly once."""
        self.close()
        done = Counter((p.id, attempt.problem) for p in self.pupils for attempt in p.tutor.state.finished)
        lost = doubled = 0
        for machine in (self.teacher, *(pupil.machine for pupil in self.pupils)):
            seconds_until(lambda machine=machine: succeeds(machine.link().sync), "a last sync")
            room = machine.room
            held = Counter((p.id, r.attempt.problem) for p in room.pupils for r in room.progress(p.id).attempts())
            lost, doubled = lost + (done - held).total(), doubled + (held - done).total()
        print(f"  {done.total()} problems, on each of {len(self.pupils) + 1} machines: {lost} lost, {doubled} doubled")
        return lost + doubled
