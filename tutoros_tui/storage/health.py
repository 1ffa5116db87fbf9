"""The state of a data folder, found without changing it."""

import shutil
from dataclasses import dataclass, field
from pathlib import Path

from tutoros_tui.errors import TutorError
from tutoros_tui.storage import files


@dataclass
class Health:
    refusal: str = ""
    """Why nothing can be saved there."""
    megabytes_free: int = 0
    learners: int = 0
    closed: list[str] = field(default_factory=list)
    """A sentence for each file that this version may not or cannot open."""
    damaged: list[Path] = field(default_factory=list)
    set_aside: list[Path] = field(default_factory=list)


def of(data_dir: Path) -> Health:
    health = Health()
    try:
        health.megabytes_free = _room_in(data_dir) >> 20
    except OSError as error:
        health.refusal = files.told("unwritable", path=data_dir, reason=error.strerror)
    health.learners = len(list(data_dir.glob("learners/*/learner.json")))
    for folder in (data_dir / "learners", data_dir / "classes"):
        health.set_aside += sorted(folder.rglob(f"*{files.DAMAGED}*"))
        for path in sorted(folder.rglob("[!.]*.json")):
            try:
                files.read(path, dict)
            except files.Damaged:
                health.damaged.append(path)
            except TutorError as error:
                health.closed.append(str(error))
    return health


def _room_in(folder: Path) -> int:
    """Only a real write shows that a disk takes one. A folder not yet made is judged by the nearest that is."""
    nearest = next((place for place in (folder, *folder.parents) if place.exists()), folder)
    # Not tempfile, which on Windows takes a refusal for a clash of names and tries for ever.
    files.write_atomically(trial := nearest / f".{files.new_id()}.tmp", b"?")
    trial.unlink()
    return shutil.disk_usage(nearest).free
