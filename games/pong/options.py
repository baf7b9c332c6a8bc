"""The start card's options, and the match that a set of picks comes to."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from games.pong import saves, words
from games.pong.players.ladder import RIVALS, RUNGS, Rival, Rung
from games.pong.rules.days import day
from games.pong.rules.drill import drill
from games.pong.rules.state import LEFT, RIGHT
from games.pong.rules.tuning import Shot, Tuning
from games.pong.view.cast import Contestant, as_bot, as_person
from games.shell.app import App
from games.shell.daily import Daily
from games.shell.game import Choice, Setup

LADDER, DAILY, VERSUS, PARTY, SOLO, DRILLS = "ladder", "daily", "versus", "party", "solo", "drills"
"""The modes' links."""
TEMPOS = {"Relaxed": 0.8, "Normal": 1.0, "Fast": 1.2}
FRIEND = "A friend"
PLAIN_COURTS = "Rooftop", "Lagoon", "Aurora", "Garden"
HOME_COURTS = {f"{rival.name}'s {rival.court}": rival for rival in RIVALS}
OFF, ON = "Off", "On"
HELP_SIZE = 1.4


def _within_reach(app: App) -> Sequence[str]:
    return [rung.name for rung in RUNGS[: saves.rungs_climbed(app.saves) + 1]]


def _opponents(app: App) -> Sequence[str]:
    return [FRIEND, *(rival.name for rival in RIVALS), *_within_reach(app)[len(RIVALS) :]]


def _open_courts(app: App) -> Sequence[str]:
    return [*PLAIN_COURTS, *list(HOME_COURTS)[: saves.rungs_climbed(app.saves)]]


RUNG = Choice("rival", "Rival", _within_reach)
OPPONENT = Choice("rival", "Against", _opponents, RIVALS[1].name)
WINNING_SCORE = Choice("score", "First to", ("3", "5", "7", "11", "15", "21"), "7")
SPEED = Choice("speed", "Ball speed", tuple(TEMPOS), "Normal")
COURT = Choice("court", "Court", _open_courts, every=tuple(HOME_COURTS))
HELP = Choice("help", "Help", (OFF, ON))
DRILL = Choice("drill", "Drill", tuple(words.DRILLS.values()))


class Bout(NamedTuple):
    """All that a match is, but for its seed."""

    tuning: Tuning
    court: str
    cast: Sequence[Contestant]
    host: Rival | None
    """Whose home court it is, if its rule is in force."""


def bout(setup: Setup) -> Bout:
    picks, link, opponent = setup.picks, setup.mode.link, rung(setup)
    if link == DAILY:
        tuning = day(Daily.of(setup).day).tuning
        opponent = next(at for at in RUNGS if at.rival.rule is tuning.rule)
        return Bout(tuning, opponent.rival.court, _cast(setup, opponent), opponent.rival)
    if link == DRILLS:
        pupil = as_person(setup.names[LEFT], LEFT)
        return Bout(drill(shot(setup)), teacher(shot(setup)).rival.court, [pupil], None)
    tuning = Tuning(
        winning_score=int(picks.get(WINNING_SCORE.key, 1)),
        tempo=TEMPOS[picks[SPEED.key]],
        solo=link == SOLO,
        party=link == PARTY,
        help_size=HELP_SIZE if picks.get(HELP.key) == ON else 1.0,
    )
    host = HOME_COURTS.get(picks.get(COURT.key, ""))
    if link == LADDER and opponent:
        host, tuning = opponent.rival, replace(tuning, strength=opponent.strength)
    court = host.court if host else picks[COURT.key]
    cast = _cast(setup, opponent)[: tuning.seats]
    return Bout(replace(tuning, rule=host.rule if host else None), court, cast, host)


def rung(setup: Setup) -> Rung | None:
    return next((rung for rung in RUNGS if rung.name == setup.picks.get(RUNG.key)), None)


def shot(setup: Setup) -> Shot:
    return next(shot for shot, name in words.DRILLS.items() if name == setup.picks[DRILL.key])


def teacher(drilled: Shot) -> Rung:
    """The first rung that calls for a shot."""
    return next(rung for rung in RUNGS if rung.rival.drill is drilled)


def _cast(setup: Setup, opponent: Rung | None) -> list[Contestant]:
    first = as_person(setup.names[LEFT], LEFT)
    if opponent:
        return [first, as_bot(opponent)]
    name = setup.names[RIGHT]
    return [
        first,
        as_person(f"{name} II" if name.casefold() == first.name.casefold() else name, RIGHT),
    ]
