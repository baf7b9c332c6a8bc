"""What Chase keeps between visits. docs/chase.md lists the keys."""

from typing import Any

from games.shell.saves import Saves

STARS, COAT, HAT = "chase.stars", "choice.chase.coat", "choice.chase.hat"
TIME = "chase.time."
"""A heist's key follows. Lower is better."""

_EMPTY: dict[str, Any] = {}


def survival_key(room: str) -> str:
    return f"chase.survival.{room.lower()}"


def wins_key(mode: str, bot: str) -> str:
    return f"chase.wins.{mode}.{bot.lower()}"


def stars(saves: Saves) -> dict[str, int]:
    """The most that one run has earned, for each heist that has been won."""
    saved = saves.get(STARS, _EMPTY)
    return {key: min(count, 3) for key, count in saved.items() if type(count) is int and count > 0}


def record_stars(saves: Saves, key: str, count: int) -> None:
    def better(saved: dict[str, Any]) -> dict[str, Any]:
        before = saved.get(key)
        return saved | {key: max(count, before) if type(before) is int else count}

    saves.update(STARS, _EMPTY, better)
