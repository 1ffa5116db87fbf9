"""Fetches a model: Whisper from the Hugging Face hub, or Vosk from its makers."""

import hashlib
import os
from collections.abc import Callable
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from tutoros_tui import locales
from tutoros_tui.speech.models import FILES, WHISPER
from tutoros_tui.speech.wording import install_error
from tutoros_tui.words import words

HUB = "https://huggingface.co"
LARGEST_GB = 4
_TIMEOUT = 30

Progress = Callable[[int, int | None], object]
"""Takes the bytes so far, and the total if it is known."""


def download(size: str, scratch: Path, progress: Progress) -> Path:
    """A folder or a zip, under `scratch`."""
    return _vosk(scratch / "model.zip", progress) if size == "vosk" else _whisper(size, scratch / size, progress)


def _whisper(size: str, folder: Path, progress: Progress) -> Path:
    """The weights come last, and are all that takes long enough to show."""
    home = f"{os.environ.get('HF_ENDPOINT', HUB).rstrip('/')}/Systran/faster-whisper-{size}"
    weights, *small = FILES[WHISPER]
    folder.mkdir()
    for name in (*small, "vocabulary.txt", weights):
        _fetch(f"{home}/resolve/main/{name}", folder / name, home, progress if name == weights else lambda *_: None)
    return folder


def _vosk(path: Path, progress: Progress) -> Path:
    model = words("speech")["vosk"]
    if model["language"] != locales.code().partition("-")[0]:
        raise install_error("no_vosk", language=locales.code())
    if _fetch(model["url"], path, model["url"], progress) != model["sha256"]:
        raise install_error("damaged")
    return path


def _fetch(url: str, path: Path, by_hand: str, progress: Progress) -> str:
    """Returns the file's SHA-256."""
    digest = hashlib.sha256()
    with path.open("wb") as file:
        try:
            with urlopen(url, timeout=_TIMEOUT) as response:
                total = response.length
                while (block := response.read(1 << 16)) and file.tell() < LARGEST_GB * 10**9:
                    digest.update(block)
                    file.write(block)
                    progress(file.tell(), total)
        except (OSError, HTTPException, ValueError) as error:
            raise install_error("unreachable", url=by_hand, reason=getattr(error, "reason", error)) from None
        if total not in (None, file.tell()):
            raise install_error("damaged")
    return digest.hexdigest()
