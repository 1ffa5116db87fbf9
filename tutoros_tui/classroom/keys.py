"""A class's key, and what is sealed with it.

A class's id is a random salt followed by a check on the passphrase. So no one file is needed to open a class, and a
wrong passphrase is never mistaken for damage.
"""

import hmac
import json
import os
import unicodedata
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

from tutoros_tui.storage.files import FORMAT

_SALT, _NONCE = 16, 12
_HEADER = b"TutorOS\n"
ID = "[0-9a-f]{48}"


class Damaged(ValueError):
    """It was cut short, altered, or sealed under another key."""


@dataclass(frozen=True)
class Key:
    salt: bytes
    secret: bytes = field(repr=False)

    @classmethod
    def new(cls, passphrase: str) -> "Key":
        return _derived(passphrase, os.urandom(_SALT))

    @classmethod
    def opening(cls, class_id: str, passphrase: str) -> "Key | None":
        key = _derived(passphrase, bytes.fromhex(class_id[: 2 * _SALT]))
        return key if hmac.compare_digest(key.class_id, class_id) else None

    @classmethod
    def of_code(cls, code: str, class_id: str) -> "Key":
        return _derived(code, bytes.fromhex(class_id))

    @property
    def for_postbox(self) -> bytes:
        return hmac.digest(self.secret[32:], b"postbox", "sha256")

    @property
    def class_id(self) -> str:
        return self.salt.hex() + self.pseudonym("check")[:16]

    def pseudonym(self, *names: str) -> str:
        return hmac.digest(self.secret[32:], json.dumps(names).encode(), "sha256").hex()[:24]

    def seal(self, data: dict[str, Any]) -> bytes:
        nonce, packed = os.urandom(_NONCE), zlib.compress(json.dumps({"format": FORMAT, **data}).encode())
        return _HEADER + nonce + AESGCM(self.secret[:32]).encrypt(nonce, packed, _HEADER)

    def seal_keys(self, keys: Iterable["Key"]) -> str:
        return self.seal({"keys": [[key.salt.hex(), key.secret.hex()] for key in keys]}).hex()

    def unseal_keys(self, sealed: str) -> list["Key"]:
        return [Key(*map(bytes.fromhex, pair)) for pair in self.unseal(bytes.fromhex(sealed))["keys"]]

    def unseal(self, sealed: bytes) -> dict[str, Any]:
        header, body = sealed[: len(_HEADER)], sealed[len(_HEADER) :]
        try:
            packed = AESGCM(self.secret[:32]).decrypt(body[:_NONCE], body[_NONCE:], header)
        except (InvalidTag, ValueError):
            raise Damaged from None
        return dict(json.loads(zlib.decompress(packed)))


@cache
def _derived(passphrase: str, salt: bytes) -> Key:
    # Keyboards differ in how they compose an accent. The cost is 32 MiB, which a weak machine can spare.
    typed = unicodedata.normalize("NFKC", passphrase).strip().encode(errors="replace")
    return Key(salt, Scrypt(salt, length=64, n=2**15, r=8, p=3).derive(typed))
