"""Machines in a made-up classroom, and the ways that made-up pupils work on them."""

from tests.sittings.made_up import Clock, do
from tutoros_tui import Tutor
from tutoros_tui.classroom import assigning, manage
from tutoros_tui.classroom.history import gather
from tutoros_tui.classroom.link import Link
from tutoros_tui.classroom.membership import kept_key
from tutoros_tui.classroom.parcels import parcel_in, unpacked
from tutoros_tui.classroom.report import ClassReport
from tutoros_tui.classroom.room import classes_here, rooms_here
from tutoros_tui.classroom.sync import sync_all
from tutoros_tui.learner.assignment import Assignment
from tutoros_tui.maths.lines.task import read_task
from tutoros_tui.maths.mistakes import wrong_lines
from tutoros_tui.settings import Settings
from tutoros_tui.sittings.school import School

PASSPHRASE = "four unrelated test words"


class Machine:
    def __init__(self, data_dir, stick, clock=None):
        self.settings, self.stick, self.clock = Settings(data_dir), stick, clock or Clock()

    @property
    def room(self):
        return rooms_here(self.settings, PASSPHRASE, clock=self.clock)[0]

    def new_class(self, names, name="8A", passphrase=PASSPHRASE, pins=False):
        return manage.new_class(self.settings, name, names, passphrase, self.clock, pins)

    def assign(self, *lessons, **details):
        return assigning.assign(self.room, Assignment(lessons, **details))

    def sync(self, passphrase=PASSPHRASE):
        return sync_all(self.settings, passphrase, self.stick, clock=self.clock)[0]

    def link(self, folder=None):
        """As the machine syncs by itself, with no passphrase."""
        key = kept_key(self.settings, classes_here(self.settings)[0].id)
        return Link(self.settings, key, folder or self.stick, self.clock)

    def report(self, **options):
        return ClassReport(room := self.room, gather(room), **options)

    def school(self, name):
        return School.for_learner(self.settings, name, self.clock)

    def open(self, name, lesson, seed=0):
        school = self.school(name)
        return Tutor(school, school.lesson(lesson, seed))

    def work(self, name, lesson, how="alone", seed=0):
        tutor = self.open(name, lesson, seed)
        while tutor.state.work:
            do(tutor, how)
        return tutor

    def problems(self):
        return {pupil.name: sum(piece.finished for piece in pupil.pieces) for pupil in self.report().pupils}


def sync(*machines):
    for machine in machines:
        machine.sync()


def sync_alone(*machines):
    for machine in machines:
        machine.link().sync()


def readable_in(folder, machine):
    """All that a class's key opens in a folder, hidden files included."""
    key = machine.room.sync_key
    parcels = (parcel_in(key.unseal(path.read_bytes())) for path in folder.rglob("*.sealed"))
    return repr([(name, unpacked(section)) for parcel in parcels for name, section in parcel.items()])


def slip(tutor, which=0):
    """Writes a line with a known mistake in it, and returns the line."""
    task = read_task(tutor.problem)
    wrong = [line for _, line in wrong_lines(task, task.start)]
    line = wrong[which % len(wrong)]
    assert tutor.say(line).verdict == "wrong"
    return line


def dispute(tutor):
    line = slip(tutor)
    tutor.say("you're wrong")
    tutor.say("yes")
    return line


def result(machine, work, name):
    report = machine.report()
    return report.marks.results(work)[machine.room.pupil(name).id]


def bring(machine, name, problem):
    school = machine.school(name)
    return Tutor(school, school.problem(problem))
