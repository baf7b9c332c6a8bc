"""Runs pygbag on a clean copy of the app, and checks what it made.

pygbag exits 0 after several failures, rewrites sources, and retries the network for ever. So it
sees only a copy, is given everything as a local file, and has a time limit.
"""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from canvas_arcade.places import MAIN
from canvas_arcade.problems import BuildError
from canvas_arcade.scratch import OUT_OF_ROOM

BASE_SECONDS = 60
BYTES_A_SECOND = 500_000  # far slower than any machine packs
ARCHIVE_ROOT = "assets/"
CODE_FOLDER = "code"
# Even with --no_opt, pygbag's optimiser reformats the folder if it can import black, starts
# ffmpeg, and takes quadratic time in the number of files. So it is taken out.
RUN_PYGBAG = (
    "from pygbag import app, pack; "
    "pack.optimize = lambda folder, paths: (path.as_posix() for path in paths); "
    "app.main()"
)


@dataclass(frozen=True)
class Packed:
    page: str
    apk: Path  # a zip
    tarball: Path


def packed_code(code: Mapping[str, Path | bytes], stage: Path) -> dict[str, bytes]:
    """An app's scripts, as pygbag packs them.

    It reads main.py as UTF-8, and drops some folders at the top, so they lie one folder down.
    """
    files = {MAIN: b"", **{f"{CODE_FOLDER}/{name}": code[name] for name in code}}
    with zipfile.ZipFile(pack(files, stage).apk) as archive:
        return {name: archive.read(f"{ARCHIVE_ROOT}{CODE_FOLDER}/{name}") for name in code}


def pack(
    files: Mapping[str, Path | bytes],
    stage: Path,
    *,
    template: str = "",
    options: tuple[str, ...] = (),
) -> Packed:
    """Pack the files and render the template. The archives are named after `stage`.

    The folder around `stage` is pygbag's, and is emptied first.
    """
    shutil.rmtree(stage.parent, ignore_errors=True)
    sizes = {name: _copy(content, stage / name) for name, content in files.items()}
    template_file = stage.with_suffix(".tmpl")
    template_file.write_text(template, encoding="utf-8")
    arguments = [
        *("--build", "--disable-sound-format-error", *options),
        f"--template={template_file}",
        f"--icon={template_file}",  # any local file keeps it from fetching one; its copy is unused
        str(stage),
    ]
    log = _run(arguments, stage, seconds=BASE_SECONDS + sum(sizes.values()) / BYTES_A_SECOND)
    made = stage / "build" / "web"
    page, apk, tarball = (
        made / n for n in ("index.html", f"{stage.name}.apk", f"{stage.name}.tar.gz")
    )
    if not all(path.is_file() for path in (page, apk, tarball)):
        raise BuildError(f"pygbag did not finish. Its last words were:\n{log}")
    _check_archive(apk, sizes)
    return Packed(page.read_text(encoding="utf-8"), apk, tarball)


def _copy(content: Path | bytes, path: Path) -> int:
    """With the date and mode of every other file, so that archives repeat. Returns its size."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, bytes):
        path.write_bytes(content)
    else:
        shutil.copyfile(content, path)
    path.chmod(0o644)
    os.utime(path, (1e9, 1e9))
    return path.stat().st_size


def _run(arguments: list[str], stage: Path, *, seconds: float) -> str:
    try:
        pygbag = subprocess.run(
            [sys.executable, "-P", "-X", "utf8", "-Wignore", "-c", RUN_PYGBAG, *arguments],
            cwd=stage.parent,
            env=os.environ | {"TZ": "UTC"},  # a zip holds local times
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=seconds,
        )
    except subprocess.TimeoutExpired:
        raise BuildError(f"pygbag was stopped after {seconds:.0f} s without finishing.") from None
    log = "\n".join(pygbag.stdout.strip().splitlines()[-3:])
    if pygbag.returncode:
        numbers = map(int, re.findall(r"OSError: \[Errno (\d+)\]", log))
        if number := next((number for number in numbers if number in OUT_OF_ROOM), None):
            raise OSError(number, log)
        raise BuildError(f"pygbag failed:\n{log}")
    return log


def _check_archive(apk: Path, sizes: dict[str, int]) -> None:
    try:
        with zipfile.ZipFile(apk) as archive:
            packed = {
                entry.filename.removeprefix(ARCHIVE_ROOT): entry.file_size
                for entry in archive.infolist()
            }
    except zipfile.BadZipFile:
        raise BuildError("pygbag wrote a damaged archive. Is the disk full?") from None
    if wrong := sorted({name for name, _ in packed.items() ^ sizes.items()}):
        raise BuildError(f"pygbag did not pack {', '.join(wrong[:5])} as given. Try another name.")
