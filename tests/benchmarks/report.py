"""How the report and the markbook grow with the class: `python -m tests.benchmarks.report`.

Each pupil has the same made-up year of real assignments. The time is from opening the class to the text, CSV and page
of both, without the passphrase and imports, which cost the same at any size and would flatter the ratio.
"""

import time
from dataclasses import asdict, replace
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.classroom.machines import Machine, slip
from tests.sittings.made_up import do
from tutoros_tui.classroom import export, marks_export
from tutoros_tui.cli import collect_less_often
from tutoros_tui.learner.records import handed_to

LESSONS = ("one-step-equations", "two-step-equations", "equations-both-sides", "equations-with-brackets")
SIZES, WEEKS, RUNS = (30, 300), 38, 2


def year_of_work(folder):
    """The assignments, and one pupil's records of doing them."""
    machine, chance = Machine(folder / "model", folder), Random(0)
    machine.new_class(["Test Pupil"])
    for number in range(2 * WEEKS):
        lesson, due = LESSONS[number // 2 % len(LESSONS)], machine.clock().toordinal() + 2
        work = machine.assign(lesson, questions=5 * (number % 2), different=True, due=due)
        tutor = machine.open("Test Pupil", work.code)
        while tutor.state.work:
            slips = chance.random() < 0.3
            if slips and not work.questions:
                slip(tutor, number)
            tutor.say("9999") if slips and work.questions else do(tutor)
        machine.clock.wait(days=3.5)
    return machine.room.register.assignments.values(), machine.school("Test Pupil").progress.records(), machine.clock


def class_of(size, year, folder):
    assignments, records, clock = year
    machine = Machine(folder / str(size), folder / f"stick-{size}", clock)
    room = machine.new_class([f"Test Pupil {number}" for number in range(size)])
    room.decide(("assign", asdict(work)) for work in assignments)
    with patch("os.fsync"):
        for pupil in room.pupils:
            theirs = (replace(record, sitting=record.sitting + pupil.id) for record in handed_to(pupil.id, records))
            room.progress(pupil.id, writing=True).merge(theirs)
    # What the first report writes down is not written again.
    machine.report()
    return machine


def whole_report(machine):
    report = machine.report()
    book = report.marks
    marks = list(marks_export.as_lines(book)), marks_export.as_sheet([book]), marks_export.as_html(book)
    return list(export.as_lines(report)), export.as_csv(report), export.as_html(report), marks


def seconds(job, *arguments):
    start = time.process_time()
    job(*arguments)
    return time.process_time() - start


def main():
    collect_less_often()  # as the command does
    with TemporaryDirectory() as scratch:
        year = year_of_work(Path(scratch))
        machines = [class_of(size, year, Path(scratch)) for size in SIZES]
        runs = [[seconds(whole_report, machine) for machine in machines] for _ in range(RUNS)]
        problems = sum(bool(record.attempt) for record in year[1])
        # The best of several would favour the short job, which can fall wholly within a quick spell of the machine.
        small, large = map(mean, zip(*runs, strict=True))
        print(f"{len(year[0])} assignments, {problems} problems a pupil; processor time, mean of {RUNS}")
        print(f"report and markbook: {small:.2f} s for {SIZES[0]} pupils, {large:.2f} s for {SIZES[1]}")
        print(f"ratio: {large / small:.1f} (target: at most 12)")
        teacher = machines[0]
        seat = Machine(Path(scratch) / "seat", teacher.stick, teacher.clock)
        first, joining, again = (seconds(machine.sync) for machine in (teacher, seat, seat))
        print(f"sync of {SIZES[0]}: {first:.2f} s to fill a stick, {joining:.2f} s to join, {again:.2f} s with no news")


if __name__ == "__main__":
    main()
