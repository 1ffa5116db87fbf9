"""Copying and updating, on a bundle of three small files. test_real_bundles.py runs whole ones."""

import pytest

from tests.cli.running import tutoros
from tutoros_tui.bundling.placing import list_files, place
from tutoros_tui.bundling.systems import LINUX, WINDOWS
from tutoros_tui.errors import TutorError

FIRST, SECOND, THIRD = (f"windows-0.9.0-2030010{day}090000" for day in (1, 2, 3))


@pytest.fixture
def runtime(tmp_path):
    def made(name):
        (folder := tmp_path / "made" / name / "Lib").mkdir(parents=True)
        for file in ("a.py", "b.py", "../python.exe"):
            (folder / file).write_text(name + file)
        list_files(folder.parent)
        return folder.parent

    return made


@pytest.fixture
def machine(tmp_path):
    return tmp_path / "José's programs"


def started(folder):
    return (folder / "windows.txt").read_text().strip()


def test_an_update_keeps_the_version_before_it_and_a_persons_own_files(runtime, machine):
    place(runtime(FIRST), machine, WINDOWS)
    (machine / "config.toml").write_text("mine")
    place(runtime(SECOND), machine, WINDOWS)
    third = runtime(THIRD)
    place(third, machine, WINDOWS), place(third, machine, WINDOWS)
    assert started(machine) == THIRD
    assert sorted(each.name for each in machine.glob("windows-*")) == [SECOND, THIRD]
    assert (machine / "config.toml").read_text() == "mine"


def test_one_folder_can_serve_both_systems(runtime, machine):
    place(runtime(FIRST), machine, WINDOWS)
    place(runtime("linux-0.9.0-20200101090000"), machine, LINUX)
    assert (machine / started(machine) / "python.exe").exists()
    assert b"\r" not in (machine / "tutoros").read_bytes()
    assert (script := (machine / "tutoros.cmd").read_bytes()).count(b"\n") == script.count(b"\r\n")


@pytest.mark.parametrize("older", [FIRST, "windows-0.8.0-20400101090000"])
def test_an_old_stick_does_not_undo_an_update(runtime, machine, older):
    place(runtime(SECOND), machine, WINDOWS)
    with pytest.raises(TutorError, match="newer"):
        place(runtime(older), machine, WINDOWS)
    assert started(machine) == SECOND


def test_a_later_version_wins_even_if_it_was_made_on_a_slow_clock(runtime, machine):
    place(runtime(SECOND), machine, WINDOWS)
    place(runtime(later := "windows-0.10.0-20200101090000"), machine, WINDOWS)
    assert started(machine) == later


@pytest.mark.parametrize("spoil", [lambda file: file.unlink(), lambda file: file.write_text("half")])
def test_a_stick_that_is_pulled_or_damaged_leaves_the_old_version_and_the_copy_can_be_finished(runtime, machine, spoil):
    place(runtime(FIRST), machine, WINDOWS)
    whole = (file := (update := runtime(SECOND)) / "Lib" / "b.py").read_bytes()
    spoil(file)
    with pytest.raises(TutorError, match=r"b\.py is missing or damaged"):
        place(update, machine, WINDOWS)
    assert started(machine) == FIRST
    file.write_bytes(whole)
    assert (place(update, machine, WINDOWS) / "Lib" / "b.py").read_bytes() == whole
    assert started(machine) == SECOND


def test_installing_again_mends_a_file(runtime, machine):
    (file := place(first := runtime(FIRST), machine, WINDOWS) / "Lib" / "a.py").write_text("spoilt")
    place(first, machine, WINDOWS)
    assert file.read_bytes() == (first / "Lib" / "a.py").read_bytes()


def test_a_folder_of_other_files_is_left_alone(machine):
    machine.mkdir()
    (machine / "README.txt").write_text("mine")
    assert "holds other files" in tutoros("bundle", machine, "--for", "windows").error
    assert "Could not write" in tutoros("bundle", machine / "README.txt", "--for", "Linux").error
    assert [file.read_text() for file in machine.iterdir()] == ["mine"]


def test_speech_needs_a_model_and_installing_needs_a_bundle(machine):
    assert "speech install" in tutoros("bundle", machine, "--for", "linux", "--speech").error
    assert "only from a bundle" in tutoros("install").error
    assert not machine.exists()
