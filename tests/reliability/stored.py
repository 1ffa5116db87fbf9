"""Data as each format stored it, kept under `stored/` for every later version to open.

When the format is raised, run this module to add a folder for it. The folders already there are never changed.
"""

import json
import shutil
from pathlib import Path

from tests.classroom.machines import Machine, dispute, slip
from tests.sittings.made_up import do
from tutoros_tui import Tutor
from tutoros_tui.classroom import access
from tutoros_tui.storage import files

STORED = Path(__file__).with_name("stored")
ASH, BIRCH, CEDAR = "Pupil Ash", "Pupil Birch", "Pupil Cédar"


def copied(to, folder=STORED / f"format-{files.FORMAT}"):
    shutil.copytree(folder, to, dirs_exist_ok=True)
    return Machine(to / "data", to / "stick")


def contents(machine):
    """What a person would miss, in terms that no format changes."""
    room = machine.room
    return {
        "class": room.register.name,
        "assignments": sorted(room.register.assignments),
        "pupils": {
            pupil.name: _work_of(room.progress(pupil.id)) | {"pin": access.pin_of(room, pupil)} for pupil in room.pupils
        },
    }


def _work_of(progress):
    def written(work):
        return [f"{'right' if line.right else 'wrong'}: {line.text}" for line in work.lines]

    works = (progress.sittings.find(name).state.work for name in progress.sittings.names())
    return {
        "finished": [
            " | ".join((r.attempt.problem, r.attempt.outcome, *written(r.attempt))) for r in progress.attempts()
        ],
        "unfinished": [" | ".join((work.part.text, *written(work))) for work in works],
        "attempts": {lesson: standing.attempts for lesson, standing in progress.standings().items()},
    }


def _make(folder):
    machine = Machine(folder / "data", folder / "stick")
    room = machine.new_class([ASH, BIRCH, CEDAR])
    access.reset_pins(room, [room.pupil(CEDAR)])
    machine.assign("like-terms")
    machine.work(ASH, "two-step-equations")
    machine.work(ASH, "like-terms", "helped")
    tutor = machine.open(BIRCH, "two-step-equations")
    dispute(tutor), do(tutor), slip(tutor), tutor.say("hint")
    birch = machine.room.progress(room.pupil(BIRCH).id)
    birch.correct(birch.attempts()[0].id, line=0)
    machine.open(BIRCH, "forces-and-motion").say("A")
    school = machine.school(CEDAR)
    sitting = Tutor(school, school.problem("2(x + 1) < 9"))
    sitting.say("2x + 2 < 9")
    for question, line in (
        ("Solve 7x = 12 to 2 decimal places", "x = 12/7"),
        ("Write 12 + 9 in base seven", "3 × 7 = 21"),
    ):
        ash = machine.school(ASH)
        Tutor(ash, ash.problem(question)).say(line)
    do(quiz := Tutor(school, school.quiz(["triangle-angles"], 3))), do(quiz, "skip")
    # A deletion, which also gives the lesson an archive.
    school.progress.delete([school.progress.attempts()[-1].id])
    machine.sync()
    files.remove(folder / "data" / "classes" / "last-folder.json")
    for lock in folder.rglob(".lock"):
        lock.unlink()
    (folder / "contents.json").write_text(json.dumps(contents(machine), indent=1, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    (new := STORED / f"format-{files.FORMAT}").mkdir(parents=True)
    _make(new)
