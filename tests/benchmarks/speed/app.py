"""The app in a real pseudo-terminal, against bare Textual apps."""

import time
from contextlib import ExitStack
from functools import partial
from itertools import accumulate, islice, pairwise
from shutil import copytree
from statistics import median
from tempfile import mkdtemp

from tests.benchmarks.speed.rows import amount, heading, in_turns, ratio
from tests.benchmarks.speed.watched import BARE, Watched
from tests.cli.terminal import TUTOROS

LESSON = "two-step-equations"
LONG = "3(2x - 5)/4 - 2(x + 7)/3 + 5(x - 1) = 7(3 - x)/6 + 4x - 11/12"
_HEAVIEST = (
    *(("learn", lesson) for lesson in (LESSON, "surds", "trigonometry-sides", "circle-area", "quadratic-formula")),
    ("solve", "Factorise 6x^2 + 11x - 10"),
    ("solve", "A bus holds 40 pupils. How many buses do 130 pupils need?"),
)
_IDLE_SECONDS = 5
_HISTORIES = {"early": [10], "stuck": [100], "late": [*[22] * 45, 10]}
"""The turns taken in one run of the app, between one start of the problem and the next."""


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
        ratio(label, figures[label], baseline, 1.3 if label.startswith("First frame") else 3)
    amount("Slowest key while the engine loads", 1000 * median(_slowest_key(world) for _ in range(rounds)), "ms", 100)


def _slowest_key(world):
    """From a key to its letter on the screen, typing from the first frame on."""
    with Watched(TUTOROS, "learn", LESSON, TUTOROS_DATA_DIR=mkdtemp(dir=world.folder)) as app:
        moments = [app.until("Two-step equations")]
        for typed in accumulate("qzqzqzqzqzqzqzqzqzqzqzqzqzqzqz"):
            app.send(typed[-1])
            moments.append(app.until(typed))
    return max(later - earlier for earlier, later in pairwise(moments))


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
    with ExitStack() as running:
        echoes = {name: running.enter_context(Watched(*BARE, name)) for name in ("one-line", "transcript")}
        lessons = {}
        for name, sittings in _HISTORIES.items():
            lesson = Watched(TUTOROS, "solve", "3x + 5 = 20", TUTOROS_DATA_DIR=str(world.folder / name))
            lessons[name] = running.enter_context(lesson)
            _play(lesson, sittings)
        lines = list(islice(messages(300), rounds))

        def each(number):
            echoed = {name: app.enter(lines[number], "Echo " + lines[number]) for name, app in echoes.items()}
            return echoed | {name: app.enter(lines[number], "Tutor") for name, app in lessons.items()}

        figures = in_turns(rounds, each)
        heading("Enter to painted reply, save included")
        ratio("From turn 10, against an echo on one line", figures["early"], figures["one-line"])
        ratio("From turn 10, against an echo into a transcript", figures["early"], figures["transcript"], 2)
        ratio("From turn 1,000, against turn 10", figures["late"], figures["early"], 1.2)
        ratio("From turn 100 on one problem, against turn 10", figures["stuck"], figures["early"], 1.2)
        _resources(lessons["early"], lessons["late"])
    return figures["one-line"]


def _resources(early, late):
    heading("In a lesson")
    amount("Peak memory", early.peak_mebibytes(), "MiB", 100)
    amount("Peak memory after 1,000 turns", late.peak_mebibytes(), "MiB", 100)
    late.rest()
    before = late.processor_seconds()
    time.sleep(_IDLE_SECONDS)
    amount("Idle", 100 * (late.processor_seconds() - before) / _IDLE_SECONDS, "% of a core", 0.5)


def features(world, rounds, echo):
    """Each a moment after the screen has settled, as a person would."""

    def timed(name, arguments, first, steps, number):
        folder = copytree(world.decade, world.folder / f"{name}-features-{number}")
        with Watched(TUTOROS, *arguments, TUTOROS_DATA_DIR=str(folder)) as app:
            app.expect(first)
            app.rest()
            return {label: app.enter(line, wanted) for label, line, wanted in steps}

    at_home = (
        ("Progress, after ten years", "progress", "adding up"),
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
    figures = in_turns(rounds, *(partial(timed, *job) for job in jobs))
    for label, seconds in figures.items():
        ratio(label, seconds, echo)
    ratio("That worked example, against that hint", figures["A worked example for it"], figures["A hint on it"], 2)


def memory(world):
    """In the lessons and problems that load the most, after a wrong line, help, talk and an example."""

    def peak(number, *arguments):
        with Watched(TUTOROS, *arguments, TUTOROS_DATA_DIR=str(world.folder / f"memory-{number}")) as app:
            app.expect("Tutor")
            for line in ("let me try a problem", "987", "hint", "i dont get why we do that", "show me an example"):
                app.rest()
                app.send(f"{line}\r")
            app.rest()
            return app.peak_mebibytes()

    heading("Peak memory")
    for number, arguments in enumerate(_HEAVIEST):
        amount(arguments[1][:50], peak(number, *arguments), "MiB", 100)


def _play(app, sittings):
    app.expect("Tutor")
    for turns in sittings:
        for line in ("restart", *islice(messages(1), turns)):
            app.send(f"\x1b[200~{line}\x1b[201~\r")  # Pasted, which is quicker than typed.
            app.settle(0.05) if line == "restart" else app.expect("Tutor")
    app.rest()
