"""What a sync costs after a year of a class of 30 who change seats every day, against after a week.

python -m tests.benchmarks.sync_year [--days N]

Each pupil finishes six problems a day, copied from one real lesson, and the teacher sets work each day.
"""

import argparse
import os
import subprocess
import sys
import time
from dataclasses import asdict, replace
from datetime import timedelta
from itertools import count
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from statistics import median
from tempfile import TemporaryDirectory

from tests.classroom.machines import PASSPHRASE, Machine
from tutoros_tui.classroom.link import Link
from tutoros_tui.classroom.membership import kept_key
from tutoros_tui.classroom.parcels import MACHINES, packed
from tutoros_tui.storage.clock import system_clock
from tutoros_tui.storage.codec import to_json
from tutoros_tui.storage.files import new_id

SEATS, A_DAY, A_WEEK = 30, 6, 5
DAYS = count(1)


def a_class_after(days, top):
    """One real machine. The files of the other seats are written to the stick as those seats would write them."""
    machine = Machine(top / "data", top / "stick", system_clock)
    top.mkdir()
    room, model = machine.new_class([f"Pupil {n:02}" for n in range(SEATS)]), Machine(top / "model", top)
    model.work("Anyone", "two-step-equations")
    records, work = model.school("Anyone").progress.attempts(), machine.assign("two-step-equations")
    machine.room.decide(("assign", asdict(replace(work, code=f"DAY{day}"))) for day in range(days))
    machine.sync()
    for seat in range(1, SEATS):
        folder, sections = Link(replace(machine.settings, data_dir=top / f"{seat}"), room.key, machine.stick).folder, {}
        for day in range(days):
            new = (copy_of(records[n % len(records)], day, n) for n in range(A_DAY))
            sections.setdefault(room.pupils[(seat + day) % SEATS].id, []).extend(new)
        stamp = {"version": days, "name": f"{seat}", "at": system_clock().isoformat(), "pupils": list(sections)}
        folder.write("class", {"class": packed(machine.room.signatures.to_give() | {"boxes": []})})
        folder.write("old", {pupil: packed({"records": held}) for pupil, held in sections.items()})
        folder.write("new", {})
        folder.write(
            "heard", {MACHINES: packed({f"{seat}": stamp | {"codes": " ".join(machine.room.register.assignments)}})}
        )
    began = time.process_time()
    print(f"{days} days: {machine.sync().received} problems taken in, in {time.process_time() - began:.1f} s of CPU")
    machine.sync()
    return machine


def copy_of(record, day, place):
    moved = {"order": record.order + day * A_DAY + place, "day": record.day - 300 + day, "place": place}
    attempt = replace(record.attempt, problem=f"{day + 2}x + {place + 1000} = {day + place + 1002}")
    return to_json(replace(record, id=new_id(), sitting=f"{day}", attempt=attempt, **moved))


def by_itself(machine, key, clock=None):
    began = time.process_time()
    Link(machine.settings, key, machine.stick, clock).sync()
    return time.process_time() - began


def on_another_day(machine, key):
    """The machine has nothing to say but that it has been heard from."""
    later = system_clock() + timedelta(days=next(DAYS))
    return by_itself(machine, key, lambda: later)


def by_command(machine, key):
    environment = os.environ | {"TUTOROS_DATA_DIR": str(machine.settings.data_dir), "TUTOROS_PASSPHRASE": PASSPHRASE}
    began = sum(getrusage(RUSAGE_CHILDREN)[:2])
    command = [sys.executable, "-m", "tutoros_tui", "class", "sync", machine.stick]
    subprocess.run(command, env=environment, check=True, capture_output=True)
    return sum(getrusage(RUSAGE_CHILDREN)[:2]) - began


def after_a_lesson(machine, key):
    machine.work("Pupil 00", "one-step-equations", seed=int(time.time()))
    return by_itself(machine, key)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=190)
    with TemporaryDirectory() as top:
        machines = [a_class_after(days, Path(top) / f"{days}") for days in (A_WEEK, parser.parse_args().days)]
        keys = [kept_key(machine.settings, machine.room.log.id) for machine in machines]
        for name, sync, times in (
            ("nothing new, by itself", by_itself, 201),
            ("nothing new, by `class sync`", by_command, 9),
            ("nothing new but the day, by itself", on_another_day, 51),
            ("one pupil's lesson, by itself", after_a_lesson, 3),
        ):
            week, year = map(median, zip(*([*map(sync, machines, keys)] for _ in range(times)), strict=True))
            print(
                f"{name}: {week * 1000:.1f} ms of CPU after a week, {year * 1000:.1f} after a year: {year / week:.2f}"
            )


if __name__ == "__main__":
    main()
