"""Has the runtime's Python outline an app's scripts, and keeps the results for the next build."""

import marshal
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from canvas_arcade import memo
from canvas_arcade.analysis import outline
from canvas_arcade.analysis.outline import Outline
from canvas_arcade.analysis.program import SCRIPT_ENDINGS, Tree
from canvas_arcade.hashing import File, digest_of, short_hash
from canvas_arcade.places import cache_folder
from canvas_arcade.runtime import PYTHON_VERSION, Runtime

WORTH_KEEPING = 10  # newly outlined files


class Outlines:
    """With no runtime, as for pygbag's CDN, the host's Python stands in."""

    def __init__(self, folder: Path, runtime: Runtime | None) -> None:
        self._folder = folder
        self._runtime = runtime
        maker = (
            f"{short_hash(Path(outline.__file__))} {runtime and PYTHON_VERSION} {marshal.version}"
        )
        self._file = cache_folder() / "outlines" / short_hash(bytes(folder) + maker.encode())
        self._known = _known_in(self._file)
        self._used: dict[bytes, Outline] = {}
        self._new = 0

    def tree(self, files: Mapping[str, File | bytes], entry: str = "") -> Tree:
        scripts = (name for name in files if name.endswith(SCRIPT_ENDINGS) or name == entry)
        read = cache(lambda name: self._outline(files[name]))
        return Tree(scripts, read, "/".join(self._folder.parts[1:]))

    def keep(self) -> None:
        if self._new >= WORTH_KEEPING:
            memo.keep(self._file, self._used)

    def _outline(self, file: File | bytes) -> Outline:
        code = file if isinstance(file, bytes) else file.path.read_bytes()
        key = digest_of(code)
        if key not in self._known:
            run = self._runtime.call if self._runtime else lambda function, code: function(code)
            self._known[key] = run(outline.outline, code)
            self._new += 1
        return self._used.setdefault(key, self._known[key])


@cache
def _known_in(file: Path) -> dict[bytes, Outline]:
    """By the digest of the code."""
    return memo.recall(file) or {}
