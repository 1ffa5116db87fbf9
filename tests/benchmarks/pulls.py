"""Pulls a stick out at random moments of a sync, by killing the driver of a real exFAT file system.

python -m tests.benchmarks.pulls [--pulls N] [--seed N]

It runs as root on Linux, and needs Debian's exfat-fuse and exfatprogs.
"""

import argparse
import os
import subprocess
import sys
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Timer

from tests.benchmarks.room.hosts import run, seconds_until, stop
from tests.classroom.machines import Machine
from tests.sittings.made_up import do
from tutoros_tui.errors import TutorError

NAMES = [f"Pupil {letter}" for letter in "ABCDEF"]


@contextmanager
def plugged_in(device, at):
    at.mkdir(exist_ok=True)
    driver = subprocess.Popen(
        ["mount.exfat-fuse", "-d", device, at], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    try:
        seconds_until(lambda: os.path.ismount(at) or driver.poll() is not None, "mounting the stick")
        yield driver
    finally:
        subprocess.run(["umount", "--lazy", at], capture_output=True, check=False)
        stop(driver)


def pull_during_a_sync(machine, device, chance):
    """True if the sync was cut off. The pull is timed from the first write, since little can go wrong before it."""
    with plugged_in(device, machine.stick) as driver:
        link, timer = machine.link(), Timer(chance.uniform(0, 0.04), driver.kill)
        write = link.folder.write
        link.folder.write = lambda *given: (timer.ident or timer.start(), write(*given))
        try:
            link.sync()
        except TutorError:
            return True
        finally:
            timer.cancel()
        return False


def take_round(machines, device):
    """True if the stick still worked."""
    with plugged_in(device, machines[0].stick):
        try:
            for machine in machines:
                machine.link().sync()
        except TutorError:
            return False
    return True


def format_and_fill(teacher, device):
    run("mkfs.exfat", device)
    with plugged_in(device, teacher.stick):
        teacher.sync()


def trial(top, device, pulls, chance):
    teacher, *seats = (Machine(top / f"data-{number}", top / "stick") for number in range(3))
    teacher.new_class(NAMES)
    format_and_fill(teacher, device)
    with plugged_in(device, teacher.stick):
        for seat in seats:
            seat.sync()
    done, counts = Counter(), Counter()
    for number in range(pulls):
        seat, name = chance.choice(seats), chance.choice(NAMES)
        do(seat.open(name, "two-step-equations", number))
        done[name] += 1
        counts["cut off"] += pull_during_a_sync(seat, device, chance)
        while not take_round([teacher, seat, teacher], device):
            counts["needed formatting"] += 1
            format_and_fill(teacher, device)
        room = teacher.room
        counts["wrong"] += done != Counter({p.name: len(room.progress(p.id).attempts()) for p in room.pupils})
    assert not list(teacher.stick.iterdir()), "files were written where the stick had been"
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pulls", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    with TemporaryDirectory() as top:
        run("truncate", "--size", "64M", image := Path(top) / "stick.img")
        device = run("losetup", "--find", "--show", image).strip()
        try:
            counts = trial(Path(top), device, given.pulls, Random(given.seed))
        finally:
            run("losetup", "--detach", device)
    print(f"{given.pulls} pulls, {counts['cut off']} of them before the sync had ended.")
    print(f"The stick needed formatting {counts['needed formatting']} times.")
    print(f"After the next round, the teacher had lost or doubled work {counts['wrong']} times.")
    sys.exit(bool(counts["wrong"]))


if __name__ == "__main__":
    main()
