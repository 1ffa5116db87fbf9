import io

import pytest
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

from tests.classroom.machines import PASSPHRASE, Machine
from tests.sittings.made_up import write_lessons
from tutoros_tui.cli import main


@pytest.fixture
def lessons(tmp_path, monkeypatch):
    """Only made-up lessons, so that nothing here changes with the real ones. Keys are made cheap."""
    folder = write_lessons(tmp_path / "lessons")
    monkeypatch.setattr("tutoros_tui.settings.BUILT_IN_LESSONS", folder)
    monkeypatch.setattr("tutoros_tui.classroom.assigning.BUILT_IN_LESSONS", folder)
    monkeypatch.setenv("TUTOROS_AUTO_SYNC", "off")
    monkeypatch.setattr("tutoros_tui.classroom.keys.Scrypt", lambda salt, **cost: Scrypt(salt, **cost | {"n": 16}))
    return folder


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


@pytest.fixture
def teacher(tmp_path, lessons, stick):
    machine = Machine(tmp_path / "teacher", stick)
    machine.new_class(["Pupil Ash", "Pupil Birch", "Pupil Cedar"])
    return machine


@pytest.fixture
def seats(tmp_path, teacher, stick):
    machines = [Machine(tmp_path / f"seat-{number}", stick) for number in range(2)]
    for machine in (teacher, *machines):
        machine.sync()
    return machines


@pytest.fixture
def tutoros(monkeypatch, capsys, tmp_path):
    """Runs a command on a machine, and returns its exit code or error, and what it printed."""

    def run(machine, *arguments, typed="", passphrase=PASSPHRASE):
        monkeypatch.setenv("TUTOROS_DATA_DIR", str(tmp_path / machine))
        monkeypatch.setenv("TUTOROS_PASSPHRASE", passphrase)
        monkeypatch.setattr("sys.argv", ["tutoros", *map(str, arguments)])
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, capsys.readouterr().out

    return run
