"""A package on disk, as a wheel unpacks or as pip installs it."""

import csv
import re
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import Distribution
from pathlib import Path

from packaging.utils import canonicalize_name

from canvas_arcade.analysis.module import lineage
from canvas_arcade.app import private
from canvas_arcade.hashing import File

COMPILED = re.compile(r"\.(so(\.\d+)*|pyd|dll|dylib)$")
UNUSED = (".pyc", ".pth", ".pyi", ".pyx", ".pxd", ".c", ".h", ".cpp", ".exe")
REPLACED = "urllib3/contrib/emscripten/"  # by the runtime: see http_client_front.py


@dataclass(frozen=True)
class Package:
    records: Path  # its .dist-info, which lies beside its modules

    @property
    def key(self) -> str:
        return canonicalize_name(self.records.name.partition("-")[0])

    @cached_property
    def distribution(self) -> Distribution:
        return Distribution.at(self.records)

    @cached_property
    def files(self) -> dict[str, File]:
        """What it needs when it runs; of its records, only the one that holds its version."""
        files = {
            name: File.at(path)
            for name in self._names
            if not (name.endswith(UNUSED) or COMPILED.search(name) or name.startswith(REPLACED))
            and (name.endswith("/METADATA") or ".dist-info/" not in name)
            and not name.partition("/")[0].endswith((".data", ".libs"))
            and (path := self.records.parent / name).is_file()
        }
        if (self.records / "direct_url.json").exists():  # not from an index, so perhaps private
            return {name: file for name, file in files.items() if not private.is_secret(file)}
        return files

    @cached_property
    def modules(self) -> set[str]:
        """The dotted names that it can be imported by."""
        code = {name.removesuffix(".py") for name in self._names if name.endswith(".py")}
        return {part for path in code | self.compiled for part in lineage(path.replace("/", "."))}

    @cached_property
    def compiled(self) -> set[str]:
        """Its C extensions, as paths with no ending."""
        return {name.partition(".")[0] for name in self._names if COMPILED.search(name)}

    @cached_property
    def _names(self) -> list[str]:
        """pip also lists the commands that it put elsewhere."""
        rows = csv.reader((self.distribution.read_text("RECORD") or "").splitlines())
        names = (row[0].replace("\\", "/") for row in rows if row)
        return sorted(n for n in names if not Path(n).anchor and ".." not in n.split("/"))
