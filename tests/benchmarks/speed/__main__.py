"""Every feature through every interface, each beside a baseline from the same run. It needs Linux.

python -m tests.benchmarks.speed [start] [reply] [memory] [commands] [api] [--rounds N]
"""

import argparse
import compileall
import os
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import tutoros_tui
from tests.benchmarks.history import school_after
from tests.benchmarks.report import class_of, year_of_work
from tests.benchmarks.speed import app
from tests.benchmarks.speed.api import api
from tests.benchmarks.speed.commands import commands


class World:
    """Made-up data, small and large."""

    def __init__(self, folder):
        self.folder = folder

    @cached_property
    def decade(self):
        return school_after(self.folder / "decade", 3652, app.LESSON).settings.data_dir

    @cached_property
    def week(self):
        return school_after(self.folder / "week", 7, app.LESSON).settings.data_dir

    @cached_property
    def small_class(self):
        return self._class_of(5)

    @cached_property
    def large_class(self):
        return self._class_of(100)

    @cached_property
    def _year(self):
        return year_of_work(self.folder)

    def _class_of(self, size):
        machine = class_of(size, self._year, self.folder)
        machine.stick.mkdir()
        return machine


PARTS = {
    "start": lambda world, rounds: app.starting(world, rounds),
    "reply": lambda world, rounds: app.features(world, rounds, echo=app.replying(world, 4 * rounds)),
    "memory": lambda world, rounds: app.memory(world),
    "commands": commands,
    "api": lambda world, rounds: api(),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
    parser.add_argument("--rounds", type=int, default=3)
    asked = parser.parse_args()
    parts = [PARTS[name] for name in asked.parts or PARTS]
    # An installed copy is compiled, as the libraries behind the baselines are.
    compileall.compile_dir(Path(tutoros_tui.__file__).parent, quiet=1)
    with TemporaryDirectory() as scratch:
        for name in [name for name in os.environ if name.startswith("TUTOROS_")]:
            del os.environ[name]
        os.environ |= {"XDG_CONFIG_HOME": f"{scratch}/config", "XDG_CACHE_HOME": f"{scratch}/cache"}
        world = World(Path(scratch))
        for part in parts:
            part(world, asked.rounds)


main()
