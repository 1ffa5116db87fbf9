"""Long runs of random input at both apps: `python -m tests.benchmarks.rampage [FIRST LAST]`."""

import asyncio
import os
import sys
import traceback
from collections import Counter
from contextlib import chdir, suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from random import Random
from tempfile import TemporaryDirectory

from tests.classroom.machines import PASSPHRASE, Machine, dispute
from tests.reliability.fuzzed_talk import any_page, any_question, any_story, library
from tests.reliability.fuzzing import LANGUAGES
from tests.sheets.made import paragraph, word
from tests.ui.monkey import IMPORTING_LINES, LINES, TEACHERS_LINES, rampage
from tutoros_tui import TutorError, ui
from tutoros_tui.classroom.access import pin_of
from tutoros_tui.classroom.live import Beacon
from tutoros_tui.classroom.seat import seat_at
from tutoros_tui.locales import speaking
from tutoros_tui.testing import make_app
from tutoros_tui.ui.screens.base import BaseScreen
from tutoros_tui.ui.teacher.app import TeacherApp

BURSTS = 100
EXPLORABLE = ("forces-and-motion", "net-force", "triangle-angles")


def learners_app(seed):
    """On the home screen, a lesson, a topic's question, a story or a page of questions."""
    chance, language = Random(seed), LANGUAGES[seed % len(LANGUAGES)]
    looks = {"seed": seed, "trace": True, "ascii": seed % 3 == 0, "language": language}
    if seed % 4 == 3:
        with speaking(language), suppress(TutorError):
            return make_app(problem=chance.choice((any_question, any_story, any_page))(chance), **looks)
    if seed % 8 == 6:
        return make_app(chance.choice(EXPLORABLE), say="I know this", seed=seed, trace=True)
    return make_app(chance.choice([*library().cards]) if seed % 4 == 2 else None, **looks)


def pupils_app(seed, folder):
    """On a machine in a class, so it opens on the list of names, with a lesson and a quiz set. Gives a PIN too."""
    machine = Machine(folder / "data", folder)
    room = machine.new_class(["Pupil Ash", "Pupil Birch"], pins=True)
    machine.assign("net-force"), machine.assign("like-terms", questions=2)
    return make_app(data_dir=folder / "data", seed=seed, trace=True), pin_of(room, room.pupil("Ash"))


def teachers_app(seed, folder):
    """With work to report on, a shared folder with a seat in it, and a worksheet to import."""
    (shared := folder / "shared").mkdir()
    (folder / "sheet.docx").write_bytes(word(paragraph("Simplify 3x2 + x", 0), paragraph("2x = 8", 0)))
    machine = Machine(folder / "data", shared)
    room = machine.new_class(["Pupil Ash", "Pupil Birch"])
    machine.assign("one-step-equations")
    machine.work("Ash", "one-step-equations", "helped")
    dispute(tutor := machine.open("Birch", "two-step-equations"))
    machine.sync()
    Beacon(machine.link().folder).show(seat_at(room.pupil("Birch").id, tutor.state))
    return TeacherApp(replace(machine.settings, passphrase=PASSPHRASE))


def app_and_lines(seed, folder):
    if seed % 4 == 0:
        return teachers_app(seed, folder), TEACHERS_LINES if seed % 8 else IMPORTING_LINES
    if seed % 8 == 5:
        app, pin = pupils_app(seed, folder)
        return app, (*LINES, *["", pin] * 8)
    return learners_app(seed), LINES


def screens_under(base):
    """Those that nothing else is built on."""
    return set().union(*map(screens_under, base.__subclasses__())) or {base.__name__}


def main():
    seeds, reached, failed = range(*map(int, sys.argv[1:] or (0, 40))), Counter(), []
    sent = Counter()
    for seed in seeds:
        # Whatever the teacher's app is told to export lands in the scratch folder.
        with TemporaryDirectory() as scratch, chdir(scratch):
            os.environ["HOME"] = scratch
            try:
                app, lines = app_and_lines(seed, Path(scratch))
                reached.update(asyncio.run(rampage(app, seed, BURSTS, lines, sent)))
            except Exception as error:
                failed.append(seed)
                print(f"seed {seed}", *traceback.format_exception(getattr(error, "error", error), limit=-5), flush=True)
    print(f"{len(seeds)} runs of up to {BURSTS} bursts; failed: {failed}; screens reached: {dict(reached)}")
    for module in walk_packages(ui.__path__, f"{ui.__name__}."):
        import_module(module.name)
    print(f"screens not reached: {sorted(screens_under(BaseScreen) - reached.keys())}")
    print(f"events sent: {dict(sent)}")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
