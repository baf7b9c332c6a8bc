"""The start card's options, and the match that a set of picks comes to."""

from collections.abc import Sequence

from games.pong import saves as records
from games.pong.players.ladder import RIVALS, Rival
from games.pong.rules.state import LEFT, RIGHT, Tuning
from games.pong.view.art.courts import COURTS
from games.pong.view.art.courts.court import Court
from games.pong.view.cast import Contestant, as_bot, as_person
from games.shell.app import App
from games.shell.game import Choice, Setup

LADDER, VERSUS, PARTY, SOLO = "ladder", "versus", "party", "solo"
"""The modes' links."""
TEMPOS = {"Relaxed": 0.8, "Normal": 1.0, "Fast": 1.2}
FRIEND = "A friend"
HOME = "The rival's own"


def _within_reach(app: App) -> Sequence[str]:
    return [rival.name for rival in RIVALS[: records.rungs_climbed(app.saves) + 1]]


RUNG = Choice("rival", "Rival", _within_reach)
OPPONENT = Choice("rival", "Against", (FRIEND, *(rival.name for rival in RIVALS)), RIVALS[1].name)
WINNING_SCORE = Choice("score", "Winning score", ("3", "5", "7", "11", "15", "21"), "7")
SPEED = Choice("speed", "Ball speed", tuple(TEMPOS), "Normal")
COURT = Choice("court", "Court", tuple(COURTS))
HOME_COURT = COURT._replace(values=(HOME, *COURTS))


def rival(setup: Setup) -> Rival | None:
    return next((rival for rival in RIVALS if rival.name == setup.picks.get(RUNG.key)), None)


def tuning(setup: Setup) -> Tuning:
    return Tuning(
        winning_score=int(setup.picks.get(WINNING_SCORE.key, 1)),
        tempo=TEMPOS[setup.picks[SPEED.key]],
        solo=setup.mode.link == SOLO,
        party=setup.mode.link == PARTY,
    )


def court(setup: Setup) -> Court:
    name, host = setup.picks[COURT.key], rival(setup)
    return COURTS[host.court if host and name == HOME else name]


def cast(setup: Setup) -> list[Contestant]:
    first = as_person(setup.names[LEFT], LEFT)
    if setup.mode.link == SOLO:
        return [first]
    opponent = rival(setup)
    second = as_bot(opponent) if opponent else as_person(setup.names[RIGHT], RIGHT)
    if second.name.casefold() == first.name.casefold():
        second = second._replace(name=f"{second.name} II")
    return [first, second]
