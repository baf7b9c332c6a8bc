"""Where the command finds its own files, and keeps what it has made."""

import os
from pathlib import Path

from platformdirs import user_cache_path

MAIN = "main.py"  # the script that pygbag starts from
# A wheel carries the arcade and the page inside this package; in a checkout they lie around it.
PACKAGE = Path(__file__).resolve().parent
IS_WHEEL = (PACKAGE / "arcade").is_dir()
ARCADE = PACKAGE / "arcade" if IS_WHEEL else PACKAGE.parents[1]
PAGE_SOURCES = (PACKAGE if IS_WHEEL else PACKAGE.parent) / "page"


def cache_folder() -> Path:
    """The system's place for caches, or XDG_CACHE_HOME on any system."""
    if chosen := os.environ.get("XDG_CACHE_HOME"):
        return Path(chosen, "canvas-arcade")
    return user_cache_path("canvas-arcade", appauthor=False)
