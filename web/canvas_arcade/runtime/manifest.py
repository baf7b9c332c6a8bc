"""What a compiled runtime's folder holds, and the record that describes it."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path

from canvas_arcade.runtime.libraries.catalogue import Entry
from canvas_arcade.runtime.packs import Listing

MANIFEST = "manifest.json"
CHECKSUMS = "checksums.json"
SCRIPT = "runtime.js"
PROGRAM = "program.pickle"
COVERED = "covered.wasm"
LIBRARY = "library.pack"
LICENCES = "licences.txt"
ROOT = "/lib/python3.13"


@dataclass(frozen=True, kw_only=True)
class Manifest:
    modules: list[str]
    library: Listing
    optional: list[Entry]
    usual_functions: list[int]  # what web/runtime/usual.py runs, and so goes early for every app
    usual_files: list[str]  # and the library's files that it opens

    def write(self, folder: Path) -> None:
        """Last of all the folder's files."""
        (folder / MANIFEST).write_text(json.dumps(asdict(self)), encoding="utf-8")
        (folder / CHECKSUMS).write_text(json.dumps(_checksums(folder)), encoding="utf-8")

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        data = json.loads((folder / MANIFEST).read_bytes())
        optional = [Entry(**entry) for entry in data["optional"]]
        return cls(**data | {"library": Listing(**data["library"]), "optional": optional})


def is_intact(folder: Path) -> bool:
    try:
        return bool(json.loads((folder / CHECKSUMS).read_bytes()) == _checksums(folder))
    except (OSError, ValueError):
        return False


def _checksums(folder: Path) -> dict[str, str]:
    names = (MANIFEST, SCRIPT, PROGRAM, COVERED, LIBRARY, LICENCES)
    return {name: hashlib.sha256((folder / name).read_bytes()).hexdigest() for name in names}
