"""The campaign's heists, in the order of their files. Each is read when it is first wanted."""

from functools import cache

from games.chase.rules import heist_maps
from games.chase.rules.heist import Heist
from games.chase.rules.sheets import files_in, load


@cache
def _paths() -> dict[str, str]:
    """By key: the file's name without its number, so that saves and links outlive a reordering."""
    paths = files_in("heists")
    names = [path.rpartition("/")[2].lower().removesuffix(".txt") for path in paths]
    return {name.lstrip("0123456789-"): path for name, path in zip(names, paths, strict=True)}


def keys() -> list[str]:
    return list(_paths())


@cache
def heist(key: str) -> Heist:
    return load(_paths()[key], heist_maps.parse)
