import pytest
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

from tests.classroom.machines import Machine
from tests.sittings.made_up import write_lessons


@pytest.fixture
def lessons(tmp_path, monkeypatch):
    """Only made-up lessons, so that nothing here changes with the real ones. Keys and saves are made cheap."""
    folder = write_lessons(tmp_path / "lessons")
    monkeypatch.setattr("tutoros_tui.settings.BUILT_IN_LESSONS", folder)
    monkeypatch.setattr("tutoros_tui.classroom.assigning.BUILT_IN_LESSONS", folder)
    monkeypatch.setattr("os.fsync", lambda _: None)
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
