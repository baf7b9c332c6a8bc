"""The one file that holds a compiled library."""

import hashlib
import pickle
from dataclasses import dataclass
from pathlib import Path

from canvas_arcade.runtime.libraries.linking import Addition

FOLDER = "libraries"  # in the runtime's
_CHECKSUM_BYTES = 32


@dataclass(frozen=True, kw_only=True)
class Compiled:
    addition: Addition | None
    files: dict[str, bytes]  # for the page's file system, by their paths there
    materials: dict[str, bytes]  # for the build's own use
    licences: str

    def write(self, file: Path) -> None:
        data = pickle.dumps(self, protocol=5)
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(hashlib.sha256(data).digest() + data)


def read(file: Path) -> Compiled | None:
    """None if the file is missing or damaged."""
    try:
        data = memoryview(file.read_bytes())
    except OSError:
        return None
    checksum, rest = data[:_CHECKSUM_BYTES], data[_CHECKSUM_BYTES:]
    return pickle.loads(rest) if hashlib.sha256(rest).digest() == checksum else None
