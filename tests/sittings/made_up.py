"""A made-up library with a known graph, a clock that can be moved, and pupils who work through real sittings."""

from datetime import UTC, datetime, timedelta
from random import Random

from tutoros_tui.curriculum.library import Library
from tutoros_tui.kernel.goals import goal_in
from tutoros_tui.settings import Settings
from tutoros_tui.sittings.school import School
from tutoros_tui.storage.learners import Learners
from tutoros_tui.tutor import Tutor

START = datetime(2027, 1, 11, 9, 0, tzinfo=UTC)

FORMS = """
[[forms]]
name = "add"
numbers = { b = "2..60", x = "2..60" }
solve = "x + {b} = {x + b}"

[[forms]]
name = "times"
numbers = { a = "2..12", x = "2..60" }
solve = "{a}x = {ax}"

[[forms]]
name = "subtract"
challenge = true
numbers = { b = "2..60", x = "61..99" }
solve = "x - {b} = {x - b}"
"""

SMALL = {
    "number/counting": {},
    "number/adding": {"needs": ["counting"], "keywords": ["sum", "plus"]},
    "number/fractions": {"needs": ["adding"]},
    "ratio/sharing": {"helped_by": ["fractions"]},
    "equations/balancing": {"needs": ["adding"], "always_open": True},
    "equations/brackets": {"needs": ["balancing"]},
}


def write_lessons(folder, lessons=SMALL):
    for place, keys in lessons.items():
        path = folder / f"{place}.toml"
        path.parent.mkdir(parents=True, exist_ok=True)
        heading = {"format": 1, "id": path.stem, "title": path.stem.replace("-", " ").capitalize(), **keys}
        lines = (f"{key} = {str(value).lower() if value is True else repr(value)}" for key, value in heading.items())
        path.write_text("\n".join(lines) + "\n" + FORMS, encoding="utf-8")
    return folder


def year_of_lessons(seed=0, strands=7, each=6):
    """Each lesson needs one of the last two in its strand, and some need one from an earlier strand too."""
    chance, lessons = Random(seed), {}
    for strand in range(strands):
        for step in range(each):
            needs = [f"s{strand}-{chance.randint(max(0, step - 2), step - 1)}"] if step else []
            if strand and (not step or chance.random() < 0.3):
                needs.append(f"s{chance.randrange(strand)}-{min(each - 1, chance.randint(step, step + 2))}")
            lessons[f"s{strand}/s{strand}-{step}"] = {"needs": needs}
    return lessons


class Clock:
    def __init__(self, now=START):
        self.now = now

    def __call__(self):
        return self.now

    def wait(self, **time):
        self.now += timedelta(**time)


def school_in(data_dir, lessons_dir, clock=None, name="Test Pupil"):
    return School(Settings(data_dir), Library([lessons_dir]), Learners(data_dir).named(name), clock or Clock())


def answer(tutor):
    """The last line of the working for the problem on the board."""
    return goal_in(tutor.state.work).steps[-1].line


def do(tutor, how="alone"):
    """Finishes the problem in hand: alone, helped, skip, or (in a quiz) wrong."""
    finished = len(tutor.state.finished)
    if how == "helped":
        tutor.say("hint")
    for _ in range(10):
        turn = tutor.say({"skip": "skip", "wrong": "x = 9999"}.get(how) or answer(tutor))
        if len(tutor.state.finished) > finished:
            return turn
    raise AssertionError(f"{tutor.problem} was never finished: {turn.text}")


def sit(school, sitting, how="alone"):
    """Works a sitting to its end. `how` is one way, or gives the way for a lesson id."""
    tutor = Tutor(school, sitting)
    while work := tutor.state.work:
        do(tutor, how(work.problem.lesson) if callable(how) else how)
    return tutor
