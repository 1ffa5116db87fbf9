"""Uses real bundles as a school would. .ci/wine builds them into one folder, sets up Wine, and runs this."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.cli.terminal import Terminal

pytestmark = pytest.mark.skipif("TUTOROS_TEST_BUNDLE" not in os.environ, reason="run by .ci/wine")

BUNDLE = Path(os.environ.get("TUTOROS_TEST_BUNDLE", ""))
AWKWARD = "Año 8 (maths) & 数学"
OLDEST_GLIBC = (2, 17)


def run(*command, typed="", **options):
    """Wine's services may keep the pipe open, so this waits for the command and not for the pipe's end."""
    ours, theirs = os.pipe()
    with os.fdopen(ours, "rb") as shown, os.fdopen(theirs, "wb") as screen:
        ran = subprocess.run(command, input=typed.encode(), stdout=screen, stderr=screen, timeout=600, **options)
        os.set_blocking(ours, False)
        output = (shown.read() or b"").decode(errors="replace")
    assert ran.returncode == 0, output
    return output


def on_windows(folder, line, typed=""):
    """Through a batch file, or Wine would quote the line's own quotes. That is ASCII, so the folder is a variable."""
    (script := Path(os.environ["HOME"]) / "typed.cmd").write_text(f"@{line}\r\n")
    return run("wine", "cmd", "/c", windows_path(script), typed=typed, env=os.environ | {"HERE": str(folder)})


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def contents(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def a_later_one(stick, system):
    name = (pointer := stick / f"{system}.txt").read_text().strip()
    (stick / name).rename(stick / (later := name[:-14] + "29990101000000"))
    pointer.unlink()
    pointer.write_text(later + "\n", newline="\r\n" if system == "windows" else "\n")
    return later


@pytest.fixture(autouse=True)
def school_machine(clean_machine, monkeypatch, tmp_path):
    """Every folder is the usual one, and another Python has left its settings about."""
    for name in [name for name in os.environ if name.startswith(("XDG_", "WIN_PD_", "TUTOROS_DATA"))]:
        monkeypatch.delenv(name)
    (home := tmp_path / "José $5 home" / "Desktop").mkdir(parents=True)
    (home / "sympy.py").write_text("raise SystemExit('the wrong sympy')")
    monkeypatch.setenv("HOME", str(home.parent))
    monkeypatch.setenv("PYTHONPATH", str(home))
    monkeypatch.setenv("PYTHONHOME", str(home))


@pytest.fixture
def stick(tmp_path, request):
    other = shutil.ignore_patterns("linux-*" if "windows" in request.node.name else "windows-*")
    yield shutil.copytree(BUNDLE, tmp_path / AWKWARD, copy_function=os.link, ignore=other)
    shutil.rmtree(tmp_path)


def test_it_fits_on_a_fat_stick_and_in_a_windows_path():
    names = [path.relative_to(BUNDLE).as_posix() for path in BUNDLE.rglob("*")]
    assert not [name for name in names if (BUNDLE / name).is_symlink() or re.search(r'[<>:"\\|?*]|[. ]$', name)]
    assert len({name.casefold() for name in names}) == len(names)
    assert max(len(name) for name in names if name.startswith("windows")) <= 170


def test_all_of_tutoros_is_compiled():
    sources = list(BUNDLE.glob("*/**/site-packages/tutoros_tui/**/*.py"))
    assert len(sources) > 1000
    assert all((file.parent / "__pycache__" / f"{file.stem}.cpython-311.pyc").exists() for file in sources)


def test_no_linux_binary_needs_a_newer_glibc():
    binaries = [*BUNDLE.glob("linux-*/bin/*"), *BUNDLE.glob("linux-*/**/*.so"), *BUNDLE.glob("linux-*/**/*.so.*")]
    symbols = subprocess.check_output(["readelf", "--version-info", "--wide", *binaries], text=True)
    needs = re.findall(r"Name: GLIBC_(\d+)\.(\d+)\S* +Flags", symbols)
    assert max((int(major), int(minor)) for major, minor in needs) <= OLDEST_GLIBC


def test_linux_draws_the_full_screen_and_writes_nothing_on_the_stick(stick):
    before = contents(stick)
    with Terminal(stick / "tutoros", "solve", "3x + 5 = 20") as terminal:
        terminal.expect("3x + 5 = 20")
    assert "Right: 3x = 15" in run("./tutoros", "solve", "3x + 5 = 20", typed="3x = 15\n", cwd=stick)
    assert list(Path.home().glob(".local/share/tutoros/**/*.json"))
    assert contents(stick) == before


def test_linux_installs_from_a_stick_that_runs_no_programs_and_an_update_keeps_the_work(stick):
    python = next(stick.glob("linux-*/bin/python*"))
    content = python.read_bytes()
    python.unlink(), python.write_bytes(content)
    (stick / "config.toml").write_text('contact = "the school office"')
    run("sh", stick / "install")
    installed = Path.home() / ".local/bin/tutoros"
    run(installed, "solve", "2x + 1 = 7", typed="2x = 6\n")
    later = a_later_one(stick, "linux")
    run("sh", stick / "install")
    shutil.rmtree(stick), shutil.rmtree(Path.home() / ".cache")
    assert "2x = 6" in run(installed, "solve", "2x + 1 = 7")
    assert (installed.resolve().parent / "linux.txt").read_text().strip() == later
    assert "school office" in (Path.home() / ".config/tutoros/config.toml").read_text()
    shortcut = (Path.home() / "Desktop/tutoros.desktop").read_text()
    assert r'José \\$5 home/.local/share/tutoros-program/tutoros"' in shortcut


def test_windows_runs_from_a_share_and_writes_nothing_there(stick):
    (server := Path(os.environ["WINEPREFIX"], "dosdevices", "unc", "staff")).mkdir(parents=True)
    (server / "shared").symlink_to(stick.parent)
    before, share = contents(stick), rf"\\staff\shared\{AWKWARD}"
    said = on_windows(share, r'"%HERE%\tutoros.cmd" solve "3x + 5 < 20"', "3x < 15\n")
    assert "Right: 3x < 15" in said
    assert "3x + 5 < 20" in on_windows(share, r'"%HERE%\tutoros.cmd"')
    assert contents(stick) == before


def test_windows_installs_and_an_update_keeps_the_work(stick):
    user = Path(os.environ["WINEPREFIX"], "drive_c", "users", "José")
    solve = r'"%LOCALAPPDATA%\Programs\TutorOS\tutoros.cmd" solve "2x + 1 = 7"'
    on_windows(windows_path(stick), r'"%HERE%\install.cmd"', "\n")
    on_windows("", solve, "2x = 6\n")
    later = a_later_one(stick, "windows")
    on_windows(windows_path(stick), r'"%HERE%\install.cmd"', "\n")
    shutil.rmtree(stick)
    assert "2x = 6" in on_windows("", solve)
    assert (user / "AppData/Local/Programs/TutorOS/windows.txt").read_text().strip() == later
    assert list(user.glob("AppData/Local/tutoros/**/*.json"))
    assert rb"Programs\TutorOS\tutoros.cmd" in (user / "Desktop" / "TutorOS.lnk").read_bytes()
