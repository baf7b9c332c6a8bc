"""The modes on Chase's start card."""

from games.chase import options
from games.chase.classic.scene import ClassicChase
from games.chase.classic.view import Still
from games.chase.demo import Demo
from games.chase.scene import ChaseMatch
from games.shell.app import App
from games.shell.draw.art import Size
from games.shell.game import Hint, Mode, Setup
from games.shell.input.commands import ARROWS, WASD


def _hints(setup: Setup) -> list[Hint]:
    if options.alone(setup):
        jump = "Leap or lunge" if "rival" in setup.picks else "Leap"
        return [
            Hint("Run", WASD.moves, "move", "stick", "stick"),
            Hint(jump, [WASD.action], "click", "button", "a"),
        ]
    hints = []
    for seat, keys in enumerate((WASD, ARROWS)):
        name, mouse = setup.names[seat], options.mouse_seat(setup)
        if seat == (1 if mouse is None else mouse):
            name = "Dog" if mouse is None else name
            hints.append(Hint(f"{name} runs", (), "move", "stick", "stick"))
            hints.append(Hint("and jumps", (), "click", "button", "a"))
        else:
            hints.append(Hint(f"{name} runs", keys.moves, None, "stick", "stick"))
            hints.append(Hint("and jumps", [keys.action], None, "button", "a"))
    return hints


def _classic_hints(setup: Setup) -> list[Hint]:
    return [
        Hint("The blue cat", WASD.moves, touch="stick", pad="stick"),
        Hint("The green dog", mouse="move", touch="drag"),
    ]


def _record(app: App, setup: Setup) -> str:
    best = app.saves.get(options.record_key(setup), 0.0)
    return f"Your record here: {best:.1f} seconds" if best else ""


def _preview(size: Size, setup: Setup) -> Demo:
    return Demo(size, options.rules_for(setup, 0))


MODES = (
    Mode(
        "heist",
        "Fish Heist",
        "The cat steals fish and the dog gives chase. Swap each round; first to 3.",
        ChaseMatch,
        _hints,
        options.MATCH_OPTIONS,
        demo=_preview,
    ),
    Mode(
        "revenge",
        "Cat's Revenge",
        "Now the dog steals bones, and the cat stalks and pounces.",
        ChaseMatch,
        _hints,
        options.MATCH_OPTIONS,
        demo=_preview,
    ),
    Mode(
        "survival",
        "Survival",
        "You are the cat. Every fish winds the clock, and the dog gets faster and faster.",
        ChaseMatch,
        _hints,
        options.SURVIVAL_OPTIONS,
        note=_record,
        demo=_preview,
    ),
    Mode(
        "classic",
        "Classic",
        "Two players, two discs. The dog is wherever the pointer is. How long can the cat last?",
        ClassicChase,
        _classic_hints,
        demo=lambda size, setup: Still(size),
    ),
)
