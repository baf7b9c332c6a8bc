"""The two archive formats that recipe/js/files.js reads.

An early pack is one zlib stream: a line of JSON that lists files, then their contents. A file may
be cut into strands. Every file's first strand comes first, then every second strand, and so on,
which puts like next to like. A late pack is files compressed one by one, and an early pack's list
says where each of them lies.
"""

import json
import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

_BLOCK_BYTES = 1 << 20
# Beyond this an app is mostly images and sounds, which more effort would not shrink.
_THOROUGH_LIMIT_BYTES = 8 << 20
_CACHED_FILES = 4096

Strands = Sequence[bytes | Path]


class LateFile(NamedTuple):
    size: int
    role: str
    offset: int
    packed_size: int


def write_early(
    pack: Path, files: Mapping[str, Strands], late: Mapping[str, LateFile], *, quick: bool
) -> None:
    """Write `files`, keyed by their paths in the page, and list the `late` ones."""
    sizes = {path: [*map(_size, strands)] for path, strands in files.items()}
    index = json.dumps({"early": [*sizes.items()], "late": _list_late(late)}, separators=(",", ":"))
    thorough = not quick and sum(map(sum, sizes.values())) < _THOROUGH_LIMIT_BYTES
    compressor = zlib.compressobj(zlib.Z_BEST_COMPRESSION if thorough else zlib.Z_BEST_SPEED)
    with pack.open("wb") as out:
        out.write(compressor.compress(f"{index}\n".encode()))
        for layer in zip_longest(*files.values(), fillvalue=b""):
            # Each layer has statistics of its own, so it starts a new block of Huffman codes.
            out.write(compressor.flush(zlib.Z_BLOCK))
            for strand in layer:
                out.writelines(map(compressor.compress, _blocks(strand)))
        out.write(compressor.flush())


def write_late(pack: Path, role: str, files: Mapping[str, bytes]) -> dict[str, LateFile]:
    """Write `files`, and return where each of them lies."""
    places = {}
    with pack.open("wb") as out:
        for path, content in files.items():
            packed = _compress(content)
            places[path] = LateFile(len(content), role, out.tell(), len(packed))
            out.write(packed)
    return places


def read_late(pack: bytes, place: LateFile) -> bytes:
    return zlib.decompress(pack[place.offset : place.offset + place.packed_size])


def _list_late(late: Mapping[str, LateFile]) -> list[tuple[str, int, str, int, int]]:
    """Each offset is given as the gap after the file before, which is nearly always nothing."""
    entries, end = [], 0
    for path, (size, role, offset, packed_size) in late.items():
        entries.append((path, size, role, offset - end, packed_size))
        end = offset + packed_size
    return entries


@lru_cache(_CACHED_FILES)
def _compress(content: bytes) -> bytes:
    return zlib.compress(content)


def _size(strand: bytes | Path) -> int:
    return strand.stat().st_size if isinstance(strand, Path) else len(strand)


def _blocks(strand: bytes | Path) -> Iterator[bytes]:
    if isinstance(strand, bytes):
        yield strand
        return
    with strand.open("rb") as file:
        while block := file.read(_BLOCK_BYTES):
            yield block
