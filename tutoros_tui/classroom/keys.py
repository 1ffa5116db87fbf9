"""A class's key, and what is sealed with it.

A class's id is a random salt followed by a check on the passphrase. So no one file is needed to open a class, and a
wrong passphrase is never mistaken for damage.

Half of the key seals the folder, and machines keep that half. PINs, the recovery code, wishes to talk and the signature
on a decision follow from the other half, which only the passphrase gives.
"""

import hmac
import json
import os
import unicodedata
import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

from tutoros_tui.storage.files import FORMAT

_SALT, _NONCE = 16, 12
_HEADER = b"TutorOS\n"
ID = "[0-9a-f]{48}"


class Damaged(ValueError):
    """It was cut short, altered, or sealed under another key."""


@dataclass(frozen=True)
class SyncKey:
    """All that a machine needs to sync."""

    class_id: str
    secret: bytes = field(repr=False)
    signer: bytes
    """The public key that the teacher's decisions are checked with."""

    def name_for(self, machine: str) -> str:
        return hmac.digest(self.secret, f"machine {machine}".encode(), "sha256").hex()[:12]

    def seal(self, data: dict[str, Any]) -> bytes:
        return _sealed(data, self.secret)

    def unseal(self, sealed: bytes) -> dict[str, Any]:
        return _unsealed(sealed, self.secret)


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
        return self._for("postbox")

    @property
    def for_signing(self) -> Ed25519PrivateKey:
        return Ed25519PrivateKey.from_private_bytes(self._for("signing"))

    @property
    def for_sync(self) -> SyncKey:
        return SyncKey(self.class_id, self.secret[:32], self.for_signing.public_key().public_bytes_raw())

    @property
    def class_id(self) -> str:
        return self.salt.hex() + self.pseudonym("check")[:16]

    def pseudonym(self, *names: str) -> str:
        return hmac.digest(self.secret[32:], json.dumps(names).encode(), "sha256").hex()[:24]

    def seal_keys(self, keys: Iterable["Key"]) -> str:
        return _sealed({"keys": [[key.salt.hex(), key.secret.hex()] for key in keys]}, self._for("keys")).hex()

    def unseal_keys(self, sealed: str) -> list["Key"]:
        """Before machines kept a half of the key, keys were sealed with that half."""
        for secret in (self._for("keys"), self.secret[:32]):
            with suppress(Damaged):
                return [Key(*map(bytes.fromhex, pair)) for pair in _unsealed(bytes.fromhex(sealed), secret)["keys"]]
        raise Damaged

    def _for(self, purpose: str) -> bytes:
        return hmac.digest(self.secret[32:], purpose.encode(), "sha256")


def _sealed(data: dict[str, Any], secret: bytes) -> bytes:
    nonce, packed = os.urandom(_NONCE), zlib.compress(json.dumps({"format": FORMAT, **data}).encode(), level=1)
    return _HEADER + nonce + AESGCM(secret).encrypt(nonce, packed, _HEADER)


def _unsealed(sealed: bytes, secret: bytes) -> dict[str, Any]:
    header, body = sealed[: len(_HEADER)], sealed[len(_HEADER) :]
    try:
        packed = AESGCM(secret).decrypt(body[:_NONCE], body[_NONCE:], header)
    except (InvalidTag, ValueError):
        raise Damaged from None
    return dict(json.loads(zlib.decompress(packed)))


@cache
def _derived(passphrase: str, salt: bytes) -> Key:
    # Keyboards differ in how they compose an accent. The cost is 32 MiB, which a weak machine can spare.
    typed = unicodedata.normalize("NFKC", passphrase).strip().encode(errors="replace")
    return Key(salt, Scrypt(salt, length=64, n=2**15, r=8, p=3).derive(typed))
