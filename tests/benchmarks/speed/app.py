"""The app in a real pseudo-terminal, against bare Textual apps."""

import time
from functools import partial
from itertools import islice
from shutil import copytree

from tests.benchmarks.speed.rows import amount, heading, in_turns, ratio
from tests.benchmarks.speed.watched import BARE, Watched
from tests.cli.terminal import TUTOROS

LESSON = "two-step-equations"
LONG = "3(2x - 5)/4 - 2(x + 7)/3 + 5(x - 1) = 7(3 - x)/6 + 4x - 11/12"
_IDLE_SECONDS = 5


def starting(world, rounds):
    def bare(_):
        with Watched(*BARE, "bare") as app:
            return {"bare": app.until("Ready")}

    def tutor(name, data, arguments, first, steps, number):
        """Each key is sent the moment that the screen asks for it, so nothing has time to load unseen."""
        folder = copytree(data, world.folder / f"{name}-{number}") if data else world.folder / f"{name}-{number}"
        with Watched(TUTOROS, *arguments, TUTOROS_DATA_DIR=str(folder)) as app:
            figures = {f"First frame: {name}": app.until(first)}
            for keys, wanted in steps:
                app.send(keys)
                figures[f"First line judged: {name}"] = app.until(wanted)
        return figures

    wrong = ("x = 987\r", "✗")
    through_home = [("2x + 1 = 9\r", "Whiteboard"), wrong]
    ways_in = (
        ("home", None, (), "Next up", through_home),
        ("home, after ten years", world.decade, (), "Next up", through_home),
        ("a lesson", None, ("learn", LESSON), "Two-step equations", [wrong]),
        ("a lesson, after ten years", world.decade, ("learn", LESSON), "Two-step equations", [wrong]),
        ("a long problem", None, ("solve", LONG), "Whiteboard", [wrong]),
        ("teacher", world.small_class.settings.data_dir, ("class",), "assphrase", []),
    )
    figures = in_turns(rounds, bare, *(partial(tutor, *way) for way in ways_in))
    baseline = figures.pop("bare")
    heading("Starting the app, against a bare Textual app's first frame")
    for label in sorted(figures):
        ratio(label, figures[label], baseline, 1.5 if label.startswith("First frame") else 3)


def messages(start):
    """A sitting that never ends: true lines, wrong ones and talk."""
    for number in range(start, 10**6):
        yield from (
            f"3x + {5 + number} = {20 + number}",
            f"3x = {16 + number}",
            "why",
            f"3x - {number} = {15 - number}",
        )


def replying(world, rounds):
    def lesson(name):
        return Watched(TUTOROS, "learn", LESSON, TUTOROS_DATA_DIR=str(world.folder / name))

    with Watched(*BARE, "one-line") as bare, Watched(*BARE, "transcript") as transcript, lesson("late") as late:
        bare.expect("Ready")
        transcript.expect("Ready")
        _play(late, 1000)
        with lesson("early") as early:
            _play(early, 10)
            lines = list(islice(messages(300), rounds))
            figures = in_turns(
                rounds,
                lambda number: {"bare": bare.enter(lines[number], "Echo")},
                lambda number: {"transcript": transcript.enter(lines[number], "Echo " + lines[number])},
                lambda number: {"early": early.enter(lines[number], "Tutor")},
                lambda number: {"late": late.enter(lines[number], "Tutor")},
            )
        heading("Enter to painted reply, save included")
        ratio("From turn 10, against an echo on one line", figures["early"], figures["bare"], 2)
        ratio("From turn 10, against an echo into a transcript", figures["early"], figures["transcript"], 2)
        ratio("From turn 1,000, against turn 10", figures["late"], figures["early"], 1.2)
        heading("In a lesson, after 1,000 turns")
        amount("Peak memory", late.peak_mebibytes(), "MiB", 100)
        before = late.processor_seconds()
        time.sleep(_IDLE_SECONDS)
        amount("Idle", 100 * (late.processor_seconds() - before) / _IDLE_SECONDS, "% of a core", 0.5)
    return figures["bare"]


def features(world, rounds, echo):
    """Each a moment after the screen has settled, as a person would."""

    def timed(name, arguments, first, steps, number):
        folder = copytree(world.decade, world.folder / f"{name}-features-{number}")
        with Watched(TUTOROS, *arguments, TUTOROS_DATA_DIR=str(folder)) as app:
            app.expect(first)
            app.rest()
            return {label: app.enter(line, wanted) for label, line, wanted in steps}

    at_home = (
        ("Progress, after ten years", "progress", "Progress"),
        ("Back home", "home", "Next up"),
        ("Search, and open a lesson with a figure", "angles in a triangle", "riangle"),
    )
    on_a_long_problem = (
        ("A wrong line on a long problem", "x = 987", "Tutor"),
        ("A hint on it", "hint", "Tutor"),
        ("A worked example for it", "show me an example", "Tutor"),
        ("A message of 500 characters", "i do not get this " * 27, "Tutor"),
    )
    jobs = (("home", (), "Next up", at_home), ("long", ("solve", LONG), "Tutor", on_a_long_problem))
    heading("Features in the app, against an echo on one line")
    for label, seconds in in_turns(rounds, *(partial(timed, *job) for job in jobs)).items():
        ratio(label, seconds, echo)


def _play(app, turns):
    app.expect("3x + 5 = 20")
    for line in islice(messages(1), turns):
        app.send(f"\x1b[200~{line}\x1b[201~\r")  # Pasted, which is quicker than typed.
        app.expect("Tutor")
    app.rest()
