"""What a compiled runtime's folder holds, and the record that describes it."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path

from canvas_arcade.runtime.catalogue import Entry
from canvas_arcade.runtime.packs import Listing, read_part
from canvas_arcade.runtime.sandbox import Files

MANIFEST = "manifest.json"
CHECKSUMS = "checksums.json"
SCRIPT = "runtime.js"
PROGRAM = "program.pickle"
COVERED = "covered.wasm"
LIBRARY, RARE_LIBRARY = "library", "rare-library"  # each in a .pack
LICENCES = "licences.txt"
ROOT = "/lib/python3.13"


@dataclass(frozen=True, kw_only=True)
class Manifest:
    modules: list[str]
    library: dict[str, Listing]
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
        library = {name: Listing(**listing) for name, listing in data["library"].items()}
        return cls(**data | {"library": library, "optional": optional})

    def library_files(self, folder: Path) -> Files:
        return {
            path: file
            for name, listing in self.library.items()
            for path, file in read_part((folder / f"{name}.pack").read_bytes(), listing).items()
        }


def is_intact(folder: Path) -> bool:
    try:
        return bool(json.loads((folder / CHECKSUMS).read_bytes()) == _checksums(folder))
    except (OSError, ValueError):
        return False


def _checksums(folder: Path) -> dict[str, str]:
    packs = (f"{name}.pack" for name in (LIBRARY, RARE_LIBRARY))
    names = (MANIFEST, SCRIPT, PROGRAM, COVERED, LICENCES, *packs)
    return {name: hashlib.sha256((folder / name).read_bytes()).hexdigest() for name in names}
