"""Long runs of random input at both apps: `python -m tests.benchmarks.rampage [FIRST LAST]`."""

import asyncio
import os
import sys
import traceback
from collections import Counter
from contextlib import chdir, suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.classroom.machines import PASSPHRASE, Machine, dispute
from tests.reliability.fuzzed_talk import any_page, any_question, any_story, library
from tests.reliability.fuzzing import LANGUAGES
from tests.sheets.made import paragraph, word
from tests.ui.monkey import IMPORTING_LINES, LINES, TEACHERS_LINES, rampage
from tutoros_tui import TutorError
from tutoros_tui.classroom.live import Beacon
from tutoros_tui.classroom.seat import seat_at
from tutoros_tui.locales import speaking
from tutoros_tui.testing import make_app
from tutoros_tui.ui.teacher.app import TeacherApp

BURSTS = 100


def learners_app(seed):
    """On the home screen, a lesson, a topic's question, a story or a page of questions."""
    chance, language = Random(seed), LANGUAGES[seed % len(LANGUAGES)]
    looks = {"seed": seed, "trace": True, "ascii": seed % 3 == 0, "language": language}
    if seed % 4 == 3:
        with speaking(language), suppress(TutorError):
            return make_app(problem=chance.choice((any_question, any_story, any_page))(chance), **looks)
    return make_app(chance.choice([*library().cards]) if seed % 4 == 2 else None, **looks)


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


def main():
    seeds, reached, failed = range(*map(int, sys.argv[1:] or (0, 40))), Counter(), []
    sent = Counter()
    for seed in seeds:
        # Whatever the teacher's app is told to export lands in the scratch folder.
        with TemporaryDirectory() as scratch, chdir(scratch):
            os.environ["HOME"] = scratch
            try:
                app = learners_app(seed) if seed % 4 else teachers_app(seed, Path(scratch))
                lines = LINES if seed % 4 else TEACHERS_LINES if seed % 8 else IMPORTING_LINES
                reached.update(asyncio.run(rampage(app, seed, BURSTS, lines, sent)))
            except Exception as error:
                failed.append(seed)
                print(f"seed {seed}", *traceback.format_exception(getattr(error, "error", error), limit=-5), flush=True)
    print(f"{len(seeds)} runs of up to {BURSTS} bursts; failed: {failed}; screens reached: {dict(reached)}")
    print(f"events sent: {dict(sent)}")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
