"""Fuzzes our own readers for as long as asked, and shows the first seed of each different failure."""

import argparse
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

from tests.reliability.fuzzing import READERS, Hang, run


def failure_in(reader, seed):
    with tempfile.TemporaryDirectory() as folder:
        try:
            run(reader, seed, Path(folder))
        except (Exception, Hang) as error:
            return error
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("readers", nargs="*", default=list(READERS), help=", ".join(READERS))
    parser.add_argument("--seconds", type=float, default=300, help="shared equally among the readers")
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    asked = parser.parse_args()
    spent, cases, failures, seen = dict.fromkeys(asked.readers, 0), Counter(), Counter(), set()
    while sum(spent.values()) < asked.seconds:
        reader, start = min(spent, key=spent.get), time.monotonic()
        seed = asked.seed + cases[reader]
        if error := failure_in(reader, seed):
            failures[reader] += 1
            frames = [
                frame for frame in traceback.extract_tb(error.__traceback__) if "site-packages" not in frame.filename
            ]
            if (place := " < ".join(f"{Path(f.filename).name}:{f.lineno}" for f in frames[:-6:-1])) not in seen:
                seen.add(place)
                print(
                    f"{reader} --seed {seed}: {error!a:.200} at {place}", *getattr(error, "__notes__", ()), flush=True
                )
        cases[reader] += 1
        spent[reader] += time.monotonic() - start
    for reader in spent:
        print(f"{reader:10} {cases[reader]:7} cases {failures[reader]:5} failed")
    raise SystemExit(bool(failures))


if __name__ == "__main__":
    main()
