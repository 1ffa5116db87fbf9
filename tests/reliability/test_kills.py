import os

import pytest

from tests.benchmarks.kills import measure, measure_a_class
from tutoros_tui.storage.sittings import Sittings


def test_hard_kills_lose_no_line_that_was_answered(tmp_path):
    tally = measure(tmp_path, kills=12)
    assert tally["lines answered"] > 12
    assert (tally["lines lost"], tally["files damaged"]) == (0, 0)


def test_hard_kills_lose_nothing_that_a_teacher_decided(tmp_path):
    tally = measure_a_class(tmp_path, kills=2)
    assert tally["pupils added"] and not tally["pupils lost"]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork, to pass the fault on")
def test_a_tutor_that_saved_only_every_other_line_would_be_caught(tmp_path, monkeypatch):
    save = Sittings.save
    monkeypatch.setattr(
        Sittings, "save", lambda self, sitting: sitting if sitting.state.turns % 2 == 0 else save(self, sitting)
    )
    assert measure(tmp_path, kills=8)["lines lost"]
