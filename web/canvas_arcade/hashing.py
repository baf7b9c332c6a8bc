"""Names for content."""

import hashlib
from pathlib import Path

HASH_DIGITS = 12


def digest_of(content: Path | bytes) -> bytes:
    if isinstance(content, bytes):
        return hashlib.sha256(content).digest()
    with content.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").digest()


def short_hash(content: Path | bytes) -> str:
    return digest_of(content).hex()[:HASH_DIGITS]
