"""What the menu asks of Chase: what comes next, a daily's result, and how two saves merge."""

from typing import Any

from games.chase import saves
from games.chase.campaign import heists
from games.shell.app import App
from games.shell.game import Next


def next_up(app: App) -> Next:
    """The first heist not yet won, then the first short of a star, and after that a match."""
    earned, keys = saves.stars(app.saves), heists.order()
    total, most = heists.total(earned), 3 * len(keys)
    if not total:
        return Next(f"chase/campaign/{keys[0]}", "Learn to play")
    key, progress = heists.next_key(earned), f"{total} of {most} stars"
    if key is None:
        return Next("chase/heist", "Play a match", progress, 1)
    return Next(f"chase/campaign/{key}", f"Heist {keys.index(key) + 1}", progress, total / most)


def daily_result(saved: dict[str, Any]) -> str:
    score = saved.get("score")
    return f"{score} stolen" if type(score) is int else ""


def merge(ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    return {
        key: min(ours[key], theirs[key])
        for key in ours.keys() & theirs.keys()
        if key.startswith(saves.TIME) and {type(ours[key]), type(theirs[key])} <= {int, float}
    }
