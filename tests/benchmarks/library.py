"""What a big library costs the home screen, and how many problems the built-in lessons hold."""

import asyncio
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from tutoros_tui.curriculum.library import Library
from tutoros_tui.settings import BUILT_IN_LESSONS

RUNS = 7
COUNTED_TO = 1000


def home_screen():
    """Run in a fresh process: opens the app as far as its first frame."""
    from tutoros_tui.settings import load_settings
    from tutoros_tui.ui.app import TutorApp

    async def opened():
        async with TutorApp(load_settings(), None, "Test pupil", 0).run_test(size=(80, 24)) as pilot:
            await pilot.pause()
            print(time.process_time())

    asyncio.run(opened())


def machine_with(total, root):
    """The built-in lessons, topped up with renamed copies. Gives the environment that finds them."""
    files = Library([BUILT_IN_LESSONS]).files
    for number, path in enumerate(islice(cycle(files), max(0, total - len(files)))):
        copy = root / "data" / "lessons" / path.parent.name / f"copy-{number}.toml"
        copy.parent.mkdir(parents=True, exist_ok=True)
        text = re.sub(r'(?m)^id = ".*"', f'id = "copy-{number}"', path.read_text(encoding="utf-8"), count=1)
        copy.write_text(text, encoding="utf-8")
    return os.environ | {"TUTOROS_DATA_DIR": str(root / "data"), "XDG_CACHE_HOME": str(root / "cache")}


def seconds(environment):
    command = [sys.executable, "-m", __spec__.name, "--home-screen"]
    return float(subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout)


def main():
    from tutoros_tui.evaluation.lesson_check import count_problems

    with tempfile.TemporaryDirectory() as scratch:
        machines = [machine_with(total, Path(scratch) / str(total)) for total in (0, 400)]
        first, *later = [[seconds(machine) for machine in machines] for _ in range(RUNS + 1)]
    few, many = map(statistics.median, zip(*later, strict=True))
    print(f"Home screen CPU time, 400 lessons against the built-in ones: {many / few:.2f}x ({many:.2f} s, {few:.2f} s)")
    print(f"The first time, while the index is built: {first[1] / first[0]:.2f}x")

    library = Library([BUILT_IN_LESSONS])
    lessons = [library.lesson(name) for name in library.cards]
    counts = [count_problems(lesson, COUNTED_TO) for lesson in lessons]
    print(f"{len(lessons)} lessons, {sum(len(lesson.forms) for lesson in lessons)} forms")
    print(f"Different problems, counted to {COUNTED_TO} a lesson: {sum(counts)} in all, fewest {min(counts)}")


if __name__ == "__main__":
    home_screen() if "--home-screen" in sys.argv else main()
