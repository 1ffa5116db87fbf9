"""Every feature through every interface, each beside a baseline from the same run. It needs Linux.

python -m tests.benchmarks.speed [start] [reply] [commands] [api]
"""

import argparse
import compileall
import os
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import tutoros_tui
from tests.benchmarks.history import school_after
from tests.benchmarks.report import class_of, term_of_work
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
    def small_class(self):
        return self._class_of(5)

    @cached_property
    def large_class(self):
        return self._class_of(100)

    @cached_property
    def _term(self):
        return term_of_work(self.folder)

    def _class_of(self, size):
        machine = class_of(size, self._term, self.folder)
        machine.stick.mkdir()
        return machine


PARTS = {
    "start": lambda world: app.starting(world, rounds=5),
    "reply": lambda world: app.features(world, rounds=3, echo=app.replying(world, rounds=12)),
    "commands": lambda world: commands(world, rounds=3),
    "api": lambda world: api(),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
    parts = [PARTS[name] for name in parser.parse_args().parts or PARTS]
    # An installed copy is compiled, as the libraries behind the baselines are.
    compileall.compile_dir(Path(tutoros_tui.__file__).parent, quiet=1)
    with TemporaryDirectory() as scratch:
        for name in [name for name in os.environ if name.startswith("TUTOROS_")]:
            del os.environ[name]
        os.environ |= {"XDG_CONFIG_HOME": f"{scratch}/config", "XDG_CACHE_HOME": f"{scratch}/cache"}
        world = World(Path(scratch))
        for part in parts:
            part(world)


main()
