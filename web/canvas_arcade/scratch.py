"""Folders to work in, which even a killed build does not leave behind for long."""

import errno
import os
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from canvas_arcade.problems import BuildError

PREFIX = ".canvas-arcade-draft-"
OUT_OF_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    """A new folder in `parent`, or a private one among the system's temporary files.

    It is locked while in use. So one that is not locked has lost its build, and is swept away.
    """
    home = parent or Path(tempfile.gettempdir())
    for other in home.glob(f"{PREFIX}*[0-9a-f]"):
        with suppress(OSError), _held(other):  # filelock's Timeout is an OSError
            pass
    folder = home / f"{PREFIX}{secrets.token_hex(6)}"
    with _held(folder):
        folder.mkdir(0o777 if parent else 0o700)
        yield folder


@contextmanager
def writing_in(*folders: Path) -> Iterator[None]:
    """Name the folder whose disk fills up: the error itself names the file being read, or none."""
    free = {folder: _free_bytes(folder) for folder in folders}
    try:
        yield
    except OSError as error:
        if error.errno not in OUT_OF_ROOM:
            raise
        folder = min(folders, key=free.__getitem__)
        reason = os.strerror(error.errno)
        raise BuildError(f"Cannot write in {folder}: {reason}. Free some space there.") from None


@contextmanager
def _held(folder: Path) -> Iterator[None]:
    lock = folder.with_name(f"{folder.name}.lock")
    holder = FileLock(lock, blocking=False)
    holder.acquire()
    try:
        yield
    finally:
        shutil.rmtree(folder, ignore_errors=True)
        holder.release()
        with suppress(OSError):
            lock.unlink()


def _free_bytes(folder: Path) -> int:
    return shutil.disk_usage(next(f for f in (folder, *folder.parents) if f.exists())).free
