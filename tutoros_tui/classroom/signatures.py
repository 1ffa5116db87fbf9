"""The teacher's signature on each decision. Every machine can write to the folder, so it takes only what is signed."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from tutoros_tui.classroom.keys import Key, SyncKey
from tutoros_tui.storage import files
from tutoros_tui.storage.classes import ClassLog, Entry, entries_in


class Signatures:
    def __init__(self, log: ClassLog, key: SyncKey, notices: list[str]) -> None:
        self._log, self._key, self._notices = log, key, notices
        self._path = log.folder / "signatures.json"

    def sign(self, entries: Iterable[Entry], key: Key) -> None:
        signer = key.for_signing
        self._add({entry.id: signer.sign(_as_signed(entry)).hex() for entry in entries})

    def vouched_for(self, sections: Iterable[dict[str, Any]]) -> list[Entry]:
        """The decisions in a folder that are new here and truly signed. Their signatures are kept."""
        known, found = self._held().keys() & {entry.id for entry in self._log.entries()}, {}
        for section in sections:
            for entry in entries_in(section):
                signature = section["signatures"].get(entry.id)
                if signature and entry.id not in known and entry.id not in found and self._is_true(entry, signature):
                    found[entry.id] = entry, signature
        self._add({identity: signature for identity, (_, signature) in found.items()})
        return [entry for entry, _ in found.values()]

    def to_give(self) -> dict[str, Any]:
        held = self._held()
        entries = [entry for entry in self._log.entries() if entry.id in held]
        return {"entries": [*map(asdict, entries)], "signatures": {entry.id: held[entry.id] for entry in entries}}

    def _is_true(self, entry: Entry, signature: str) -> bool:
        try:
            Ed25519PublicKey.from_public_bytes(self._key.signer).verify(bytes.fromhex(signature), _as_signed(entry))
        except (InvalidSignature, ValueError):
            return False
        return True

    def _held(self) -> dict[str, str]:
        return files.load(self._path, lambda data: dict(data["signatures"]), self._notices) or {}

    def _add(self, new: dict[str, str]) -> None:
        if new:
            self._log.folder.mkdir(parents=True, exist_ok=True)
            with files.lock(self._log.folder):
                if (held := self._held()) != held | new:
                    files.save(self._path, {"signatures": held | new})


def _as_signed(entry: Entry) -> bytes:
    return json.dumps(asdict(entry), sort_keys=True).encode()
