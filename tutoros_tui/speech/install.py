"""Puts a Vosk model in the data dir, from the network, a zip or a folder. A failure changes nothing."""

import hashlib
import shutil
import zlib
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen
from zipfile import BadZipFile, ZipFile

from tutoros_tui.errors import TutorError
from tutoros_tui.settings import Settings
from tutoros_tui.speech.jobs import Jobs, installed
from tutoros_tui.speech.wording import speech_error, wording

MODEL_URL = "https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip"
MODEL_SHA256 = "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498"
_LARGEST_GB = 4
_TIMEOUT = 30
_LANDMARK = "am/final.mdl"

Progress = Callable[[int, int | None], object]
"""Takes the bytes so far, and the total if it is known."""


def install(settings: Settings, source: Path | None, progress: Progress = lambda *_: None) -> Path:
    if not installed():
        # Only Vosk can tell a model from files that are named like one.
        raise speech_error("extra")
    target = settings.installed_model
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target.parent, ignore_cleanup_errors=True) as name:
            scratch = Path(name)
            model = _fetched(source or _download(scratch / "model.zip", progress), scratch / "new")
            _try_out(replace(settings, speech_model=model), source or MODEL_URL)
            if target.exists():
                target.rename(scratch / "old")
            model.rename(target)
    except OSError as error:
        raise _refusal("failed", path=source or MODEL_URL, reason=error.strerror or error) from None
    return target


def _refusal(key: str, **facts: object) -> TutorError:
    return TutorError(wording("install", key, **facts))


def _download(path: Path, progress: Progress) -> Path:
    digest = hashlib.sha256()
    with path.open("wb") as file:
        try:
            with urlopen(MODEL_URL, timeout=_TIMEOUT) as response:
                total = response.length
                while (block := response.read(1 << 16)) and file.tell() < _LARGEST_GB * 10**9:
                    digest.update(block)
                    file.write(block)
                    progress(file.tell(), total)
        except (OSError, HTTPException) as error:
            raise _refusal("unreachable", url=MODEL_URL, reason=getattr(error, "reason", error)) from None
    if digest.hexdigest() != MODEL_SHA256:
        raise _refusal("checksum")
    return path


def _fetched(source: Path, folder: Path) -> Path:
    """A copy of the model, under `folder`."""
    if not source.exists():
        raise _refusal("missing", path=source)
    if source.is_dir():
        return Path(shutil.copytree(_model_in(source, source), folder))
    try:
        with ZipFile(source) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > _LARGEST_GB * 10**9:
                raise _refusal("too_big", path=source, gigabytes=_LARGEST_GB)
            archive.extractall(folder)
    except (BadZipFile, zlib.error, EOFError, RuntimeError):
        raise _refusal("not_a_model", path=source) from None
    return _model_in(folder, source)


def _model_in(folder: Path, source: Path) -> Path:
    """Unzipping by hand often leaves the model a folder or two down."""
    for depth in range(3):
        for found in sorted(folder.glob("*/" * depth + _LANDMARK)):
            return found.parent.parent
    raise _refusal("not_a_model", path=source)


def _try_out(settings: Settings, source: object) -> None:
    with closing(Jobs(settings)) as jobs:
        if jobs.start("check", part="recogniser").exception():
            raise _refusal("unloadable", path=source)
