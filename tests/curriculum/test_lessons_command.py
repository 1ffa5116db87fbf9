import json
import sys

import pytest

from tutoros_tui.cli import main


@pytest.fixture
def tutoros(monkeypatch, capsys):
    """Runs `tutoros lessons ...`, and gives its exit status or message, and what it printed."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["tutoros", "lessons", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, capsys.readouterr()

    return run


def test_a_new_lesson_is_listed_clean_and_can_be_previewed(tutoros):
    assert not tutoros("new", 'Zoë\'s "first" lesson')[0]
    card = json.loads(tutoros("list", "--json")[1].out)[-1]
    assert (card["id"], card["title"]) == ("zoe-s-first-lesson", 'Zoë\'s "first" lesson')
    assert not tutoros("check", "--strict", "--seeds", 5, card["id"])[0]
    assert tutoros("preview", card["path"], "--count", 4)[1].out.count("Answer:") == 4


def test_the_list_can_be_narrowed_to_a_topic(tutoros):
    listed = tutoros("list", "equations")[1].out
    assert "two-step-equations" in listed and "place-value" not in listed
    assert "zzzq" in tutoros("list", "zzzq")[0]


def test_new_never_overwrites(tutoros, tmp_path):
    (path := tmp_path / "mine.toml").write_text("# a day's work")
    assert tutoros("new", path)[0]
    assert tutoros("new", "net-force")[0]
    assert path.read_text() == "# a day's work"


def test_a_broken_file_fails_the_check_but_not_the_list(tutoros, tmp_path):
    (folder := tmp_path / "data" / "lessons").mkdir(parents=True)
    (folder / "broken.toml").write_text("title = “Curly”", encoding="utf-8")
    for named in (folder, folder / "broken.toml", "broken"):
        status, printed = tutoros("check", named)
        assert status and "broken.toml" in printed.out and "line 1" in printed.out
    status, printed = tutoros("list", "--json")
    assert not status and json.loads(printed.out) and "broken.toml" in printed.err


@pytest.mark.parametrize("named", ["no-such-lesson", "no/such/file.toml"])
def test_checking_nothing_is_not_success(tutoros, named):
    assert tutoros("check", named)[0]
