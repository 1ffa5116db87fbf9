"""Start-up in a language against English: `python -m tests.benchmarks.languages [CODE] [ROUNDS]`. It needs Linux.

It counts the main thread's processor time up to the first frame, which a busy machine disturbs less than the clock.
"""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.speed.watched import Watched
from tests.cli.terminal import TUTOROS

WAYS_IN = {"home": (), "a lesson": ("learn", "two-step-equations")}


def first_frame(language, arguments, folder):
    with Watched(TUTOROS, *arguments, TUTOROS_DATA_DIR=f"{folder}/{language}", TUTOROS_LANGUAGE=language) as app:
        app.until("╭")
        return int(Path(f"/proc/{app.process.pid}/schedstat").read_text().split()[0]) / 1e6


def main(language="es", rounds="9"):
    for way, arguments in WAYS_IN.items():
        with TemporaryDirectory() as folder:
            pairs = [
                [first_frame(each, arguments, folder) for each in ("en", language)] for _ in range(int(rounds) + 1)
            ]
        # The first round fills the caches.
        english, other = map(median, zip(*pairs[1:], strict=True))
        print(f"{way}: {other:.0f} ms against {english:.0f} ms, {other / english:.2f} times (limit 1.05)")


if __name__ == "__main__":
    main(*sys.argv[1:])
