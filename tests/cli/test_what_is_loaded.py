"""Start-up is held by what each way in has imported, which no busy machine can change."""

import subprocess
import sys

import pytest

from tests.classroom.machines import Machine
from tests.cli.terminal import Terminal
from tutoros_tui.cli._launching import Request
from tutoros_tui.storage.people import People

ENGINE = {"sympy", "tutoros_tui.maths.syntax.grammar", "rapidfuzz", "fsrs", "filelock", "pydantic"}
OPTIONAL = {"anthropic", "openai", "httpx2", "vosk", "faster_whisper", "pyttsx3", "sounddevice", "numpy"}
FOR_TEACHERS = {"cryptography", "jinja2"}

NOTING = """
import atexit, os, sys
log = sys.argv.pop(1)
def note():
    if not os.path.exists(log):
        with open(log, "w") as file:
            file.write(" ".join(sys.modules))
atexit.register(note)
"""
COMMAND = "from tutoros_tui.cli import main; main()"
AT_THE_FIRST_FRAME = """
from textual.drivers.linux_driver import LinuxDriver
write, wanted = LinuxDriver.write, sys.argv.pop(1)
LinuxDriver.write = lambda driver, data: (wanted in data and note(), write(driver, data))
"""
needs_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


@pytest.fixture
def log(tmp_path):
    return tmp_path / "modules"


@pytest.mark.parametrize(
    ("code", "arguments", "unwanted"),
    [
        ("import tutoros_tui", [], ENGINE | {"typer"}),
        ("from tutoros_tui import check_step; check_step('2x=4', 'x=3')", [], {"pydantic", "rapidfuzz", "typer"}),
        ("from tutoros_tui import Tutor; Tutor.for_problem('2x=4').say('hint')", [], {"typer", "filelock"}),
        ("from tutoros_tui import check_step; check_step('Solve x^2+5x+6=0', 'x^2+5x=7')", [], {"sympy"}),
        (COMMAND, ["--help"], ENGINE),
        (COMMAND, ["lessons", "list"], {"sympy", "tutoros_tui.maths.syntax.grammar", "tutoros_tui.cli.speech"}),
        (COMMAND, ["check", "-"], {"rapidfuzz", "tutoros_tui.sittings.school"}),
        (COMMAND, ["learn", "two-step-equations"], {"tutoros_tui.evaluation", "tutoros_tui.classroom"}),
    ],
)
def test_without_a_screen_only_what_is_used_is_loaded(log, code, arguments, unwanted):
    command = [sys.executable, "-c", NOTING + code, log, *arguments]
    subprocess.run(command, input="2x = 4\nx = 2\n", text=True, capture_output=True, check=True, timeout=120)
    assert not set(log.read_text().split()) & (unwanted | OPTIONAL | FOR_TEACHERS | {"textual"})


@needs_a_terminal
@pytest.mark.parametrize(
    ("arguments", "drawn"),
    [
        ([], "Next up"),
        (["learn", "two-step-equations", "--learner", "Test Pupil"], "Two-step equations"),
        (["solve", "-2x + 1 = 7"], "-2x + 1 = 7"),
        (["class"], "assphrase"),
    ],
)
def test_the_first_frame_has_content_and_comes_before_the_engine(log, tmp_path, arguments, drawn):
    if teaching := arguments == ["class"]:
        Machine(tmp_path / "data", tmp_path).new_class(["Test Pupil"])
    else:
        # Adding a learner, once in their life, takes a lock.
        People(tmp_path / "data").named("Test Pupil")
    with Terminal(sys.executable, "-c", NOTING + AT_THE_FIRST_FRAME + COMMAND, log, drawn, *arguments) as terminal:
        terminal.expect(drawn)
    assert not set(log.read_text().split()) & (ENGINE | OPTIONAL | (set() if teaching else FOR_TEACHERS))


@pytest.mark.parametrize(
    ("line", "request_made"),
    [
        ("", Request()),
        ("--seed 0", Request(seed=0)),
        ("learn a", Request("learn", "a")),
        ("--learner A learn a --seed 3", Request("learn", "a", "A", 3)),
        ("--seed 1 solve -2x + 1 = 7 --seed 2", Request("solve", "-2x + 1 = 7", seed=2)),
        ("solve -h=2", Request("solve", "-h=2")),
        ("class", Request("class")),
    ],
)
def test_a_command_opens_the_app_on_what_it_asks_for(monkeypatch, line, request_made):
    from tutoros_tui.cli import classes, command_line, learn

    asked = []
    for module in (learn, classes):
        monkeypatch.setattr(module, "has_a_screen", lambda: True)
        monkeypatch.setattr(module, "run_app", asked.append)
    command_line(line.partition(" ")[0])(line.split(), standalone_mode=False)
    assert asked == [request_made]
