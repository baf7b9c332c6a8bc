"""All of a player's progress as one code, and merging that into another save."""

import binascii
import zlib
from typing import Any

from games.shell.app import App
from games.shell.game import LinkError, all_games
from games.shell.links import page_of, resolve
from games.shell.saves import LONGEST, VERSION, Saves, parse, to_document

MARK = "-arcade-progress:"
"""It follows "canvas", whose first letter a phone may have made a capital."""
END = "."
PERSONAL = "settings.", "keys.", "choice."
"""These are filled in where they are missing, and otherwise stay as they are."""
DAMAGED = "That progress code is damaged or cut short. Copy it again."


def open_text(app: App, text: str) -> None:
    """Whatever was pasted. If it makes no sense, the screen stays as it is."""
    try:
        if _is_progress(text):
            app.notify(bring_in(app, read(text)))
        elif page_of(text) or resolve(text, all_games(app)):
            app.go(text)
    except LinkError as error:
        app.notify(str(error))


def open_file(app: App, text: str) -> None:
    if _is_progress(text):
        open_text(app, text)
    else:
        app.notify("That file holds no progress. Settings, Move progress saves one that does.")


def export(saves: Saves) -> str:
    packed = zlib.compress(to_document(saves.everything()).encode(), 9)
    return "canvas" + MARK + binascii.b2a_base64(packed, newline=False).decode() + END


def read(text: str) -> dict[str, Any]:
    """The values in a code, among any other words, or in a save file. Raises LinkError."""
    if MARK in text:
        code = text.partition(MARK)[2].partition(END)[0]
        unpacker = zlib.decompressobj()
        try:
            text = unpacker.decompress(binascii.a2b_base64(code.encode()), LONGEST).decode()
        except (ValueError, zlib.error):
            raise LinkError(DAMAGED) from None
        if not unpacker.eof:
            raise LinkError(DAMAGED)
    version, values = parse(text.lstrip("\ufeff"))
    if version > VERSION:
        raise LinkError("That progress is from a newer version. Reload the page, and try again.")
    if version != VERSION or not isinstance(values, dict):
        raise LinkError(DAMAGED)
    return values


def bring_in(app: App, theirs: dict[str, Any]) -> str:
    """Merge, and say what came of it."""
    ours = app.saves.everything()
    try:
        merged = {
            key: ours[key] if key.startswith(PERSONAL) else _better(ours[key], theirs[key])
            for key in ours.keys() & theirs.keys()
        }
        for game in all_games(app):
            merged |= game.merge(ours, theirs)
    except RecursionError:
        raise LinkError(DAMAGED) from None
    news = {key: value for key, value in (theirs | merged).items() if ours.get(key) != value}
    if len(to_document(ours | news)) > LONGEST // 2:
        raise LinkError("That progress is too large to keep.")
    app.saves.put_all(news)
    app.host.keep_storage()
    return "Progress brought in." if news else "You have all of that progress already."


def _is_progress(text: str) -> bool:
    return MARK in text or text.lstrip("\ufeff \t\r\n").startswith("{")


def _better(ours: Any, theirs: Any) -> Any:
    """The greater number, and tables entry by entry. A record of one attempt stays whole."""
    if type(ours) in (int, float) and type(theirs) in (int, float):
        return max(ours, theirs)
    if isinstance(ours, list) and isinstance(theirs, list):
        known = set(map(repr, ours))
        return ours + [item for item in theirs if repr(item) not in known]
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return ours
    if "on_time" in ours:
        return theirs if theirs.get("on_time") and not ours["on_time"] else ours
    return theirs | {
        key: _better(value, theirs[key]) if key in theirs else value for key, value in ours.items()
    }
