import sys

import pytest

from tests.cli.running import tutoros
from tests.cli.terminal import TUTOROS, Terminal
from tests.reliability.stored import copied
from tests.sittings.made_up import write_lessons
from tutoros_tui.extras import how_to_add
from tutoros_tui.settings import config_file

PARTS = ("Terminal", "Config file", "Data folder", "Clock", "Lessons", "Speech", "Model")


@pytest.fixture(autouse=True)
def small_machine(monkeypatch, tmp_path):
    monkeypatch.setattr("tutoros_tui.speech.checks.installed", lambda: False)
    monkeypatch.setattr("tutoros_tui.settings.BUILT_IN_LESSONS", write_lessons(tmp_path / "lessons"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'no-sound-server'}")


def to_fix():
    ran = tutoros("doctor")
    assert all(f"{part}:" in ran.out for part in PARTS)
    faults = [line for line in ran.out.splitlines() if line.startswith("FIX")]
    assert bool(ran.error) == bool(faults)
    return "\n".join(faults)


def test_a_new_machine_is_well_without_speech_and_nothing_is_made(tmp_path):
    assert not to_fix()
    assert how_to_add("speech") in tutoros("doctor").out
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("text", ["theme = ", "colour = 1", "speech_rate = 'fast'"])
def test_a_broken_config_file_does_not_hide_the_other_faults(tmp_path, text):
    config_file().parent.mkdir(parents=True)
    config_file().write_text(text)
    (tmp_path / "data").write_text("not a folder")
    assert [line.split()[1] for line in to_fix().splitlines()] == ["Config", "Data"]


@pytest.mark.parametrize("text", ["id = ", 'format = 1\nid = "mine"\ntitle = "Mine"\n[[forms]]\nsolve = 4'])
def test_a_broken_lesson_is_named(tmp_path, text):
    (tmp_path / "lessons" / "mine.toml").write_text(text)
    assert "mine.toml" in to_fix()


def test_bad_files_are_named_and_left_as_they_are(tmp_path):
    newer, cut, *_ = copied(tmp_path).settings.data_dir.rglob("bookmark.json")
    newer.write_text('{"format": 99}'), cut.write_text("{")
    assert str(newer) in to_fix()
    assert str(cut) in tutoros("doctor").out
    assert cut.read_text() == "{"


def test_a_model_is_reported_with_where_messages_go_and_never_its_key(monkeypatch):
    monkeypatch.setenv("TUTOROS_MODEL", "made-up")
    assert "TUTOROS_MODEL" in to_fix()
    pytest.importorskip("openai")
    monkeypatch.setattr("socket.socket", None)
    monkeypatch.setenv("TUTOROS_MODEL", "openai:made-up")
    monkeypatch.setenv("TUTOROS_MODEL_URL", "https://model.invalid")
    monkeypatch.setenv("TUTOROS_MODEL_KEY", "hush")
    ran = tutoros("doctor")
    assert (ran.error, "model.invalid" in ran.out, "hush" in ran.out) == (0, True, False)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("size", "term", "found"), [((60, 20), "xterm", "too small"), ((90, 30), "linux", "ASCII")])
def test_a_real_terminal_is_measured(size, term, found, monkeypatch):
    for name in ("COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    with Terminal(TUTOROS, "doctor", size=size, TERM=term) as terminal:
        drawn = terminal.expect("Config file")
    assert f"{size[0]} by {size[1]}" in drawn
    assert found in drawn
