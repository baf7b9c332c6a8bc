"""What the front door, Today and a merge of two saves ask of the game."""

from typing import Any

from games.shell import daily
from games.shell.app import App
from games.shell.game import Next
from games.shell.status import counted
from games.space import saves
from games.space.boards.archive import ARCHIVE
from games.space.boards.campaign import CAMPAIGN


def next_up(app: App) -> Next:
    """The campaign, and once that is flown the daily, and then free flight."""
    done = saves.campaign(app.saves)
    progress = saves.star_count(app.saves, CAMPAIGN)
    part = saves.stars_earned(app.saves, CAMPAIGN) / (3 * len(CAMPAIGN.levels))
    if not part:
        early = saves.stars_earned(app.saves, ARCHIVE)
        progress = f"{ARCHIVE.title}: {counted(early, 'star')}" if early else ""
    if coming := saves.next_level(app.saves):
        label = f"Play board {coming[1] + 1}" if done else "Learn to play"
        return Next("space/campaign", label, progress, part)
    if saves.daily(app.saves, daily.today()):
        return Next("space/free", "Free flight", progress, part)
    return Next("space/daily", "Play the daily", progress, part)


def daily_result(saved: dict[str, Any]) -> str:
    outcome = saves.read_outcome(saved)
    if outcome is None:
        return ""
    stars = counted(outcome.stars, "star")
    return f"{stars}, {outcome.verdict}"


def merge(ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    """The lower score wins, our boards in progress stay, and their drawing goes on the shelf."""
    both = ours.keys() & theirs.keys()
    merged = {key: ours[key] for key in both if key.startswith((saves.FREE, saves.MAZE_SEED))}
    if all(type(side.get(saves.CLASSIC_BEST)) is int for side in (ours, theirs)):
        merged[saves.CLASSIC_BEST] = min(ours[saves.CLASSIC_BEST], theirs[saves.CLASSIC_BEST])
    mine, other = (_of(dict, side, saves.LEVELS) for side in (ours, theirs))
    if mine and other:
        merged[saves.LEVELS] = other | mine
        for name in mine.keys() & other.keys():
            if outcomes := [*filter(None, map(saves.read_outcome, (mine[name], other[name])))]:
                merged[saves.LEVELS][name] = min(outcomes)._asdict()
    if saves.FLIGHTS in both:
        merged[saves.FLIGHTS] = _of(dict, theirs, saves.FLIGHTS) | _of(dict, ours, saves.FLIGHTS)
    if saves.DRAFT in both and ours[saves.DRAFT] != theirs[saves.DRAFT]:
        drawings = (
            *_of(list, ours, saves.SHELF),
            theirs[saves.DRAFT],
            *_of(list, theirs, saves.SHELF),
        )
        merged[saves.SHELF] = [*dict.fromkeys(each for each in drawings if isinstance(each, str))]
    return merged


def _of(kind: type, save: dict[str, Any], key: str) -> Any:
    """A save's value, or an empty one if it is of another kind."""
    return save[key] if isinstance(save.get(key), kind) else kind()
