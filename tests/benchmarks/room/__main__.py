"""A room of machines that sync by themselves through each kind of folder, with a partition and its healing.

python -m tests.benchmarks.room [--seats N] [plain] [samba] [syncthing]

It runs as root on Linux, and needs Debian's iproute2, samba, rclone, fuse3 and syncthing.
"""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.room.folders import KINDS
from tests.benchmarks.room.hosts import Network
from tests.benchmarks.room.lesson import Lesson


def faults_with(kind, seats):
    print(f"{kind}, {seats} seats")
    with TemporaryDirectory(prefix="tutoros-room-") as top, Network(seats + 1) as network:
        network.build()
        lesson = Lesson(network, Path(top), KINDS[kind](network, Path(top)))
        lesson.everyone_finishes_one()
        lesson.wait_for_the_work()
        lesson.time_the_live_page()
        lesson.time_a_ruling()
        lesson.partition()
        lesson.wait_for_the_removal()
        return lesson.count_faults()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seats", type=int, default=30, choices=range(4, 61), metavar="N")
    parser.add_argument("kinds", nargs="*", default=list(KINDS))
    given = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    sys.exit(any([faults_with(kind, given.seats) for kind in given.kinds]))  # noqa: C419


if __name__ == "__main__":
    main()
