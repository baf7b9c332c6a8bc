"""What a compiled runtime's folder holds, and the record that describes it."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from web.runtime.packs import LateFile

MANIFEST = "manifest.json"
SCRIPT = "runtime.js"
WASM = "python.wasm"
LIBRARY = "late-library.pack"
LICENCES = "licences.txt"


@dataclass(frozen=True, kw_only=True)
class Module:
    """A Python module of the library: its file in the page, and what importing it imports."""

    path: str
    imports: list[str]


@dataclass(frozen=True, kw_only=True)
class Manifest:
    built_in: list[str]
    modules: dict[str, Module]
    files: dict[str, LateFile]

    def write(self, folder: Path) -> None:
        (folder / MANIFEST).write_text(json.dumps(asdict(self)), encoding="utf-8")

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        data = json.loads((folder / MANIFEST).read_bytes())
        return cls(
            built_in=data["built_in"],
            modules={name: Module(**module) for name, module in data["modules"].items()},
            files={path: LateFile(*place) for path, place in data["files"].items()},
        )
