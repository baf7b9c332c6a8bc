"""What Pong saves. The keys and their shapes must stay readable in every later release."""

from games.pong.players.ladder import RIVALS, RUNGS, Rung
from games.pong.rules.tuning import Rule
from games.pong.view.cast import Contestant
from games.shell.saves import Saves

LADDER_KEY = "pong.ladder"
MEDALS = 3 * len(RUNGS)


def rungs_climbed(saves: Saves) -> int:
    return min(max(saves.get(LADDER_KEY, 0), 0), len(RUNGS))


def next_rung(saves: Saves) -> Rung | None:
    """The first that is unbeaten, or after that the first with a medal still to win."""
    left = (*RUNGS[rungs_climbed(saves) :], *(at for at in RUNGS if not all(medals(saves, at))))
    return left[0] if left else None


def climb(saves: Saves, rung: Rung) -> None:
    saves.record(LADDER_KEY, rung.number + 1)
    if losses(saves, rung):
        saves.put(_losses_key(rung), 0)


def losses(saves: Saves, rung: Rung) -> int:
    """In a row."""
    return saves.get(_losses_key(rung), 0)


def count_loss(saves: Saves, rung: Rung) -> None:
    _count(saves, _losses_key(rung))


def medals(saves: Saves, rung: Rung) -> list[bool]:
    """For the win, and for each feat."""
    feats = (saves.get(_feat_key(rung, feat), 0) > 0 for feat in range(len(rung.feats)))
    return [rung.number < rungs_climbed(saves), *feats]


def medal_count(saves: Saves) -> int:
    return sum(sum(medals(saves, rung)) for rung in RUNGS)


def award(saves: Saves, rung: Rung, feat: int) -> None:
    saves.record(_feat_key(rung, feat), 1)


def drill_key(name: str) -> str:
    return f"pong.drill.{name.lower()}"


def best_drill(saves: Saves, name: str) -> int | None:
    """None until it has been tried."""
    best = saves.get(drill_key(name), -1)
    return None if best < 0 else best


def rally_key(speed: str, rule: Rule | None) -> str:
    return f"pong.rally.{speed.lower()}" + (f".{rule.value}" if rule else "")


def best_rally(saves: Saves, key: str) -> int:
    return max(saves.get(key, 0), 0)


def tally(saves: Saves, left: Contestant, right: Contestant) -> tuple[int, int]:
    """Matches that each has won against the other, from whichever side of the court."""
    wins, defeats = (saves.get(_wins_key(*pair), 0) for pair in ((left, right), (right, left)))
    return max(wins, 0), max(defeats, 0)


def count_win(saves: Saves, winner: Contestant, loser: Contestant) -> None:
    _count(saves, _wins_key(winner, loser))


def _count(saves: Saves, key: str) -> None:
    saves.update(key, 0, lambda count: max(count, 0) + 1)


def _losses_key(rung: Rung) -> str:
    return f"pong.losses.{rung.name.lower()}"


def _feat_key(rung: Rung, feat: int) -> str:
    return f"pong.feat.{rung.name.lower()}.{feat + 1}"


def _wins_key(winner: Contestant, loser: Contestant) -> str:
    """A name can hold any printable character, but never a tab or a line end."""
    return f"pong.wins.{_known_as(winner)}\t{_known_as(loser)}"


def _known_as(contestant: Contestant) -> str:
    name = contestant.name.casefold()
    namesake = not contestant.rung and any(name == rival.name.casefold() for rival in RIVALS)
    return f"{name}\nperson" if namesake else name
