import sys

import pytest

from tutoros_tui import Tutor, TutorError
from tutoros_tui.settings import load_settings


@pytest.mark.parametrize("name", ["tone", "theme", "ascii", "speech_rate"])
def test_a_value_that_a_setting_cannot_take_is_refused_by_name(monkeypatch, name):
    monkeypatch.setenv(f"TUTOROS_{name.upper()}", "blue")
    with pytest.raises(TutorError, match=name):
        load_settings()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses at another account's home folder")
@pytest.mark.parametrize("name", ["data_dir", "language"])
def test_a_home_folder_that_nobody_has_is_refused(monkeypatch, name):
    monkeypatch.setenv(f"TUTOROS_{name.upper()}", "~no-such-account/fr")
    with pytest.raises(TutorError, match="no-such-account"):
        load_settings()


def test_capitals_make_no_difference(monkeypatch):
    monkeypatch.setenv("TUTOROS_TONE", "Coach")
    monkeypatch.setenv("TUTOROS_ASCII", "Yes")
    assert (load_settings().tone, load_settings().ascii) == ("coach", True)


def test_a_tilde_is_the_home_folder_and_an_empty_folder_is_none(monkeypatch, tmp_path):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    (here := tmp_path / "here").mkdir()
    monkeypatch.chdir(here)
    for folder in ("~/maths", ""):
        Tutor.for_problem("2x = 4", data_dir=folder).say("x = 2")
    assert (tmp_path / "home/maths/learners").is_dir() and not list(here.iterdir())
