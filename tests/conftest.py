import gc
import json
import os
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings
from pytest_textual_snapshot import SVGImageExtension

from tutoros_tui import locales

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("quick")

# Many tests start a process, and each would otherwise compile all of TutorOS again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

SNAPSHOTS = Path(__file__).parent.parent / "snapshots"
SVGImageExtension.dirname = classmethod(lambda cls, *, test_location: str(SNAPSHOTS / test_location.basename))


@pytest.fixture
def tmp_path(tmp_path_factory):
    """pytest's own lists every earlier test's folder to number the next, which adds up over thousands of tests."""
    return Path(tempfile.mkdtemp(dir=tmp_path_factory.getbasetemp()))


@pytest.fixture(autouse=True)
def spare_the_waiting(monkeypatch):
    """No test cuts the power, and the collector would walk every loaded lesson again and again."""
    monkeypatch.setattr("os.fsync", lambda _: None)
    gc.set_threshold(50_000, 50, 100)


@pytest.fixture(autouse=True)
def clean_machine(monkeypatch, tmp_path):
    """No test sees the settings, data or colours of whoever runs it."""
    for name in list(os.environ):
        if name in ("NO_COLOR", "TEXTUAL_THEME") or (name.startswith("TUTOROS_") and "_TEST_" not in name):
            monkeypatch.delenv(name)
    # A command that is run in this process sets the language for all of it.
    locales.speak_by_default("en")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    # Windows has one folder for all three, and pays no heed to those.
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(tmp_path / "config"))
    monkeypatch.setenv("TUTOROS_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture(scope="session")
def corpus():
    """Reads the rows of an outside data file by name."""
    if not (folder := os.environ.get("TUTOROS_CORPUS")):
        pytest.skip("set TUTOROS_CORPUS to the folder of outside data")
    return lambda name: [json.loads(row) for row in (Path(folder) / f"{name}.jsonl").read_text("utf-8").splitlines()]
