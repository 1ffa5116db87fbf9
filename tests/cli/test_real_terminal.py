import subprocess
import sys

import pytest

from tests.cli.terminal import TUTOROS, Terminal

needs_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def piped(*arguments, typed=""):
    return subprocess.run([TUTOROS, *arguments], input=typed, capture_output=True, encoding="utf-8", timeout=120)


@needs_a_terminal
def test_the_app_killed_mid_problem_carries_on_from_the_same_line():
    with Terminal(TUTOROS, "learn", "two-step-equations") as terminal:
        terminal.expect("3x + 5 = 20")
        terminal.send("15=3x\r")
        terminal.expect("− 5 on both sides")
    with Terminal(TUTOROS, "learn", "two-step-equations") as terminal:
        terminal.expect("15 = 3x")
        terminal.send("x=5\r")
        terminal.expect("4x + 3 = 19")


@needs_a_terminal
def test_a_line_typed_before_the_engine_has_loaded_is_still_previewed():
    with Terminal(TUTOROS, "solve", "2x=6") as terminal:
        terminal.expect("Whiteboard")
        terminal.send("x equals six over two")
        terminal.expect("x = 6/2")


@needs_a_terminal
def test_a_question_typed_at_home_as_the_engine_loads_is_tutored():
    with Terminal(TUTOROS) as terminal:
        terminal.expect("F9")
        terminal.send("Find 15% of 80")
        terminal.expect("Find 15% of 80")
        terminal.send("\r")
        terminal.expect("Whiteboard")
        terminal.send("12\r")
        terminal.expect("What I saw")


@needs_a_terminal
def test_a_dumb_terminal_gets_plain_lines():
    with Terminal(TUTOROS, "solve", "2x=6", TERM="dumb") as terminal:
        assert "Whiteboard" not in terminal.expect("Problem: 2x = 6")


def test_plain_mode_takes_a_problem_to_what_i_saw():
    result = piped("solve", "-2x+1=7", "--plain", typed="-2x = 8\n-2x = 6\nx = -3\n")
    assert result.returncode == 0
    assert "Does not follow: -2x = 8" in result.stdout
    assert "What I saw" in result.stdout


def test_two_learners_on_one_machine_keep_their_own_work():
    piped("learn", "two-step-equations", "--learner", "Pupil A", typed="3x = 15\n")
    assert "3x = 15" not in piped("learn", "two-step-equations", "--learner", "Pupil B").stdout
    assert "3x = 15" in piped("learn", "two-step-equations", "--learner", "pupil a").stdout


@pytest.mark.parametrize("arguments", [("solve", "3x + = 20"), ("solve", "9^9^9"), ("learn", "no-such-lesson")])
def test_an_error_is_one_line_on_standard_error(arguments):
    result = piped(*arguments)
    assert result.returncode != 0
    assert (result.stdout, len(result.stderr.splitlines())) == ("", 1)
