import base64
import io
import re
import subprocess
import sys

import pytest

from tests.cli.terminal import TUTOROS, Terminal
from tutoros_tui import TutorError
from tutoros_tui.llm.caller import Caller
from tutoros_tui.llm.photo import question_on, working_on
from tutoros_tui.llm.photo_names import photo_named
from tutoros_tui.settings import load_settings

Image = pytest.importorskip("PIL.Image")
both = pytest.mark.parametrize("model", ["anthropic", "openai"], indirect=True)
needs_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
MAKER, TURNED = 0x010F, 0x0112


@pytest.fixture
def photo(tmp_path):
    exif = Image.Exif()
    exif[MAKER], exif[TURNED] = "A private phone", 6
    Image.new("RGB", (4000, 2000), "white").save(path := tmp_path / "my page.JPG", exif=exif)
    return path


@both
def test_a_photo_is_sent_small_upright_and_without_its_tags(model, photo):
    model.says({"question": r"Solve \frac{x}{2} = 4 (8)"})
    assert not re.search("frac|8", question_on(photo, Caller(load_settings())))
    sent = Image.open(io.BytesIO(base64.b64decode(re.search('/9j/[^"]+', model.received)[0])))
    assert sent.size == (784, 1568) and not sent.getexif()
    assert "my page" not in model.received


@both
def test_a_photo_with_damaged_tags_is_still_read(model, tmp_path):
    Image.new("RGB", (40, 30)).save(path := tmp_path / "page.png", exif=b"Exif\0\0not any tags")
    model.says({"question": "Solve 2x = 8"})
    assert question_on(path, Caller(load_settings())) == "Solve 2x = 8"


@both
@pytest.mark.parametrize(
    "text",
    [
        "Solve 7x + 4 = 95. x = 13",
        "Solve 7x + 4 = 95. It comes to thirteen.",
        "Work out 12 × 11 = 132",
        "A baker has some rolls. The answer is 7.",
        "Solve 7x + 4 = 95. Well done!",
        "",
        "9" * 5000,
    ],
)
def test_a_question_that_comes_back_answered_is_not_shown(model, photo, text):
    model.says({"question": text})
    with pytest.raises(TutorError, match="could not be used"):
        question_on(photo, Caller(load_settings()))


@both
def test_working_that_comes_back_marked_is_not_shown(model, photo):
    model.says({"lines": ["2x = 8", "x = 5 ✓"]})
    with pytest.raises(TutorError, match="could not be used"):
        working_on(photo, Caller(load_settings()))


@pytest.mark.parametrize(
    ("content", "told"), [(None, "cannot be opened"), (b"", "JPEG"), (b"\x89PNG\r\n\x1a\n", "JPEG")]
)
def test_a_file_that_is_no_photo_is_named_and_not_sent(model, tmp_path, content, told):
    if content is not None:
        (tmp_path / "page.png").write_bytes(content)
    with pytest.raises(TutorError, match=f"page.png.*{told}"):
        question_on(tmp_path / "page.png", Caller(load_settings()))
    assert not model.requests


def test_a_dropped_file_is_a_photo_and_a_problem_is_not():
    assert photo_named("'/a b/c.PNG' ") == photo_named(r"/a\ b/c.PNG")
    assert photo_named("2x + 1 = 7") is None


def test_with_no_model_a_photo_is_refused(photo):
    ran = subprocess.run([TUTOROS, "check", photo], capture_output=True, text=True)
    assert ran.returncode and "needs a language model" in ran.stderr


def test_nothing_is_judged_where_no_one_can_confirm_it(model, photo):
    model.says({"lines": ["2x = 8", "x = 5"]})
    ran = subprocess.run([TUTOROS, "check", photo], input="", capture_output=True, text=True)
    assert ran.returncode and "x = 5" in ran.stderr and not ran.stdout


@needs_a_terminal
def test_a_page_is_marked_as_it_was_confirmed(model, photo):
    model.says({"lines": ["2x = 8", "x = 9"]})
    with Terminal(TUTOROS, "check", str(photo)) as terminal:
        assert "✗" not in terminal.expect("mend it")
        terminal.send("2\nx = 4\n\n")
        terminal.expect("✓")
        assert terminal.process.wait() == 0


@needs_a_terminal
@pytest.mark.parametrize(("arguments", "opened"), [([], "Whiteboard"), (["--plain"], "first")])
def test_a_photo_given_at_home_waits_to_be_confirmed(model, photo, arguments, opened):
    model.says({"question": "Solve 7x + 4 = 95"})
    with Terminal(TUTOROS, *arguments) as terminal:
        terminal.expect("Next up")
        terminal.send(f"'{photo}'\r")
        assert opened not in terminal.expect("A model read this")
        terminal.send("\r")
        terminal.expect(opened)
