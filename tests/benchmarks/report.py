"""How the class report grows with the class: `python -m tests.benchmarks.report`.

Each pupil has the same made-up term of real sittings. The time is from opening the class to the finished text, CSV
and page, without the passphrase and imports, which cost the same at any size and would flatter the ratio.
"""

import time
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

from tests.classroom.machines import Machine, slip
from tests.sittings.made_up import do
from tutoros_tui.classroom import export
from tutoros_tui.cli import collect_less_often
from tutoros_tui.learner.records import handed_to

LESSONS = ("one-step-equations", "two-step-equations", "equations-both-sides", "equations-with-brackets")
SIZES, SITTINGS, RUNS = (30, 300), 20, 5


def term_of_work(folder):
    machine, chance = Machine(folder / "model", folder), Random(0)
    for seed in range(SITTINGS):
        tutor = machine.open("Test Pupil", LESSONS[seed % len(LESSONS)], seed)
        while tutor.state.work:
            if chance.random() < 0.3:
                slip(tutor, seed)
            do(tutor)
        machine.clock.wait(days=4)
    return machine.school("Test Pupil").progress.records()


def class_of(size, records, folder):
    machine = Machine(folder / str(size), folder / f"stick-{size}")
    room = machine.new_class([f"Test Pupil {number}" for number in range(size)])
    for pupil in room.pupils:
        theirs = (replace(record, sitting=record.sitting + pupil.id) for record in handed_to(pupil.id, records))
        room.progress(pupil.id, writing=True).merge(theirs)
    return machine


def whole_report(machine):
    report = machine.report()
    return list(export.as_lines(report)), export.as_csv(report), export.as_html(report)


def seconds(job, *arguments):
    start = time.process_time()
    job(*arguments)
    return time.process_time() - start


def main():
    collect_less_often()  # as the command does
    with TemporaryDirectory() as scratch:
        records = term_of_work(Path(scratch))
        machines = [class_of(size, records, Path(scratch)) for size in SIZES]
        runs = [[seconds(whole_report, machine) for machine in machines] for _ in range(RUNS)]
        # The best of several would favour the short job, which can fall wholly within a quick spell of the machine.
        small, large = map(mean, zip(*runs, strict=True))
        print(f"{len(records)} problems a pupil; processor time, mean of {RUNS}")
        print(f"report: {small:.2f} s for {SIZES[0]} pupils, {large:.2f} s for {SIZES[1]}")
        print(f"ratio: {large / small:.1f} (target: at most 12)")
        teacher = machines[0]
        seat = Machine(Path(scratch) / "seat", teacher.stick)
        first, joining, again = (seconds(machine.sync) for machine in (teacher, seat, seat))
        print(f"sync of {SIZES[0]}: {first:.2f} s to fill a stick, {joining:.2f} s to join, {again:.2f} s with no news")


if __name__ == "__main__":
    main()
