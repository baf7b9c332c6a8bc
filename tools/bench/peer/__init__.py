"""Builds an app's site on the peer: Pyodide from npm, with a pygame-ce wheel made for it."""

import json
import shutil
import zipfile
from pathlib import Path

from canvas_arcade.app.files import select_files
from canvas_arcade.app.fonts import game_font
from canvas_arcade.app.settings import read_settings
from tools.harness import ROOT

HERE = Path(__file__).parent
PYODIDE = ROOT / "node_modules" / "pyodide"
PYODIDE_FILES = ("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "python_stdlib.zip")
LOCK_FILE = "pyodide-lock.json"
NO_WHEEL = """\
No --peer-wheel was given, so the peer cannot run pygame. Its start and memory below are those of
Pyodide alone, which are lower bounds, and its other figures are left blank."""


def describe(wheel: Path | None) -> str:
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    return f"Pyodide {version} " + (
        f"with pygame-ce {wheel.name.split('-')[1]}" if wheel else "alone"
    )


def build(app: Path, out: Path, wheel: Path | None) -> Path:
    wheels = [wheel] if wheel else []
    out.mkdir()
    for path in [*(PYODIDE / name for name in PYODIDE_FILES), HERE / "start.js", *wheels]:
        shutil.copy(path, out)
    # The list of Pyodide's other packages is of no use here, so the peer is spared it.
    lock = json.loads((PYODIDE / LOCK_FILE).read_bytes())
    (out / LOCK_FILE).write_text(json.dumps(lock | {"packages": {}}))
    names = json.dumps([f"./{path.name}" for path in wheels])
    (out / "index.html").write_text((HERE / "index.html").read_text().replace("WHEELS", names))
    _pack(app, out / "app.zip")
    return out


def _pack(app: Path, target: Path) -> None:
    """The files that our build ships. They are stored, since the server's gzip does better."""
    settings = read_settings(app)
    with zipfile.ZipFile(target, "w") as archive:
        archive.write(HERE / "contract.py", "contract.py")
        for name, file in select_files(app, settings).files.items():
            archive.write(file.path, name)
        for font in settings.fonts:
            archive.writestr(font.target, game_font(font))
