"""What Pong saves. The keys and their shapes must stay readable in every later release."""

from games.pong.players.ladder import RIVALS
from games.shell.saves import Saves

LADDER_KEY = "pong.ladder"


def rungs_climbed(saves: Saves) -> int:
    return min(max(saves.get(LADDER_KEY, 0), 0), len(RIVALS))


def climb(saves: Saves, rungs: int) -> None:
    saves.record(LADDER_KEY, rungs)


def best_rally(saves: Saves, speed: str) -> int:
    return max(saves.get(_rally_key(speed), 0), 0)


def record_rally(saves: Saves, speed: str, hits: int) -> None:
    saves.record(_rally_key(speed), hits)


def tally(saves: Saves, left: str, right: str) -> tuple[int, int]:
    """Matches that each has won against the other, from whichever side of the court."""
    return max(saves.get(_wins_key(left, right), 0), 0), max(
        saves.get(_wins_key(right, left), 0), 0
    )


def count_win(saves: Saves, winner: str, loser: str) -> None:
    saves.update(_wins_key(winner, loser), 0, lambda wins: max(wins, 0) + 1)


def _rally_key(speed: str) -> str:
    return f"pong.rally.{speed.lower()}"


def _wins_key(winner: str, loser: str) -> str:
    """A name can hold any printable character, but never a tab."""
    return f"pong.wins.{winner.casefold()}\t{loser.casefold()}"
