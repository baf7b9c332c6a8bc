"""The campaign's heists, in the order of their files. Each is read when it is first wanted."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING

from games.chase.rules.sheets import files_in, load

if TYPE_CHECKING:
    from games.chase.rules.heist import Heist

OPEN_AHEAD = 2
"""Heists not yet won that are open at once, so that one hard heist never bars the way."""


@cache
def _paths() -> dict[str, str]:
    """By key: the file's name without its number, so that saves and links outlive a reordering."""
    paths: dict[str, str] = {}
    for path in files_in("heists"):
        name = path.rpartition("/")[2].lower().removesuffix(".txt")
        key = "-".join(name.lstrip("0123456789-").split()) or name
        if paths.setdefault(key, path) != path:
            raise ValueError(f"{path} needs a name of its own: {paths[key]} is also '{key}'")
    return paths


def order() -> list[str]:
    return list(_paths())


@cache
def heist(key: str) -> "Heist":
    from games.chase.rules.heist_maps import parse

    return load(_paths()[key], parse)


def title(key: str) -> str:
    return f"{order().index(key) + 1}. {heist(key).room.name}"


def total(stars: Mapping[str, int]) -> int:
    return sum(stars.get(key, 0) for key in order())


def is_open(key: str, stars: Mapping[str, int]) -> bool:
    earlier = order()[: order().index(key)]
    return key in stars or sum(other not in stars for other in earlier) < OPEN_AHEAD


def next_key(stars: Mapping[str, int]) -> str | None:
    """The first that has not been won, or else the first that is short of a star."""
    short = [key for key in order() if stars.get(key, 0) < 3]
    return min(short, key=lambda key: key in stars, default=None)
