"""How a site's files are laid out in its downloads. web/page/runtime/files.js reads them.

The first pack is one zlib stream: a line of JSON that lists every file, then the bytes of those
that it holds itself. Any other part is files one after another, each either plain or compressed.
"""

import json
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from canvas_arcade.runtime.sandbox import Contents, Files

# These are compressed already. A large file is left plain too, since it would be held twice.
_PACKED = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".ogg", ".mp3", ".flac", ".opus", ".zip")
_LARGEST_COMPRESSED_BYTES = 8 << 20
_WORTHWHILE_RATIO = 0.9


@dataclass(frozen=True)
class Listing:
    """A part's files. A packed size of 0 means that the file is plain."""

    paths: list[str]
    sizes: list[int]
    packed_sizes: list[int]

    def places(self) -> Iterator[tuple[str, int, int, int]]:
        """Each file's path, size, offset and packed size."""
        offset = 0
        for path, size, packed_size in zip(self.paths, self.sizes, self.packed_sizes, strict=True):
            yield path, size, offset, packed_size
            offset += packed_size or size

    def without(self, paths: Mapping[str, object]) -> "Listing":
        """Those files keep their room, but lose their names."""
        names = ["" if path in paths else path for path in self.paths]
        return Listing(names, self.sizes, self.packed_sizes)


def write_part(file: Path, files: Files, *, compress: bool) -> Listing:
    listing = Listing([], [], [])
    with file.open("wb") as out:
        for path, (_, contents) in files.items():
            data = packed = contents()
            if compress and len(data) < _LARGEST_COMPRESSED_BYTES:
                packed = data if path.lower().endswith(_PACKED) else zlib.compress(data, 9)
            is_smaller = len(packed) < _WORTHWHILE_RATIO * len(data)
            out.write(packed if is_smaller else data)
            listing.paths.append(path)
            listing.sizes.append(len(data))
            listing.packed_sizes.append(len(packed) if is_smaller else 0)
    return listing


def read_part(part: bytes, listing: Listing) -> Files:
    def contents(size: int, offset: int, packed_size: int) -> Contents:
        if packed_size:
            return lambda: zlib.decompress(part[offset : offset + packed_size])
        return lambda: part[offset : offset + size]

    return {path: (place[0], contents(*place)) for path, *place in listing.places()}


def write_first(
    file: Path, files: Files, parts: Mapping[str, Listing], sizes: Mapping[str, int], *, level: int
) -> None:
    """`sizes` has every other download's, by its role, in the order in which to fetch them."""
    data = [contents() for _, contents in files.values()]
    listed: list[object] = [[None, list(files), [*map(len, data)], []]]
    listed += [[role, part.paths, part.sizes, part.packed_sizes] for role, part in parts.items()]
    index = json.dumps({"sizes": sizes, "parts": listed}, separators=(",", ":"))
    file.write_bytes(zlib.compress(b"".join([f"{index}\n".encode(), *data]), level))


def in_groups(paths: Iterable[str], files: Files, group_bytes: int) -> list[Sequence[str]]:
    """Neighbours together, up to that size. A larger file is a group by itself."""
    groups: list[list[str]] = []
    room = 0
    for path in paths:
        if not groups or files[path][0] > room:
            groups.append([])
            room = group_bytes
        groups[-1].append(path)
        room -= files[path][0]
    return [*groups]
