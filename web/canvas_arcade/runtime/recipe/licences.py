"""The licences of everything compiled in, with the note that pygame-ce's LGPL asks for."""

from pathlib import Path

from canvas_arcade.runtime import manifest
from canvas_arcade.runtime.recipe.sources import SOURCES, Source

RULE = "=" * 79
EMSCRIPTEN_LICENCE = Path("/usr/share/doc/emscripten/copyright")

INTRODUCTION = """\
This site runs on the Canvas Arcade runtime, which is compiled from the software below.
Portions of this software are copyright (c) 2022 The FreeType Project. All rights reserved.

Rebuilding the runtime

pygame-ce is under the GNU Lesser General Public License 2.1. You may change it, and run this
site's game on your changed version. The game is not linked to it: its files are the packs whose
names begin with "app" and "late-source".

The complete source is the archives named below, from Debian 12 and, for pygame-ce, from the
Python Package Index, with the folder web/canvas_arcade/runtime/recipe of Canvas Arcade.
That folder holds every
patch, the remaining C, JavaScript and Python, and the compiler's options.

1. On Debian 12, get Canvas Arcade's source.
2. Put your change in a new file, web/canvas_arcade/runtime/recipe/patches/pygame/NAME.patch.
3. Run `./build.sh build GAME_FOLDER`. It fetches the archives, and compiles and links them again.
"""


def write(tree: Path, out: Path) -> None:
    sections = [INTRODUCTION, *(_section(source, tree) for source in SOURCES)]
    emscripten = EMSCRIPTEN_LICENCE.read_text(encoding="utf-8")
    sections.append(f"{RULE}\nEmscripten, with the musl C library\n{RULE}\n\n{emscripten}")
    (out / manifest.LICENCES).write_text("\n\n".join(sections), encoding="utf-8")


def _section(source: Source, tree: Path) -> str:
    heading = f"{RULE}\n{source.title}\n{source.archive}\nSHA-256 {source.sha256}\n{RULE}"
    return "\n\n".join([heading, *(_text(tree / source.name / name) for name in source.licences)])


def _text(file: Path) -> str:
    """A licence file, or the opening comment of a single-file library."""
    text = file.read_text(encoding="utf-8", errors="replace")
    return text.partition("*/")[0] if file.suffix == ".h" else text
