"""What a compiled runtime's folder holds, and the record that describes it."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from canvas_arcade.runtime.packs import LateFile

MANIFEST = "manifest.json"
SCRIPT = "runtime.js"
WASM = "python.wasm"
LIBRARY = "late-library.pack"
LICENCES = "licences.txt"
CORE = "core"


@dataclass(frozen=True, kw_only=True)
class Module:
    """A Python module of the library: its file in the page, and what importing it imports."""

    path: str
    imports: list[str]
    c_names: list[str]  # The functions and attributes written in C that its source mentions.


@dataclass(frozen=True, kw_only=True)
class Part:
    """A share of the WebAssembly: the core, an extension module, or a feature such as Ogg."""

    roots: list[int]  # Functions that are called through pointers once the part is in use.
    named: dict[str, list[int]]  # The same, but only by Python code that uses this name.
    gated: list[int]  # Functions that other code calls only when the part is in use.
    data: list[list[int]]  # The [start, end) of memory that no other part reads.


@dataclass(frozen=True, kw_only=True)
class Manifest:
    built_in: list[str]
    modules: dict[str, Module]
    files: dict[str, LateFile]
    parts: dict[str, Part]
    calls: dict[int, list[int]]

    def write(self, folder: Path) -> None:
        (folder / MANIFEST).write_text(json.dumps(asdict(self)), encoding="utf-8")

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        data = json.loads((folder / MANIFEST).read_bytes())
        return cls(
            built_in=data["built_in"],
            modules={name: Module(**module) for name, module in data["modules"].items()},
            files={path: LateFile(*place) for path, place in data["files"].items()},
            parts={name: Part(**part) for name, part in data["parts"].items()},
            calls={int(caller): callees for caller, callees in data["calls"].items()},
        )
