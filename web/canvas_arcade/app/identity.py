"""The name under which a browser keeps an app's saved files.

It comes from the title, because that outlasts a new release, a new address and another machine.
"""

import re
from pathlib import Path

from canvas_arcade.app.settings import SETTINGS_FILE
from canvas_arcade.hashing import short_hash
from canvas_arcade.places import cache_folder

VERSION = re.compile(
    r"\b(v(er(sion)?)?[. ]*\d+|\d+(?=\.\d))[\w.]*|\b(alpha|beta)\b|-(main|master)$"
)
COMMON = {
    *("", "app", "code", "demo", "game", "main", "my-game", "project", "pygame", "pygame-window"),
    *("source", "src", "test", "untitled", "web", "window"),
}


def default_id(title: str, script: Path) -> str:
    """The first of the title, the script's name and its folders' that tells games apart."""
    names = (title, script.stem, *(folder.name for folder in script.parents))
    slugs = ("-".join(re.findall(r"[^\W_]+", VERSION.sub("", name.lower()))) for name in names)
    return next((slug for slug in slugs if slug not in COMMON), "game")


def note_change(script: Path, app_id: str) -> list[str]:
    """A warning if this script was last built under another id."""
    record = cache_folder() / "ids" / short_hash(bytes(script))
    try:
        last = record.read_text(encoding="utf-8") if record.exists() else app_id
        record.parent.mkdir(parents=True, exist_ok=True)
        record.write_text(app_id, encoding="utf-8")
    except OSError:
        return []  # a cache that cannot be written is no reason to stop
    if last in (app_id, ""):
        return []
    return [
        f"players' saved files are kept under the game's id, which was \"{last}\" and is now "
        f'"{app_id}". If you have published it, put id = "{last}" in {SETTINGS_FILE}.'
    ]
