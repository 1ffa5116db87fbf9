import subprocess
import sys

import pytest

from tutoros_tui.curriculum.library import Library
from tutoros_tui.errors import TutorError
from tutoros_tui.settings import BUILT_IN_LESSONS

FORM = '[[forms]]\nname = "one"\nsolve = "x + 1 = 3"\n'


def library(tmp_path):
    return Library([tmp_path / "lessons"], tmp_path / "index.json")


def test_lessons_come_by_strand_then_after_what_they_need(write, tmp_path):
    write(FORM, "mine", "lessons/art")
    write(FORM, "push", "lessons/physics")
    write('position = 1\nneeds = ["z-first"]\n' + FORM, "a-second", "lessons/number")
    write("position = 2\n" + FORM, "z-first", "lessons/number")
    write("position = 3\n" + FORM, "b-third", "lessons/number")
    assert list(library(tmp_path).cards) == ["z-first", "a-second", "b-third", "push", "mine"]


def test_a_missing_or_circular_prerequisite_locks_nothing_for_ever(write, tmp_path):
    write('needs = ["b", "gone"]\n' + FORM, "a")
    write('needs = ["a"]\n' + FORM, "b")
    assert sorted(len(card.needs) for card in library(tmp_path).cards.values()) == [0, 1]


def test_a_renamed_lesson_is_still_found_and_still_needed(write, tmp_path):
    write('once_called = ["old"]\n' + FORM, "new")
    write('needs = ["old"]\n' + FORM, "next")
    assert library(tmp_path).lesson("old").id == "new"
    assert library(tmp_path).cards["next"].needs == ("new",)


@pytest.mark.parametrize(
    "content",
    [
        b"id = ",
        b"\xff\x00\xfe\x80",
        b"",
        b'format = 2\nid = "x"\ntitle = "X"',
        b'format = 1\nid = "../x"\ntitle = "X"',
        b'format = 1\nid = "x"\ntitle = 3\n[[forms]]',
        b'format = 1\nid = "x"\ntitle = "X"\nneeds = "good"\n[[forms]]',
        b'format = 1\nid = "good"\ntitle = "A copy"\n[[forms]]',
        b"a = " + b"[" * 5000,
        b'format = 1\nid = "x"\ntitle = "X"\n[[forms]]\n' + b"#" * 1_000_000,
    ],
    ids=range(10),
)
def test_a_broken_file_is_named_and_the_rest_still_load(write, tmp_path, content):
    broken = write(FORM, "good").with_name("zzz.toml")
    broken.write_bytes(content)
    shelf = library(tmp_path)
    assert list(shelf.cards) == ["good"]
    assert [str(broken) in problem for problem in shelf.problems] == [True]


def test_the_index_follows_edits_and_survives_damage(write, tmp_path):
    write(FORM)
    assert library(tmp_path).cards["sample"].keywords == ()
    path = write('keywords = ["new"]\n' + FORM)
    assert library(tmp_path).cards["sample"].keywords == ("new",)
    (tmp_path / "index.json").write_text("[1, ")
    assert library(tmp_path).cards["sample"].keywords == ("new",)
    path.unlink()
    assert not library(tmp_path).cards


def test_an_unchanged_lesson_is_not_read_again(write, tmp_path, monkeypatch):
    write(FORM)
    first = library(tmp_path).cards
    monkeypatch.setattr("tutoros_tui.curriculum.library.table_in", None)
    assert library(tmp_path).cards == first


def test_cards_load_no_schema_grammar_or_algebra(tmp_path):
    (tmp_path / "list.txt").write_text("x + 1 = 3")
    script = (
        "import sys, pathlib; from tutoros_tui.curriculum.library import Library;"
        "assert 'list' in Library(map(pathlib.Path, sys.argv[1:])).cards;"
        "print({'pydantic', 'tutoros_tui.maths.syntax.grammar', 'sympy'} & sys.modules.keys())"
    )
    run = subprocess.run([sys.executable, "-c", script, BUILT_IN_LESSONS, tmp_path], capture_output=True, text=True)
    assert run.stdout.strip() == "set()"


@pytest.mark.parametrize("typed", ["two-step-equation", "tow step equations", "two-step"])
def test_a_near_miss_names_the_lesson_that_was_meant(typed):
    with pytest.raises(TutorError, match="two-step-equations"):
        Library([BUILT_IN_LESSONS]).lesson(typed)


def test_a_lesson_is_found_by_its_title():
    assert Library([BUILT_IN_LESSONS]).card("Angles in a Triangle").id == "triangle-angles"
