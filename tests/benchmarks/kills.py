"""Kills a tutor's process outright at random moments, and looks on disk for every line that it had answered.

A teacher's machine is killed too, as it changes a class and syncs it.
"""

import argparse
import multiprocessing
import os
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random

from tests.reliability import killed_class
from tutoros_tui import Tutor
from tutoros_tui.kernel.goals import goal_in
from tutoros_tui.storage.learners import Learners
from tutoros_tui.storage.progress import Progress

LESSONS = (
    "two-step-equations",
    "two-step-equations",
    "like-terms",
    "triangle-angles",
    "forces-and-motion",
    "pythagoras",
)
BROUGHT = (
    ("en", "Share £60 in the ratio 2:3"),
    ("en", "Solve x^2 - 5x + 6 = 0"),
    ("en", "Jo had 12 stickers, lost 5 and was given a pack of 20. How many has she now?"),
    ("en", "1. 2x + 1 = 9\n2. Find 15% of 80\n3. Simplify 3a + 2a"),
    ("es-ES", "Resuelve 2x + 1,5 = 7,5"),
    ("es-MX", "Ana tenía 12 cromos, perdió 5 y le dieron un paquete de 20. ¿Cuántos tiene ahora?"),
)
KILLS_TO_A_DATA_DIR = 125
PROCESSES = multiprocessing.get_context("fork" if hasattr(os, "fork") else "spawn")


def turns(data_dir, chance):
    """Works for ever. After each reply, yields what must now be on disk: the turns taken, and the problem's lines."""
    while True:
        tutor = _opened(data_dir, chance)
        while work := tutor.state.work:
            steps = [step.line for step in goal_in(work).steps] or ["12 - 5 = 7", "skip"]
            place, wrong = len(tutor.state.finished), str(chance.randrange(900, 904))
            tutor.say(chance.choice((steps[0], steps[-1], wrong, "" if tutor.state.page else "hint")))
            state = tutor.state
            is_finished = len(state.finished) > place
            lines = _written(state.finished[place] if is_finished else state.work)
            yield tutor.sitting.id, place, is_finished, state.turns if state.work else None, lines


def _opened(data_dir, chance):
    if chance.random() < 0.5:
        return Tutor.for_lesson(chance.choice(LESSONS), data_dir=data_dir, language=chance.choice(("en", "en", "es")))
    language, question = chance.choice(BROUGHT)
    return Tutor.for_problem(question, data_dir=data_dir, language=language)


def _written(work):
    """Counted and not listed, since a wrong line that is written again moves to the foot of the board."""
    return Counter(line.text for line in work.lines for _ in range(line.times))


def work(job, data_dir, seed, replies):
    for answered in job(data_dir, Random(seed)):
        replies.send(answered)


def killed(data_dir, chance, turn_time, job=turns):
    """What one process had answered when it was killed: at start-up, or some way into one of its first turns."""
    ours, theirs = PROCESSES.Pipe(duplex=False)
    (child := PROCESSES.Process(target=work, args=(job, data_dir, chance.random(), theirs))).start()
    theirs.close()
    with ours:
        answered = [ours.recv() for _ in range(chance.randrange(5))]
        time.sleep(chance.uniform(0, 3 * turn_time))
        child.kill()
        child.join()
        assert child.exitcode < 0, "it ended by itself"
        # On Windows the pipe never ends if the child was killed before it took its own end.
        with suppress(EOFError, BrokenPipeError):
            while ours.poll():
                answered.append(ours.recv())
    return answered


def lost(data_dir, answered):
    """Those of the answered turns that are not on disk."""
    progress = Progress(Learners(data_dir).named(None))
    records, sittings = progress.attempts(), {sitting.id: sitting.state for sitting in progress.sittings.all()}
    finished = {(record.sitting, record.place) for record in records}
    copies = defaultdict(list)
    for record in records:
        copies[record.sitting, record.place].append(_written(record.attempt))
    for name, state in sittings.items():
        copies[name, len(state.finished)].append(_written(state.work))

    def is_kept(sitting, place, is_finished, taken, lines):
        caught_up = sitting not in sittings or (taken is not None and sittings[sitting].turns >= taken)
        has_lines = any(Counter(lines) <= copy for copy in copies[sitting, place])
        return caught_up and has_lines and (not is_finished or (sitting, place) in finished)

    return [turn for turn in answered if not is_kept(*turn)]


def warmed_turn_time(data_dir, count):
    """Loads everything once, so that a forked process starts at once."""
    working, times = turns(data_dir, Random(0)), []
    for _ in range(count):
        start = time.monotonic()
        next(working)
        times.append(time.monotonic() - start)
    return sorted(times)[count // 2]


def measure(folder, kills, seed=0):
    chance, tally = Random(seed), Counter()
    turn_time = warmed_turn_time(folder / "warm", min(kills, 300))
    for first in range(0, kills, KILLS_TO_A_DATA_DIR):
        data_dir, answered, gone, cut_off = folder / str(first), [], set(), set()
        for _ in range(min(KILLS_TO_A_DATA_DIR, kills - first)):
            answered += killed(data_dir, chance, turn_time)
            gone |= set(map(repr, lost(data_dir, answered)))
            cut_off |= set(data_dir.rglob("*.tmp"))
            tally["kills"] += 1
        for turn in sorted(gone):
            print("lost:", turn)
        tally["kills in the middle of writing a file"] += len(cut_off)
        tally["lines answered"] += len(answered)
        tally["lines lost"] += len(gone)
        tally["files damaged"] += len(list(data_dir.rglob("*.damaged-*")))
    return tally


def measure_a_class(folder, kills, seed=0):
    chance, added = Random(seed), []
    killed_class.begin(folder)
    for _ in range(kills):
        added += killed(folder, chance, turn_time=0.05, job=killed_class.changes)
    return {
        "kills of a teacher's machine": kills,
        "pupils added": sum(map(bool, added)),
        "pupils lost": len(killed_class.missing(folder, added)),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        tally = measure(Path(folder), asked.kills, asked.seed)
        tally.update(measure_a_class(Path(folder) / "class", asked.kills // 10, asked.seed))
    for name, count in tally.items():
        print(f"{count:7} {name}")
    raise SystemExit(bool(tally["lines lost"] or tally["files damaged"] or tally["pupils lost"]))


if __name__ == "__main__":
    main()
