import os
import socket
import subprocess
import sys

import pytest

from tests.classroom.machines import PASSPHRASE
from tests.cli.terminal import TUTOROS, Terminal

# Every Python process that starts with this on its path notes each try at the network, and is stopped before it.
WATCH = """
import sys

def watch(event, details):
    is_local_pair = event == "socket.__new__" and details[1] == {unix}
    if event.startswith("socket.") and event != "socket.gethostname" and not is_local_pair:
        with open({log!r}, "a") as log:
            print(event, file=log)
        raise OSError("the network is not to be used")

sys.addaudithook(watch)
open({log!r}, "a").close()
"""
EVERY_COMMAND = """
import sys
from tests.cli.running import tutoros

folder = sys.argv[1]
for command in (
    "learn net-force", "solve 2x=6", "--plain", "progress", "lessons list", "lessons preview area", "worksheet area",
    f"check {folder}/page.txt", "doctor", f"class new 8A --roster {folder}/roster.txt", "class assign area",
    f"class sync {folder}/stick", "class report --html",
):
    ran = tutoros(*command.split(), typed=["", "hint", "3", "skip"])
    assert not ran.error, (command, ran)
"""
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="there, asyncio wakes itself through a TCP socket")


@pytest.fixture
def tries(tmp_path, monkeypatch):
    log = tmp_path / "tries.log"
    (tmp_path / "sitecustomize.py").write_text(WATCH.format(log=str(log), unix=int(socket.AF_UNIX)))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    # A key alone turns nothing on.
    monkeypatch.setenv("ANTHROPIC_API_KEY", "made-up")
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'no-sound-server'}")
    return lambda: log.read_text().split()


def test_no_command_uses_the_network_by_default(tries, tmp_path, monkeypatch, pytestconfig):
    monkeypatch.setenv("TUTOROS_PASSPHRASE", PASSPHRASE)
    (tmp_path / "roster.txt").write_text("Pupil Ash")
    (tmp_path / "page.txt").write_text("2x = 6\nx = 3")
    subprocess.run([sys.executable, "-c", EVERY_COMMAND, tmp_path], check=True, cwd=pytestconfig.rootpath)
    assert tries() == []


def test_the_app_uses_no_network_by_default(tries):
    with Terminal(TUTOROS, "learn", "two-step-equations") as terminal:
        terminal.expect("3x + 5 = 20")
        terminal.send("x=5\r")
        terminal.expect("4x + 3 = 19")
    assert tries() == []


def test_a_try_at_the_network_would_be_noted(tries):
    assert subprocess.run([sys.executable, "-c", "import socket; socket.socket()"], capture_output=True).returncode
    assert tries() == ["socket.__new__"]
