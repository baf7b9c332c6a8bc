"""Names for content."""

import hashlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

HASH_DIGITS = 12
REMEMBERED_FILES = 50_000  # so that the edit loop reads only what was saved


@dataclass(frozen=True)
class File:
    """A file on disk. Two are equal until it is saved again."""

    path: Path
    size: int
    changed_ns: tuple[int, int]

    @classmethod
    def at(cls, path: Path) -> "File":
        status = path.stat()
        return cls(path, status.st_size, (status.st_mtime_ns, status.st_ctime_ns))


def digest_of(content: Path | bytes) -> bytes:
    if isinstance(content, bytes):
        return hashlib.sha256(content).digest()
    return _digest_of_file(File.at(content))


def short_hash(content: Path | bytes) -> str:
    return digest_of(content).hex()[:HASH_DIGITS]


@lru_cache(REMEMBERED_FILES)
def _digest_of_file(file: File) -> bytes:
    with file.path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").digest()
