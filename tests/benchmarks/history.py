"""Opening the app and saving a turn, after ten years of daily work against after a week.

python -m tests.benchmarks.history [--rounds N]
"""

import argparse
import subprocess
import sys
from collections import defaultdict
from dataclasses import replace
from datetime import timedelta
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.sittings.made_up import START, Clock, answer, sit
from tutoros_tui.curriculum.library import Library
from tutoros_tui.settings import Settings
from tutoros_tui.sittings.school import School
from tutoros_tui.tutor import Tutor

A_DAY = 10
"""Problems. Half are in the lesson that is timed, so that its own history is long too."""

OPEN = """
import sys, time
from pathlib import Path
from tutoros_tui.settings import Settings
from tutoros_tui.ui.app import TutorApp

async def once_drawn(pilot):
    await pilot.pause()
    assert pilot.app.screen.query("#next")
    pilot.app.exit()

app = TutorApp(Settings(Path(sys.argv[1])))
app.run(headless=True, auto_pilot=once_drawn)
print(time.process_time())
sys.exit(app.return_code)
"""


def school_after(folder, days, lesson):
    settings = Settings(folder)
    school = School.for_learner(settings, None, Clock())
    sit(school, school.lesson(lesson), "helped")
    sample, names, records = school.progress.records()[0], cycle(school.library.cards), []
    for day in range(days):
        at, other = START - timedelta(days=days - day), next(names)
        for place in range(A_DAY):
            name, number = lesson if place % 2 else other, day * A_DAY + place
            attempt = replace(
                sample.attempt,
                lesson=name,
                problem=f"x + 1 = {number}",
                form=str(number % 3),
                help_level=int(place == 4),
            )
            fields = {"id": f"r{number}", "order": number, "day": at.toordinal(), "at": at, "sitting": f"s{number}"}
            records.append(replace(sample, lesson=name, attempt=attempt, **fields))
    school.progress.merge(records)
    return School.for_learner(settings, None, Clock())


def timed(action, *arguments):
    start = perf_counter()
    action(*arguments)
    return perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=11)
    rounds = parser.parse_args().rounds
    lesson = next(card.id for card in Library.of(Settings()).cards.values() if card.always_open)
    with TemporaryDirectory() as scratch:
        schools = {days: school_after(Path(scratch, str(days)), days, lesson) for days in (7, 3652)}
        times = defaultdict(lambda: defaultdict(list))
        # Taking turns lets both share whatever else the machine is doing.
        for _ in range(rounds):
            for days, school in schools.items():
                command = [sys.executable, "-c", OPEN, str(school.settings.data_dir)]
                times["opening the app (processor time)"][days].append(float(subprocess.check_output(command)))
        for _ in range(rounds * 3):
            for days, school in schools.items():
                tutor = Tutor(school, school.lesson(lesson))
                while tutor.state.work:
                    times["saving a turn"][days].append(timed(tutor.say, "ok"))
                    times["saving a turn that ends a problem"][days].append(timed(tutor.say, answer(tutor)))
    for name, by_days in times.items():
        week, decade = map(median, by_days.values())
        print(f"{name}: {week * 1000:.1f} ms after a week, {decade * 1000:.1f} after ten years, {decade / week:.2f}x")


if __name__ == "__main__":
    main()
