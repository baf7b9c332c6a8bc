"""The two archive formats that recipe/js/files.js reads.

An early pack is one zlib stream: a line of JSON that lists files, then their contents. A late
pack is files compressed one by one, and an early pack's list says where each of them lies.
"""

import json
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

_BLOCK_BYTES = 1 << 20
# Beyond this an app is mostly images and sounds, which more effort would not shrink.
_THOROUGH_LIMIT_BYTES = 8 << 20


class LateFile(NamedTuple):
    size: int
    role: str
    offset: int
    packed_size: int


def write_early(
    pack: Path, files: Mapping[str, bytes | Path], late: Mapping[str, LateFile]
) -> None:
    """Write `files`, keyed by their paths in the page, and list the `late` ones."""
    sizes = {
        path: content.stat().st_size if isinstance(content, Path) else len(content)
        for path, content in files.items()
    }
    entries = [*sizes.items(), *((path, *place) for path, place in late.items())]
    thorough = sum(sizes.values()) < _THOROUGH_LIMIT_BYTES
    compressor = zlib.compressobj(zlib.Z_BEST_COMPRESSION if thorough else zlib.Z_BEST_SPEED)
    with pack.open("wb") as out:
        out.write(compressor.compress(json.dumps(entries, separators=(",", ":")).encode() + b"\n"))
        for content in files.values():
            out.writelines(map(compressor.compress, _blocks(content)))
        out.write(compressor.flush())


def write_late(pack: Path, role: str, files: Mapping[str, bytes]) -> dict[str, LateFile]:
    """Write `files`, and return where each of them lies."""
    places = {}
    with pack.open("wb") as out:
        for path, content in files.items():
            packed = zlib.compress(content, zlib.Z_BEST_COMPRESSION)
            places[path] = LateFile(len(content), role, out.tell(), len(packed))
            out.write(packed)
    return places


def read_late(pack: bytes, place: LateFile) -> bytes:
    return zlib.decompress(pack[place.offset : place.offset + place.packed_size])


def _blocks(content: bytes | Path) -> Iterator[bytes]:
    if isinstance(content, bytes):
        yield content
        return
    with content.open("rb") as file:
        while block := file.read(_BLOCK_BYTES):
            yield block
