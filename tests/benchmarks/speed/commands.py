"""Plain mode and the commands, each a whole process, against starting Python and importing SymPy."""

import os
import subprocess
import sys
from functools import partial
from itertools import islice
from time import perf_counter

from tests.benchmarks.speed.app import LESSON, LONG, messages
from tests.benchmarks.speed.rows import heading, in_turns, ratio
from tests.classroom.machines import PASSPHRASE
from tests.cli.terminal import TUTOROS


def commands(world, rounds):
    def run(label, command, typed="", data=None, number=0):
        environment = {"TUTOROS_DATA_DIR": str(data or world.folder / f"{label}-{number}")}
        environment["TUTOROS_PASSPHRASE"] = PASSPHRASE
        start = perf_counter()
        subprocess.run(command, input=typed, text=True, capture_output=True, check=True, env=os.environ | environment)
        return {label: perf_counter() - start}

    def tutoros(label, *arguments, typed="", data=None):
        return lambda number: run(label, (TUTOROS, *arguments), typed, data, number)

    def working(lines):
        return "\n".join(["3x + 5 = 20", *(f"3x + {5 + n} = {20 + n}" for n in range(1, lines - 1)), "x = 5"])

    small, large = (machine.settings.data_dir for machine in (world.small_class, world.large_class))
    jobs = (
        tutoros("--help", "--help"),
        tutoros("Plain: home", "--plain"),
        tutoros("Plain: a lesson, 1 turn", "learn", LESSON, typed="3x = 25\n"),
        tutoros("Plain: a lesson, 100 turns", "learn", LESSON, typed="\n".join(islice(messages(1), 100))),
        tutoros("Plain: a long problem, hint and example", "solve", LONG, typed="hint\nshow me an example\n"),
        tutoros("check: 3 lines", "check", "-", typed=working(3)),
        tutoros("check: 100 lines", "check", "-", typed=working(100)),
        tutoros("progress: a week", "progress", data=world.week),
        tutoros("progress: ten years", "progress", data=world.decade),
        tutoros("progress --json: ten years", "progress", "--json", data=world.decade),
        tutoros("lessons list", "lessons", "list"),
        tutoros("lessons check: one lesson, 3 seeds", "lessons", "check", LESSON, "--seeds", "3"),
        tutoros("worksheet: 10 problems", "worksheet", LESSON),
        tutoros("worksheet: 30 versions", "worksheet", LESSON, "--versions", "30"),
        tutoros("class report: 5 pupils", "class", "report", data=small),
        tutoros("class report: 100 pupils", "class", "report", data=large),
        tutoros("class sync: 5 pupils", "class", "sync", str(world.small_class.stick), data=small),
    )
    baseline = partial(run, "baseline", (sys.executable, "-c", "import sympy"), "", None)
    figures = in_turns(rounds, baseline, *jobs)
    heading("Plain mode and commands, start to finish, against a Python that imports SymPy")
    for label in list(figures)[1:]:
        ratio(label, figures[label], figures["baseline"])
    ratio("progress: ten years, against a week", figures["progress: ten years"], figures["progress: a week"], 2)
