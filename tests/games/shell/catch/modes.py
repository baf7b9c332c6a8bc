"""What the start card offers."""

from games.shell.commands import ARROWS
from games.shell.game import Hint, Mode, Name, Scoring

from .scene import Scene

MODES = (
    Mode(
        "solo",
        "Solo",
        "Catch every star. They fall faster and faster.",
        Scene,
        hints=lambda setup: [Hint("Move", ARROWS.moves, touch="stick", pad="stick")],
        options=[Name(0, "Name")],
        note=lambda app, setup: f"Best: {app.saves.get('catch.best', 0)}",
        scoring=Scoring(lambda stars: f"{stars:.0f} stars"),
    ),
)
