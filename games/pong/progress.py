"""What Pong's card on the menu plays next and shows, and its part of the day's result."""

from typing import Any

from games.pong import options, saves, words
from games.pong.players.ladder import RUNGS
from games.shell.app import App
from games.shell.game import Next
from games.shell.status import counted


def next_up(app: App) -> Next:
    """The next rival, after the drill for a shot that it is the first to need."""
    climbed, medals = saves.rungs_climbed(app.saves), saves.medal_count(app.saves)
    progress = f"{climbed} of {len(RUNGS)} beaten, {counted(medals, 'medal')}" if medals else ""
    shown = progress, medals / saves.MEDALS
    rung = saves.next_rung(app.saves)
    if rung is None:
        return Next(f"pong/{options.DAILY}", "Play the daily", *shown)
    name = words.DRILLS[rung.rival.drill] if rung.rival.drill else ""
    if name and rung.number == climbed and saves.best_drill(app.saves, name) is None:
        label = f"Learn to {name.lower()}" if climbed else "Learn to play"
        return Next(f"pong/{options.DRILLS}", label, *shown, {options.DRILL.key: name})
    return Next(
        f"pong/{options.LADDER}", f"Play {rung.name}", *shown, {options.RUNG.key: rung.name}
    )


def daily_result(saved: dict[str, Any]) -> str:
    score = saved.get("score")
    return f"score {score}" if type(score) is int else ""
