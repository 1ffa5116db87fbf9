"""Runs each page's shell samples in order: `pytest tests/manual/commands.py`. It needs bash and curl."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import docx
import pytest

from tests.manual.pages import PAGES, ROOT, sample, samples

# These install something, or need a tool from elsewhere. .ci/run and .ci/speech run most of them.
INSTALLS = re.compile(r"pip install|apt-get|^source |^llama-server |^ct2-")
# These need a network, a model, a microphone, root or many minutes, so only their options are checked.
OPTIONS_ONLY = re.compile(r"^TUTOROS_MODEL=|tutoros (bundle|speech) |--turns 100000|--language es$|python -m ")
# These show a wrong line, so they end in status 1.
FINDS_A_FAULT = re.compile(r"tutoros check ")
NEEDS_A_CLASS = ("docs/classes.md", "docs/worksheets.md")


def commands(page):
    lines = [line for code in samples(page, "sh") for line in re.split(r"\n(?! )", code)]
    return [re.sub(r" +#.*", "", line) for line in lines if line and line[0] != "#" and not INSTALLS.search(line)]


@pytest.fixture
def shell(tmp_path, monkeypatch):
    """Runs a command on a copy of TutorOS, since some samples edit its lessons."""
    for folder in ("tutoros_tui", "lessons", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / "source" / folder)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "source"))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("TUTOROS_PASSPHRASE", "four plain words here")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    bring_files(tmp_path / "home")
    monkeypatch.chdir(tmp_path / "home")

    def run(command):
        if OPTIONS_ONLY.search(command):
            command = asking_for_help(command)
        command = command.replace("--delete", "--delete --yes")  # There is no terminal to ask in.
        ran = subprocess.run(["bash", "-c", command], input="", capture_output=True, text=True, timeout=280)
        expected = 1 if FINDS_A_FAULT.search(command) else 0
        assert ran.returncode == expected and "Traceback" not in ran.stderr, f"{command}\n{ran.stdout}{ran.stderr}"
        return ran.stdout

    return run


def asking_for_help(command):
    """Some modules take no options, and would start work if they were asked for help."""
    if module := re.search(r"python -m ([\w.]+)", command):
        return f"python -c 'import importlib.util as u; assert u.find_spec(\"{module[1]}\")'"
    return f"{command} --help"


def bring_files(home):
    """The files that the samples name."""
    scenario = sample("docs/evaluation.md", "toml", "[[scenarios]]")
    files = {
        "8a.csv": "Ada Bell\nBen Cole\nCara Diaz\n",
        "working.txt": "3x + 5 = 20\n3x = 25\n",
        "mine.toml": scenario,
        "more/another.toml": scenario,
        "lessons/doubling.toml": sample("docs/api.md", "toml", "doubling"),
        "test_doubling.py": sample("docs/api.md", "python", "snap_compare"),
    }
    for name, text in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text, "utf-8")
    (home / "FOLDER").mkdir()
    sheet = docx.Document()
    for line in sample("docs/worksheets.md", "text", "homework").splitlines():
        sheet.add_paragraph(line)
    sheet.save(home / "Week 3.docx")


def make_class(shell):
    """A class in which one pupil has made a mistake, so that there is something to report and reteach."""
    shell('tutoros class new "8A Maths" --roster 8a.csv --no-pins')
    shell("printf '3x = 25\\n3x = 15\\nx = 5\\n' | tutoros --plain --learner Ada learn two-step-equations")


@contextmanager
def serving():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen(["tutoros", "serve", "--port", str(port)]) as server:
        try:
            while server.poll() is None and not is_open(port):
                time.sleep(0.1)
            yield str(port)
        finally:
            server.terminate()


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page) and page != "docs/results.md"])
def test_a_pages_commands_work(page, shell):
    if page in NEEDS_A_CLASS:
        make_class(shell)
    elif page == "docs/data.md":
        shell("printf 'x = 5\\n' | tutoros solve '3x + 5 = 20'")
    code = "CODE"
    for command in commands(page):
        if command.startswith("curl "):
            with serving() as port:
                assert '"text"' in shell(command.replace("8000", port))
        elif found := re.search(r"Its code is (\S+)", shell(command.replace("CODE", code))):
            code = found[1]
