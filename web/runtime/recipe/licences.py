"""The licences of everything compiled in, with the note that the LGPL asks for."""

from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath

from recipe.sources import Source

RULE = "=" * 79
C_LIBRARY = ("libc/wasi/LICENSE", "libc/wasi/LICENSE-MIT", "libc/musl/COPYRIGHT", "../LICENSE")

INTRODUCTION = """\
This site runs on the Canvas Arcade runtime, which is compiled from the software below.
Portions of this software are copyright (c) 2024 The FreeType Project. All rights reserved.

Rebuilding the runtime

pygame-ce and libmpg123 are under the GNU Lesser General Public License 2.1. You may change them,
and run this site's game on your changed version. The game is not linked to them: its files are in
the packs beside this one.

The complete source is the archives named below, from Debian 13 and the Python Package Index, with
the folders web/runtime and web/page of Canvas Arcade. Those hold every patch, the remaining C,
JavaScript and Python, and the compiler's options.

1. Get Canvas Arcade's source.
2. Put your change in a new file, web/runtime/patches/pygame/NAME.patch, or under patches/mpg123.
3. Run `./build.sh build GAME_FOLDER`. It fetches the archives, and compiles and links them again.
"""


def text(sources: Iterable[Source], trees: Mapping[str, Path], zig: Path) -> str:
    system = [_read(zig.parent / "lib" / name) for name in C_LIBRARY]
    return "\n\n".join(
        [
            INTRODUCTION,
            *(section(source, trees[source.name]) for source in sources),
            f"{RULE}\nThe C library: wasi-libc, musl and Zig's\n{RULE}",
            *system,
        ]
    )


def section(source: Source, tree: Path) -> str:
    archives = [
        f"{PurePosixPath(archive.path).name}\nSHA-256 {archive.sha256}\n"
        for archive in (source.archive, source.fixes)
        if archive
    ]
    heading = f"{RULE}\n{source.title}\n{''.join(archives)}{RULE}"
    return "\n\n".join([heading, *(_read(tree / name) for name in source.licences)])


def _read(file: Path) -> str:
    """A licence file, or the opening comment of a single-file library."""
    contents = file.read_text(encoding="utf-8", errors="replace")
    return contents.partition("*/")[0] if file.suffix == ".h" else contents
