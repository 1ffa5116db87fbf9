"""A fortnight of seat changes, late syncs and cheats, with what each pupil really did written down beside it."""

import csv
import io
from collections import Counter
from random import Random

import pytest

from tests.classroom.machines import Machine, bring, sync
from tests.sittings.made_up import Clock, do
from tutoros_tui.classroom import marks_export
from tutoros_tui.errors import TutorError

NAMES = [f"Pupil {number:02}" for number in range(12)]
WAYS = ("stays", "stays", "moves", "moves before a sync", "retakes", "looks it up", "second window", "skips", "absent")


class Fortnight:
    def __init__(self, folder, stick, seed):
        self.chance, self.clock = Random(seed), Clock()
        self.teacher, *self.seats = (Machine(folder / str(number), stick, self.clock) for number in range(6))
        self.teacher.new_class(NAMES)
        sync(self.teacher, *self.seats)
        self.truth, self.ways = {}, Counter()

    def day(self, lesson, is_quiz):
        terms = {"questions": 4, "held": self.chance.random() < 0.5} if is_quiz else {}
        work = self.teacher.assign(lesson, different=True, **terms)
        sync(self.teacher, *self.chance.sample(self.seats, 3))
        for name in NAMES:
            self.ways[way := self.chance.choice(WAYS)] += 1
            self.truth[work, name] = None if way == "absent" else self.sit(work, name, way)
        sync(*self.chance.sample(self.seats, 2), self.teacher)
        self.clock.wait(days=3)

    def sit(self, work, name, way):
        """Returns 1 for each question that the pupil got right by themselves, the first time that they met it."""
        here, there = self.chance.sample(self.seats, 2)
        tutor, earned = here.open(name, work.code), []
        while tutor.state.work:
            if len(earned) == 1 and way.startswith("moves"):
                sync(*(here, there) * (way == "moves"))
                tutor = there.open(name, work.code)
                if not tutor.state.finished:
                    self.answer(tutor, "alone")
            cheated = way in ("looks it up", "second window") and self.cheat(
                name, tutor, here if " w" in way else there
            )
            how = self.chance.choice(["alone", "alone", "wrong" if work.questions else "helped"])
            self.answer(tutor, how := "skip" if way == "skips" else "alone" if cheated else how)
            earned.append(int(how == "alone" and not cheated))
        if way == "retakes":
            tutor = there.open(name, work.code)
            while tutor.state.work:
                self.answer(tutor, "alone")
        return earned

    def cheat(self, name, tutor, seat):
        self.clock.wait(seconds=20)
        try:
            bring(seat, name, tutor.problem).say("hint")
        except TutorError:
            return False
        return True

    def answer(self, tutor, how):
        self.clock.wait(seconds=30)
        do(tutor, how)


@pytest.mark.parametrize("seed", [1])
def test_the_markbook_is_what_really_happened(tmp_path, lessons, stick, seed):
    fortnight = Fortnight(tmp_path, stick, seed)
    for day, lesson in enumerate(("counting", "counting", "adding", "adding", "balancing")):
        fortnight.day(lesson, is_quiz=day % 2 == 1 or day == 4)
        book = fortnight.teacher.report().marks
        idle = {
            (w, p.name) for w in book.assignments for p in book.pupils if book.results(w)[p.id].status == "not_started"
        }
        assert all(fortnight.truth[key] is None for key in idle)
    sync(*fortnight.chance.sample(fortnight.seats, 5), fortnight.teacher, fortnight.seats[0])

    book = fortnight.teacher.report().marks
    assert fortnight.ways.keys() == set(WAYS)
    assert marks_export.as_sheet([book]) == marks_export.as_sheet([fortnight.seats[0].report().marks])
    for work in book.assignments:
        for row in csv.DictReader(io.StringIO(marks_export.as_sheet([book], work))):
            if (earned := fortnight.truth[work, row["Pupil"]]) is None:
                assert (row["Mark"], row["State"]) == ("", "not started")
            else:
                assert [int(mark) for heading, mark in row.items() if heading.startswith("Q")] == earned
                assert (int(row["Mark"]), int(row["Out of"])) == (sum(earned), len(earned))
