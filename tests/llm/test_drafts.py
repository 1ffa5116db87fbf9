import subprocess
import sys

import pytest

from tests.cli.terminal import TUTOROS, Terminal
from tutoros_tui.curriculum.library import Library
from tutoros_tui.settings import load_settings
from tutoros_tui.words import words

pytestmark = pytest.mark.parametrize("model", ["anthropic", "openai"], indirect=True)

GOOD = words("curriculum")["starter"].replace('"ID"', '"pythagoras"').replace("TITLE", "Round the edge")
FALSE = GOOD.replace("It is 7 cm twice, which is 14 cm.", "That is 7 + 7 = 15.")


@pytest.fixture
def notes(tmp_path):
    (path := tmp_path / "Edges.txt").write_text("Year 7: perimeter of rectangles, from a picture.")
    return path


def draft(notes):
    return subprocess.run([TUTOROS, "lessons", "draft", notes], input="y\n", capture_output=True, text=True)


def pupils_see_it():
    return "edges" in Library.of(load_settings()).cards


def test_a_draft_is_repaired_and_previewed_and_kept_from_pupils(model, notes):
    model.says({"lesson": FALSE}, {"lesson": f"```toml\n{GOOD}```"})
    ran = draft(notes)
    assert ran.returncode == 0, ran.stderr
    assert "perimeter" in ran.stdout and "Pupils cannot see it" in ran.stdout and not pupils_see_it()
    assert len(model.requests) == 2 and "faults_to_mend" in model.received
    assert str(load_settings().data_dir) not in model.received
    assert "already a lesson or a draft" in draft(notes).stderr


@pytest.mark.parametrize("lesson", [FALSE, "Sure! Here is a lesson."])
def test_a_draft_that_never_passes_is_not_offered(model, notes, lesson):
    model.says({"lesson": lesson})
    ran = draft(notes)
    assert ran.returncode and "No draft passed" in ran.stderr and not pupils_see_it()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_pupils_get_it_once_the_teacher_has_seen_it_and_said_yes(model, notes):
    model.says({"lesson": GOOD})
    with Terminal(TUTOROS, "lessons", "draft", str(notes)) as terminal:
        assert "perimeter" in terminal.expect("Add it") and not pupils_see_it()
        terminal.send("y\n")
        terminal.expect("It is now")
    assert pupils_see_it()
