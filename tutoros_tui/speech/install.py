"""Puts a speech model in the data dir, from the network, a zip or a folder. A failure changes nothing."""

import shutil
import zlib
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from tutoros_tui.settings import Settings
from tutoros_tui.speech.downloads import LARGEST_GB, Progress, download
from tutoros_tui.speech.jobs import Jobs, installed
from tutoros_tui.speech.models import kind_of
from tutoros_tui.speech.wording import install_error, missing_extra


def suitable_size(settings: Settings) -> str:
    with closing(Jobs(settings)) as jobs:
        return jobs.start("size").result()


def install(settings: Settings, source: Path | str, progress: Progress = lambda *_: None) -> Path:
    """`source` is a path, or the name of a size to download."""
    if not installed():
        # Only its library can tell a model from files that are named like one.
        raise missing_extra()
    target = settings.installed_model
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target.parent, ignore_cleanup_errors=True) as name:
            scratch = Path(name)
            brought = source if isinstance(source, Path) else download(source, scratch, progress)
            model = _copied(brought, scratch / "new", progress)
            _try_out(replace(settings, speech_model=model), source)
            _swap(model, target, scratch / "old")
    except OSError as error:
        raise install_error("failed", path=source, reason=error.strerror or error) from None
    return target


def _swap(model: Path, target: Path, aside: Path) -> None:
    if target.exists():
        target.rename(aside)
    try:
        model.rename(target)
    except OSError:
        if aside.exists():
            aside.rename(target)
        raise


def _copied(source: Path, folder: Path, progress: Progress) -> Path:
    """A copy of the model, under `folder`."""
    if not source.exists():
        raise install_error("missing", path=source)
    if not source.is_dir():
        return _model_in(_unzipped(source, folder, progress), source)
    model = _model_in(source, source)
    sizes = {path: path.stat().st_size for path in model.rglob("*") if path.is_file()}
    done, total = 0, _within_reason(sum(sizes.values()), source)
    for path, size in sizes.items():
        (copy := folder / path.relative_to(model)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
        progress(done := done + size, total)
    return folder


def _unzipped(source: Path, folder: Path, progress: Progress) -> Path:
    try:
        with ZipFile(source) as archive:
            done, total = 0, _within_reason(sum(entry.file_size for entry in archive.infolist()), source)
            for entry in archive.infolist():
                archive.extract(entry, folder)
                progress(done := done + entry.file_size, total)
    except (BadZipFile, zlib.error, EOFError, RuntimeError):
        raise install_error("not_a_model", path=source) from None
    return folder


def _within_reason(size: int, source: Path) -> int:
    if size > LARGEST_GB * 10**9:
        raise install_error("too_big", path=source, gigabytes=LARGEST_GB)
    return size


def _model_in(folder: Path, source: Path) -> Path:
    """Unzipping by hand often leaves the model a folder or two down."""
    for found in (folder, *sorted(folder.glob("*")), *sorted(folder.glob("*/*"))):
        if kind_of(found):
            return found
    raise install_error("not_a_model", path=source)


def _try_out(settings: Settings, source: object) -> None:
    with closing(Jobs(settings)) as jobs:
        failure = jobs.start("check", part="recogniser").exception()
        # Windows will not move a folder while a process has its files open.
        jobs.close(wait=True)
    if failure:
        raise install_error("unloadable", path=source)
