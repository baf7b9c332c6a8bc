"""A site in the making: its files, their names and what each costs to download."""

import base64
import enum
import io
import zlib
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import BinaryIO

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
    digest: bytes  # SHA-256
    content: Path | bytes = field(repr=False, compare=False)

    @property
    def integrity(self) -> str:
        return "sha256-" + base64.b64encode(self.digest).decode()

    @property
    def transfer(self) -> int:
        """The bytes sent by a host that compresses with gzip."""
        if not self.name.endswith(HOSTS_COMPRESS):
            return self.size
        if self.digest not in _gzip_sizes:
            packer, size = zlib.compressobj(wbits=31), 0
            with self.open() as stream:
                while chunk := stream.read(CHUNK_BYTES):
                    size += len(packer.compress(chunk))
            _gzip_sizes[self.digest] = size + len(packer.flush())
        return _gzip_sizes[self.digest]

    def open(self) -> BinaryIO:
        content = self.content
        return io.BytesIO(content) if isinstance(content, bytes) else content.open("rb")


@dataclass
class Site:
    """A file that lies on disk stays where it is until the site is written or served."""

    entries: dict[str, Entry] = field(default_factory=dict)

    def add(self, name: str, content: Path | bytes, stage: Stage) -> Entry:
        size = len(content) if isinstance(content, bytes) else content.stat().st_size
        self.entries[name] = Entry(name, stage, size, digest_of(content), content)
        return self.entries[name]

    def add_hashed(self, name: str, content: Path | bytes, stage: Stage) -> Entry:
        """Add a file under a name that changes whenever its content does."""
        plain = PurePosixPath(name)
        return self.add(f"{plain.stem}.{short_hash(content)}{plain.suffix}", content, stage)
