import io
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.sheets.made import keys_of
from tutoros_tui import Tutor
from tutoros_tui.classroom.roster import remarks_on, roster_at
from tutoros_tui.classroom.worksheet import make_sheets, repeated_in
from tutoros_tui.classroom.worksheet_pages import paged
from tutoros_tui.cli import main
from tutoros_tui.curriculum.library import Library
from tutoros_tui.settings import BUILT_IN_LESSONS

BROUGHT = Path(os.environ.get("TUTOROS_CORPUS", "../shared/data")).resolve().parent / "cases" / "teacher"
STORY = "A plumber charges £30 to call and £20 an hour. A bill is £90. How long did the job take?"
SHEET = f"Week 3\n1. {STORY} [3]\n2. Simplify 3x2 + 2x2\n3. 3x + = 20\n4. 2x = 8\n"


@pytest.fixture
def tutoros(monkeypatch, capsys, tmp_path):
    """Runs a command, at a terminal if there are `replies`, and returns all that it printed."""

    def run(*arguments, piped="", replies=()):
        stdin = io.TextIOWrapper(io.BytesIO((piped + "".join(f"{reply}\n" for reply in replies)).encode()), "utf-8")
        stdin.isatty = lambda: bool(replies)
        monkeypatch.setattr(sys, "stdin", stdin)
        monkeypatch.setattr(sys, "argv", ["tutoros", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return "".join((*capsys.readouterr(), str(stopped.value.code or "")))

    monkeypatch.chdir(tmp_path)
    Path("week.txt").write_text(SHEET, encoding="utf-8")
    return run


@pytest.fixture
def own(tmp_path):
    (folder := tmp_path / "data" / "lessons").mkdir(parents=True)
    return folder


@pytest.fixture
def brought():
    return BROUGHT if BROUGHT.is_dir() else pytest.skip("there are no teachers' files beside the project")


def keys_in(printed):
    return re.findall(r"(?m)^\d+\. +(.*)$", printed.split("\f")[-1])


def test_a_teacher_settles_each_doubt_and_a_pupil_is_marked_by_their_key(tutoros, own):
    tutoros("lessons", "import", "week.txt", replies=["1", "3 hours", "1", "2", "3x + 5 = 20", "4", "4", ""])
    assert keys_in(tutoros("worksheet", "week")) == ["3 hours", "5x²", "x = 5"]
    assert "No faults" in tutoros("lessons", "check", "week")
    assert not Tutor.for_lesson("week", lessons_dir=own).say("4").solved
    assert Tutor.for_lesson("week", lessons_dir=own).say("3 hours").solved


def test_with_no_one_to_ask_what_is_in_doubt_is_named_and_left_out(tutoros):
    assert "Left out: 2, 3." in tutoros("lessons", "import", "-", piped=SHEET)
    printed = tutoros("worksheet", "week-3")
    assert keys_in(printed) == ["(no key was given)", "x = 4"] and "[3]" in printed


def test_stopping_saves_nothing(tutoros, own):
    assert "Nothing was saved" in tutoros("lessons", "import", "week.txt", replies=["", "", "", "q"])
    assert not list(own.iterdir())


def test_an_import_replaces_only_an_import_and_only_when_told_to(tutoros, own):
    for options, name in [((), "week"), ((), "week-2"), (["--replace"], "week"), (["--name", "area"], "area-2")]:
        assert f"lesson {name}." in tutoros("lessons", "import", "week.txt", *options)
    tutoros("lessons", "new", "mine")
    assert "not replaced" in tutoros("lessons", "import", "week.txt", "--name", "mine", "--replace")


def test_a_lesson_too_broken_to_list_is_answered_with_its_fault(tutoros, own):
    (own / "draft.toml").write_text('format = 2\nid = "means"\ntitle = “Means”\n', encoding="utf-8")
    for command in (("learn", "means"), ("worksheet", "means"), ("worksheet", "draft")):
        assert re.search(r"draft\.toml.*line 3.*curly", tutoros(*command))


def test_the_libraries_for_files_load_only_for_their_own_kind():
    script = (
        "import sys, tutoros_tui.classroom.roster, tutoros_tui.cli._importing as it; it.sheet_in(b'1. 2x = 4');"
        "print({'docx', 'pdfminer', 'python_calamine'} & sys.modules.keys())"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.strip() == "set()"


def test_versions_of_a_teachers_sheet_differ_or_say_where_they_cannot(tutoros):
    tutoros("lessons", "import", "-", piped=f"Mine\n1. 2x + 1 = 7\n2. Find 15% of £80\n3. {STORY}")
    printed = tutoros("worksheet", "mine", "--versions", 2, "--seed", 7)
    first, second = printed.split("\f")[:2]
    assert "2x + 1 = 7" in first and "15% of £80" in first and "Question 3 is the same" in printed
    assert "2x + 1 = 7" not in second and "15% of £80" not in second
    assert tutoros("worksheet", "mine", "--seed", re.search(r"Sheet (\d+)", second)[1]).startswith(second.lstrip("\n"))


@pytest.mark.parametrize("name", ["one-step-equations", "equivalent-fractions", "pythagoras"])
def test_versions_differ_in_every_question(name):
    sheets = make_sheets([Library([BUILT_IN_LESSONS]).lesson(name)], 10, seed=1, versions=6)
    assert [len(sheet.questions) for sheet in sheets] == [10] * 6 and not repeated_in(sheets)


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("list-substitute-heading.txt", "15|14"),
        ("list-round-heading.txt", "4.3|3.3"),
        ("list-reciprocal-heading.txt", "3/2|4/3"),
        ("list-estimate-heading.txt", "800|600"),
        ("list-marks-in-brackets.txt", "x = 6|x = 2|14|6"),
        ("list-lost-superscript.txt", "None|7x"),
        ("word-sheet.docx", "x = 6|y = 5|x = 7"),
        ("pdf-sheet.pdf", "x = 6|y = 5"),
    ],
)
def test_sheets_that_teachers_brought(brought, name, keys):
    assert "|".join(map(str, keys_of((brought / name).read_bytes()).values())) == keys


def test_a_whole_homework_that_a_teacher_brought(brought):
    keys = keys_of((brought / "real-sheet.txt").read_bytes())
    assert list(keys) == ["1a", "1b", "1c", *map(str, range(2, 11))] and None not in keys.values()


def test_lesson_files_that_teachers_brought(brought, tutoros, own):
    for file in brought.glob("*.toml"):
        (own / file.name).write_bytes(file.read_bytes())
    assert "hypotenuse" in tutoros("worksheet", "circle")
    assert re.search(r"averages-curly\.toml.*line 3.*curly", tutoros("learn", "averages"))


def test_rosters_that_teachers_brought(brought):
    rosters = {file.stem.removeprefix("roster-"): roster_at(file) for file in brought.glob("roster-*.csv")}
    assert re.search("Windows-1252.*--encoding", remarks_on(rosters.pop("mac-roman"))[-1])
    assert len(rosters.pop("preferred-blank").names) == 3
    for roster in rosters.values():
        assert len(roster.names) == 2 and all(len(name.split()) == 2 for name in roster.names)


@pytest.mark.parametrize(("count", "pages"), [(4, [(2, True)]), (12, [(6, False)]), (16, [(4, False), (4, False)])])
def test_a_sheet_is_spread_evenly_over_the_fewest_pages(own, count, pages):
    (own / "plain.txt").write_text("\n".join(f"2x = {number}" for number in range(20)), encoding="utf-8")
    (sheet,) = make_sheets([Library([own]).lesson("plain")], count, seed=1)
    assert [(len(page.rows), page.is_half) for page in paged(sheet)] == pages
