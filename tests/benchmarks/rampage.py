"""Long runs of random input at both apps: `python -m tests.benchmarks.rampage [FIRST LAST]`."""

import asyncio
import os
import sys
import traceback
from collections import Counter
from contextlib import chdir
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.classroom.machines import PASSPHRASE, Machine, dispute
from tests.ui.monkey import rampage
from tutoros_tui.curriculum.library import Library
from tutoros_tui.settings import BUILT_IN_LESSONS
from tutoros_tui.testing import make_app
from tutoros_tui.ui.teacher.app import TeacherApp

BURSTS = 100


def app_for(seed, folder):
    if seed % 4:
        lesson = Random(seed).choice([*Library([BUILT_IN_LESSONS]).cards]) if seed % 4 > 1 else None
        return make_app(lesson, seed=seed, trace=True, ascii=seed % 3 == 0)
    machine = Machine(folder / "data", folder)
    machine.new_class(["Pupil Ash", "Pupil Birch"])
    machine.work("Ash", "one-step-equations", "helped")
    dispute(machine.open("Birch", "two-step-equations"))
    return TeacherApp(replace(machine.settings, passphrase=PASSPHRASE))


def main():
    seeds, reached, failed = range(*map(int, sys.argv[1:] or (0, 40))), Counter(), []
    for seed in seeds:
        # Whatever the teacher's app is told to export lands in the scratch folder.
        with TemporaryDirectory() as scratch, chdir(scratch):
            os.environ["HOME"] = scratch
            try:
                reached.update(asyncio.run(rampage(app_for(seed, Path(scratch)), seed, BURSTS)))
            except Exception as error:
                failed.append(seed)
                print(f"seed {seed}", *traceback.format_exception(getattr(error, "error", error), limit=-5), flush=True)
    print(f"{len(seeds)} runs of up to {BURSTS} bursts; failed: {failed}; screens reached: {dict(reached)}")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
