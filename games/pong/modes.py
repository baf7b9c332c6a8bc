"""The start card's modes."""

from collections.abc import Sequence
from dataclasses import replace

from games.pong import options
from games.pong import saves as records
from games.pong.classic import rules as classic_rules
from games.pong.classic import scene as classic
from games.pong.demo import CHUNKY, Demo
from games.pong.players.ladder import RIVALS
from games.pong.rules.state import LEFT, RIGHT
from games.pong.scene import PongMatch
from games.pong.view.podium import Podium
from games.shell.app import App
from games.shell.draw.art import Size
from games.shell.game import Hint, Mode, Name, Setup
from games.shell.input.commands import ARROWS, WASD

ALONE = (
    Hint("Move", (WASD.up, WASD.down), touch="slide", pad="stick"),
    Hint("Or move", (ARROWS.up, ARROWS.down), mouse="move"),
    Hint("Smash", (WASD.action,), mouse="click", pad="a"),
    Hint("Smash: tap a second finger, or flick at the net", touch="tap"),
)
SIDES = (
    Hint("Left", (WASD.up, WASD.down)),
    Hint("Right", (ARROWS.up, ARROWS.down), mouse="move"),
    Hint("Drag on your own half", touch="slide"),
    Hint("Move, with a gamepad each", pad="stick"),
)
TOGETHER = (
    SIDES[0],
    Hint("Left smash", (WASD.action,)),
    *SIDES[1:],
    Hint("Right smash", (ARROWS.action,), mouse="click"),
    Hint("Smash", pad="a"),
    ALONE[-1],
)
MATCH_OPTIONS = options.WINNING_SCORE, options.SPEED
YOUR_NAME, LEFT_NAME = Name(LEFT, "Your name"), Name(LEFT, "Left player")
RIGHT_NAME = Name(RIGHT, "Right player", lambda setup: options.rival(setup) is None)


def _hints(setup: Setup) -> Sequence[Hint]:
    return ALONE if options.rival(setup) or setup.mode.link == options.SOLO else TOGETHER


def _preview(size: Size, setup: Setup) -> Demo:
    picked = options.tuning(setup)
    tuning = replace(CHUNKY, tempo=picked.tempo, solo=picked.solo, party=picked.party)
    return Demo(size, options.court(setup), options.cast(setup), tuning)


def _podium(size: Size, setup: Setup) -> Podium:
    return Podium(size, options.court(setup), options.rival(setup) or RIVALS[0])


def _progress(app: App, setup: Setup) -> str:
    climbed, rival = records.rungs_climbed(app.saves), options.rival(setup) or RIVALS[0]
    return f"{climbed} of {len(RIVALS)} beaten. {rival.name} {rival.habit}."


def _tally(app: App, setup: Setup) -> str:
    left, right = (contestant.name for contestant in options.cast(setup))
    wins, losses = records.tally(app.saves, left, right)
    return f"So far: {wins} - {losses}" if wins or losses else ""


def _record(app: App, setup: Setup) -> str:
    best = records.best_rally(app.saves, setup.picks[options.SPEED.key])
    return f"Your best at this speed: {best}" if best else ""


MODES = (
    Mode(
        options.LADDER,
        "Ladder",
        "Beat each rival to meet the next.",
        PongMatch,
        _hints,
        (options.RUNG, *MATCH_OPTIONS, options.HOME_COURT, YOUR_NAME),
        note=_progress,
        demo=_podium,
    ),
    Mode(
        options.VERSUS,
        "Versus",
        "Two players. Aim with the paddle's ends, and hit on the move to curve the ball.",
        PongMatch,
        _hints,
        (LEFT_NAME, RIGHT_NAME, *MATCH_OPTIONS, options.COURT),
        note=_tally,
        demo=_preview,
    ),
    Mode(
        options.PARTY,
        "Party",
        "Hit the ball through a power-up to win it.",
        PongMatch,
        _hints,
        (options.OPPONENT, *MATCH_OPTIONS, options.COURT, LEFT_NAME, RIGHT_NAME),
        demo=_preview,
    ),
    Mode(
        options.SOLO,
        "Solo rally",
        "You, a wall and one life. The ball speeds up as your paddle shrinks.",
        PongMatch,
        _hints,
        (options.SPEED, options.COURT, YOUR_NAME),
        note=_record,
        demo=_preview,
    ),
    Mode(
        "sudden-death",
        "Sudden death",
        "A classic, for two players. The first miss ends the game.",
        classic.sudden_death,
        lambda _: SIDES,
        demo=lambda size, _: classic.demo(classic_rules.sudden_death, size),
    ),
    Mode(
        "scored",
        "Scored",
        "A classic, for two players. Every miss is a point, for as long as you like.",
        classic.scored,
        lambda _: SIDES,
        (classic.WINNING_SCORE,),
        demo=lambda size, _: classic.demo(lambda _: classic_rules.scored(), size),
    ),
)
