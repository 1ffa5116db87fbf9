"""A short message that anyone can seal with a public key, and that only the private key opens."""

import hashlib

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

_KEY, _LENGTH = 32, 160
# Each box has a key of its own, so the nonce is never used twice with one.
_NONCE = bytes(12)


def public_key(private: bytes) -> str:
    return X25519PrivateKey.from_private_bytes(private).public_key().public_bytes_raw().hex()


def sealed(message: str, public: str) -> str:
    """Every box is the same size."""
    once = X25519PrivateKey.generate()
    sender, shared = once.public_key().public_bytes_raw(), once.exchange(_public(bytes.fromhex(public)))
    return (sender + _cipher(shared, sender).encrypt(_NONCE, message.encode().ljust(_LENGTH), None)).hex()


def opened(box: str, private: bytes) -> str | None:
    try:
        sender, body = bytes.fromhex(box)[:_KEY], bytes.fromhex(box)[_KEY:]
        shared = X25519PrivateKey.from_private_bytes(private).exchange(_public(sender))
        return _cipher(shared, sender).decrypt(_NONCE, body, None).decode().strip()
    except (InvalidTag, ValueError):
        return None


def _public(key: bytes) -> X25519PublicKey:
    return X25519PublicKey.from_public_bytes(key)


def _cipher(shared: bytes, sender: bytes) -> AESGCM:
    return AESGCM(hashlib.sha256(shared + sender).digest())
