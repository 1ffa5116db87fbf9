import signal

import pytest

from tests.cli.running import tutoros
from tutoros_tui.llm.request import Failed


def test_ctrl_c_during_the_wait_for_a_model_loses_no_line(monkeypatch):
    pytest.importorskip("openai")
    stopped = []

    def interrupted(address, request, deadline):
        signal.raise_signal(signal.SIGINT)
        stopped.append(deadline.passed)
        raise Failed("out of time")

    monkeypatch.setattr("tutoros_tui.llm.caller.call", interrupted)
    monkeypatch.setenv("TUTOROS_MODEL", "openai:made-up")
    monkeypatch.setenv("TUTOROS_MODEL_URL", "https://model.invalid")
    usual = signal.getsignal(signal.SIGINT)
    assert "Right: 2x = 6" in tutoros("solve", "2x + 1 = 7", typed=["2x = 6"]).out
    assert stopped == [True] and signal.getsignal(signal.SIGINT) is usual
    assert "Right: 2x = 6" in tutoros("solve", "2x + 1 = 7").out
