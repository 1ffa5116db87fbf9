"""Compiles a bundle ahead of time, so that it starts quickly from a folder that cannot be written to."""

import shutil
import subprocess
from pathlib import Path
from zipfile import ZipFile

from tutoros_tui.bundling.systems import CACHE_TAG
from tutoros_tui.errors import TutorError
from tutoros_tui.words import Phrasebook

_said = Phrasebook("bundling")
_NOT_PYTHONS_OWN = ("site-packages", "lib-dynload")
_ONLY_CODE = ("sympy", "mpmath", "pygments")
"""Large libraries that read no file of their own."""


def precompile(python: Path, library: Path) -> None:
    """The bytecode is never compared with its source, since copying to a stick changes every file's time."""
    options = ("-qq", "-j0", "--invalidation-mode", "unchecked-hash", "-s", str(library))
    # A few libraries hold templates that are not Python, so a failure is told by what is missing.
    subprocess.run([python, "-I", "-W", "ignore", "-m", "compileall", *options, library], check=False)
    if not all(_compiled(source).exists() for source in library.glob("site-packages/tutoros_tui/**/*.py")):
        raise TutorError(_said("not_compiled"))


def pack(library: Path, archive: Path) -> None:
    """Sticks, shares and virus scanners are slow by the file, and this nearly halves their number."""
    own = [part for part in library.iterdir() if part.name not in _NOT_PYTHONS_OWN]
    parts = [*own, *filter(Path.exists, (library / "site-packages" / name for name in _ONLY_CODE))]
    with ZipFile(archive, "w", strict_timestamps=False) as packed:
        for part in parts:
            for source in (part, *part.rglob("*.py")):
                if source.suffix == ".py" and _compiled(source).exists():
                    packed.write(_compiled(source), source.relative_to(part.parent).with_suffix(".pyc"))
    for part in parts:
        shutil.rmtree(part) if part.is_dir() else part.unlink()


def _compiled(source: Path) -> Path:
    return source.parent / "__pycache__" / f"{source.stem}.{CACHE_TAG}.pyc"
