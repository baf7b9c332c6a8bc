"""The start card's modes."""

from collections.abc import Sequence

from games.pong import options, saves, words
from games.pong.classic import rules as classic_rules
from games.pong.classic import scene as classic
from games.pong.demo import Demo
from games.pong.players.ladder import RUNGS
from games.pong.rules.days import day
from games.pong.rules.state import LEFT, RIGHT
from games.pong.runs import DailyMatch, SoloMatch
from games.pong.scene import PongMatch
from games.pong.tour import DrillMatch, LadderMatch
from games.pong.view.legend import Legend
from games.pong.view.podium import Podium, Standing
from games.shell import daily
from games.shell.app import App
from games.shell.commands import ARROWS, WASD
from games.shell.draw.art import Size
from games.shell.game import Hint, Mode, Name, Scoring, Setup
from games.shell.status import sentences

ALONE = (
    Hint("Move", (WASD.up, WASD.down), pad="stick"),
    Hint("Drag anywhere to move", touch="slide"),
    Hint("Or move", (ARROWS.up, ARROWS.down), mouse="move"),
    Hint("Smash", (WASD.action,), mouse="click", pad="a"),
    Hint("Smash: tap your other thumb", touch="tap"),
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
RIGHT_NAME = Name(RIGHT, "Right player", lambda setup: options.rung(setup) is None)


def _hints(setup: Setup) -> Sequence[Hint]:
    return ALONE if options.rung(setup) else TOGETHER


def _preview(size: Size, setup: Setup) -> Demo:
    tuning, court, cast, _ = options.bout(setup)
    return Demo(size, court, cast, tuning)


def _podium(app: App, size: Size, setup: Setup) -> Podium:
    rung = options.rung(setup) or RUNGS[0]
    medals = [saves.medals(app.saves, each) for each in RUNGS]
    deeds = [f"Beat {rung.name}", *(f"Win {words.feat(feat)}" for feat in rung.feats)]
    standing = Standing(rung, saves.rungs_climbed(app.saves), medals, deeds)
    return Podium(size, standing, options.RUNG.key)


def _rule(setup: Setup) -> str:
    host = options.bout(setup).host
    return f"{words.RULES[host.rule]}." if host else ""


def _rival_note(app: App, setup: Setup) -> str:
    rung = options.rung(setup) or RUNGS[0]
    return sentences(f"{rung.rival.name} {rung.rival.habit}", _rule(setup))


def _daily_note(app: App, setup: Setup) -> str:
    today = daily.Daily.of(setup)
    result, twist = today.result(app.saves), day(today.day).twist
    done = f"Your {setup.game.daily_result(result) or 'try'} is in." if result else ""
    return sentences(f"{daily.spell(today.day)}: {twist}", _rule(setup), done)


def _tally_note(app: App, setup: Setup) -> str:
    wins, losses = saves.tally(app.saves, *options.bout(setup).cast)
    return sentences(_rule(setup), f"So far: {wins} - {losses}" if wins or losses else "")


def _record_note(app: App, setup: Setup) -> str:
    key = saves.rally_key(setup.picks[options.SPEED.key], options.bout(setup).tuning.rule)
    best, speed = app.settings.record(key)
    return sentences(_rule(setup), f"Your best: {best:.0f}{speed}" if best > 0 else "")


def _drill_note(app: App, setup: Setup) -> str:
    best = saves.best_drill(app.saves, setup.picks[options.DRILL.key])
    return sentences(words.KNACKS[options.shot(setup)], f"Your best: {best}" if best else "")


MODES = (
    Mode(
        options.LADDER,
        "Ladder",
        "Beat each rival to meet the next.",
        LadderMatch,
        _hints,
        (options.RUNG, *MATCH_OPTIONS, options.HELP, YOUR_NAME),
        note=_rival_note,
        picture=_podium,
    ),
    Mode(
        options.DAILY,
        "Daily",
        f"Two minutes, the same for everybody. {words.DAILY}.",
        DailyMatch,
        lambda _: ALONE,
        (YOUR_NAME,),
        note=_daily_note,
        parse=daily.parse,
        demo=_preview,
        scoring=Scoring(lambda score: f"{score:.0f}"),
    ),
    Mode(
        options.VERSUS,
        "Versus",
        "Two players. Aim with the paddle's ends, and hit on the move to curve the ball.",
        PongMatch,
        _hints,
        (LEFT_NAME, RIGHT_NAME, *MATCH_OPTIONS, options.COURT),
        note=_tally_note,
        demo=_preview,
    ),
    Mode(
        options.PARTY,
        "Party",
        "Hit the ball through a power-up to win it.",
        PongMatch,
        _hints,
        (options.OPPONENT, *MATCH_OPTIONS, options.COURT, LEFT_NAME, RIGHT_NAME),
        note=_tally_note,
        picture=lambda *_: Legend(words.POWERS),
    ),
    Mode(
        options.SOLO,
        "Solo rally",
        "You, a wall and one life. The ball speeds up as your paddle shrinks.",
        SoloMatch,
        lambda _: ALONE,
        (options.SPEED, options.COURT, YOUR_NAME),
        note=_record_note,
        demo=_preview,
        scoring=Scoring(words.returns),
    ),
    Mode(
        options.DRILLS,
        "Drills",
        "Half a minute of one shot.",
        DrillMatch,
        lambda _: ALONE,
        (options.DRILL,),
        note=_drill_note,
        demo=_preview,
    ),
    Mode(
        "sudden-death",
        "Sudden death",
        "A classic, for two players. The first miss ends the game.",
        classic.sudden_death,
        lambda _: SIDES,
        demo=lambda size, _: classic.demo(classic_rules.sudden_death, size),
        original="Pong for two, where the first miss ends it.",
    ),
    Mode(
        "scored",
        "Scored",
        "A classic, for two players. Every miss is a point, for as long as you like.",
        classic.scored,
        lambda _: SIDES,
        (classic.WINNING_SCORE,),
        demo=lambda size, _: classic.demo(lambda _: classic_rules.scored(), size),
        original="Black and white Pong for two, point after point.",
    ),
)
