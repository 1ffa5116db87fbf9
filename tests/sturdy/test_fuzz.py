import signal

import pytest

from tests.sturdy.fuzzing import READERS, Hang, patience, run

pytestmark = pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer on processor time")
CASES = {"lines": 150, "problems": 25, "messages": 8, "lessons": 10, "rosters": 200, "progress": 4, "sticks": 4}


@pytest.mark.parametrize("reader", READERS)
def test_no_reader_crashes_or_hangs(reader, tmp_path_factory):
    for seed in range(CASES[reader]):
        run(reader, seed, tmp_path_factory.mktemp(reader))


def test_a_hang_would_be_caught():
    with pytest.raises(Hang), patience(0.01):
        while True:
            pass
