"""A site in the making: its files, their names and what each costs to download."""

import base64
import enum
import shutil
import zlib
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from canvas_arcade.hashing import digest_of, short_hash

PAGE = "index.html"
HOSTS_COMPRESS = (".html", ".js", ".wasm", ".svg", ".json", ".txt", ".css")
CHUNK_BYTES = 1 << 20

_gzip_sizes: dict[bytes, int] = {}  # by digest: the edit loop meets the same runtime each time


class Stage(enum.Enum):
    """When a player fetches a file."""

    START = enum.auto()  # before the first frame
    LATER = enum.auto()  # in the background, to be kept for playing offline
    ASKED = enum.auto()  # only if something asks for it


@dataclass(frozen=True)
class Entry:
    name: str
    stage: Stage
    size: int
    transfer: int  # bytes sent by a host that compresses with gzip
    digest: bytes  # SHA-256

    @property
    def integrity(self) -> str:
        return "sha256-" + base64.b64encode(self.digest).decode()


@dataclass
class Site:
    folder: Path
    entries: dict[str, Entry] = field(default_factory=dict)

    def add(self, name: str, content: Path | bytes, stage: Stage) -> Entry:
        target = self.folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, bytes):
            target.write_bytes(content)
        else:
            shutil.copyfile(content, target)
        digest = digest_of(content)
        size = target.stat().st_size
        transfer = _gzip_size(target, digest) if name.endswith(HOSTS_COMPRESS) else size
        self.entries[name] = Entry(name, stage, size, transfer, digest)
        return self.entries[name]

    def add_hashed(self, name: str, content: Path | bytes, stage: Stage) -> Entry:
        """Add a file under a name that changes whenever its content does."""
        plain = PurePosixPath(name)
        return self.add(f"{plain.stem}.{short_hash(content)}{plain.suffix}", content, stage)


def _gzip_size(path: Path, digest: bytes) -> int:
    if digest not in _gzip_sizes:
        packer, size = zlib.compressobj(wbits=31), 0
        with path.open("rb") as stream:
            while chunk := stream.read(CHUNK_BYTES):
                size += len(packer.compress(chunk))
        _gzip_sizes[digest] = size + len(packer.flush())
    return _gzip_sizes[digest]
