import subprocess
import sys

import pytest

from tests.cli.terminal import TUTOROS, Terminal

needs_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

# The tutor, with a fault that quotes the learner's line and holds the answer in a local variable.
FAULTY = """
import tutoros_tui.tutor as tutor
from tutoros_tui.cli import main
propose = tutor.propose
def faulty(state, message, *rest):
    answer = "x = " + str(4320 + 1)
    if "private" in message:
        try:
            {}[message]
        except KeyError as error:
            raise RuntimeError(message, answer) from error
    return propose(state, message, *rest)
tutor.propose = faulty
main()
"""
PROBLEM = ("solve", "2x + 1 = 8643")


def faulty_plain_run():
    command = [sys.executable, "-c", FAULTY, *PROBLEM]
    return subprocess.run(command, input="2x = 8642\nmy private words\n", capture_output=True, encoding="utf-8")


def carried_on():
    return subprocess.run([TUTOROS, *PROBLEM], input="", capture_output=True, encoding="utf-8").stdout


def assert_logged_without_words(tmp_path):
    log = (tmp_path / "data" / "last-error.log").read_text()
    assert all(place in log for place in ("RuntimeError", "KeyError", "Tutor.say"))
    assert not any(secret in log for secret in ("private", "4321", "864", str(tmp_path), sys.prefix))


def test_a_fault_in_a_command_is_one_sentence_and_a_log_without_anyones_words(tmp_path):
    result = faulty_plain_run()
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert "last-error.log" in result.stderr
    assert "4321" not in result.stdout
    assert_logged_without_words(tmp_path)
    assert "2x = 8642" in carried_on()


def test_a_fault_is_still_one_sentence_when_the_log_cannot_be_written(tmp_path):
    (tmp_path / "data" / "last-error.log").mkdir(parents=True)
    result = faulty_plain_run()
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert "last-error.log" not in result.stderr


@needs_a_terminal
def test_a_fault_in_the_app_keeps_the_work_and_shows_no_answer(tmp_path):
    with Terminal(sys.executable, "-c", FAULTY, *PROBLEM) as terminal:
        terminal.expect("Whiteboard")
        terminal.send("2x = 8642\rmy private words\r")
        drawn = terminal.expect("last-error.log")
        assert terminal.process.wait(60) == 1
    assert "x = 4321" not in drawn
    assert "Traceback" not in drawn
    assert_logged_without_words(tmp_path)
    assert "2x = 8642" in carried_on()


@needs_a_terminal
def test_a_byte_that_is_not_utf_8_is_shown_and_the_app_goes_on():
    with Terminal(TUTOROS, *PROBLEM) as terminal:
        terminal.expect("Whiteboard")
        terminal.send("2x = \udcff")
        terminal.expect("\ufffd")
        terminal.send("\x7f8642\r")
        terminal.expect("− 1 on both sides")
