"""Puts this very TutorOS, and the other system's builds of what it needs, into a bundle's Python."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from uv import find_uv_bin

from tutoros_tui.bundling.systems import PYTHON
from tutoros_tui.errors import TutorError
from tutoros_tui.words import Phrasebook

_said = Phrasebook("bundling")
_PACKAGE = Path(__file__).parent.parent
_ABOUT_THE_WHEEL = ("METADATA", "WHEEL", "entry_points.txt")
_UNUSED = ("bin", "sympy/**/tests", "numpy/**/tests", "icalendar/tests", "mpmath/tests", "lxml/includes")


def own_wheel(folder: Path) -> Path:
    """TutorOS is on no index, so a checkout is built, and an installed copy is packed up again."""
    folder.mkdir()
    if not (_PACKAGE / "lessons").is_dir():
        _uv("build", "--wheel", "--out-dir", folder, _PACKAGE.parent)
        return next(folder.glob("*.whl"))
    installed = distribution("tutoros-tui")
    name = f"tutoros_tui-{installed.version}"
    with ZipFile(path := folder / f"{name}-py3-none-any.whl", "w", strict_timestamps=False) as wheel:
        for file in _PACKAGE.rglob("*"):
            if file.is_file() and file.suffix != ".pyc":
                wheel.write(file, file.relative_to(_PACKAGE.parent))
        for about in _ABOUT_THE_WHEEL:
            wheel.writestr(f"{name}.dist-info/{about}", installed.read_text(about) or "")
        wheel.writestr(f"{name}.dist-info/RECORD", "".join(f"{file},,\n" for file in wheel.namelist()))
    return path


def install(requirements: Sequence[str], platform: str, folder: Path) -> None:
    # Whatever was compiled here would be for this machine. srt, which Vosk needs, has no wheel but is all Python.
    wheels_only = ("--only-binary", ":all:", "--no-binary", "srt")
    target = ("--target", folder, "--python-platform", platform, "--python-version", PYTHON, "--link-mode", "copy")
    _uv("pip", "install", *target, *wheels_only, "--", *requirements)
    for pattern in _UNUSED:
        for unused in list(folder.glob(pattern)):
            shutil.rmtree(unused, ignore_errors=True)
    # It holds a path on this machine, which may name a person.
    for origin in folder.glob("*.dist-info/direct_url.json"):
        origin.unlink()


def _uv(*arguments: str | Path) -> None:
    environment = os.environ | {"UV_SYSTEM_CERTS": "1", "UV_PYTHON": sys.executable}
    command = [find_uv_bin(), "--quiet", *arguments]
    ran = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", errors="replace")
    if ran.returncode:
        raise TutorError(_said("no_libraries", reason=ran.stderr.strip()))
