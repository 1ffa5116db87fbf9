"""What a machine keeps once it has joined a class: the key for syncing, an id of its own, and the folders it knows."""

import hashlib
import platform
from contextlib import suppress
from pathlib import Path
from typing import Any

from tutoros_tui.classroom.keys import SyncKey
from tutoros_tui.settings import Settings
from tutoros_tui.storage import files

_FOLDERS_KEPT = 8


def kept_key(settings: Settings, class_id: str) -> SyncKey | None:
    def parse(data: dict[str, Any]) -> SyncKey:
        return SyncKey(class_id, bytes.fromhex(data["secret"]), bytes.fromhex(data["signer"]))

    return files.load(_key_file(settings, class_id), parse, [])


def keep(settings: Settings, key: SyncKey) -> None:
    files.save(_key_file(settings, key.class_id), {"secret": key.secret.hex(), "signer": key.signer.hex()})


def this_machine(settings: Settings) -> str:
    """Schools copy one disk to every machine, so the stored id alone would not tell them apart."""
    path = settings.data_dir / "machine.json"

    def stored() -> str | None:
        return files.load(path, lambda data: str(data["id"]), [])

    if not stored():
        with files.lock(settings.data_dir):
            if not stored():
                files.save(path, {"id": files.new_id()})
    return hashlib.sha256(ascii((stored(), platform.node(), path.resolve())).encode()).hexdigest()[:20]


def known_folders(settings: Settings) -> list[Path]:
    """Those that this machine has been told to sync with, the latest first. None of them is touched."""
    return files.load(_folder_file(settings), lambda d: [*map(Path, (d["folder"], *d.get("earlier", ())))], []) or []


def remember(settings: Settings, folder: Path) -> None:
    # Not `resolve`, which on Windows would turn a drive's letter into whatever it stands for today.
    latest, *earlier = map(str, dict.fromkeys([folder.absolute(), *known_folders(settings)]))
    with suppress(OSError):
        files.save(_folder_file(settings), {"folder": latest, "earlier": earlier[: _FOLDERS_KEPT - 1]})


def _key_file(settings: Settings, class_id: str) -> Path:
    return settings.data_dir / "classes" / class_id / "key.json"


def _folder_file(settings: Settings) -> Path:
    return settings.data_dir / "classes" / "last-folder.json"
