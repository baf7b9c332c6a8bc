"""Feeds damaged text to each parser of the games, which must give a value or a clear refusal."""

import random
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from time import thread_time
from typing import NamedTuple

from games.chase.rules import heist_maps, maps, sheets
from games.shell import challenges, transfer
from games.shell.game import Challenge, LinkError, Score
from games.shell.links import resolve
from games.shell.saves import Saves
from games.shell.settings import Settings
from tools.headless import GAMES, MemoryHost

BOARD = "space/board/133r6405k9x53"
SAVE = '{"version":1,"values":{"settings.music":3,"settings.speed":75,"settings.name.0":"Zoe"}}'
ODD_LETTERS = '\0\t\r\n %#/:.,-{}[]"\\0123456789\ufeff\u200b\u00b2\u0663\u0130\ud800\U0001f600'


class Parser(NamedTuple):
    name: str
    read: Callable[[str], object]
    samples: list[str]
    refusal: tuple[type[Exception], ...] = ()


def parsers() -> list[Parser]:
    games = [import_module(package).GAME for package in GAMES]
    links = [f"{game.name}/{mode.link}" for game in games for mode in game.modes()]
    rooms = sorted(Path(maps.__file__).parent.with_name("rooms").glob("*.txt"))
    heists = [Path(path).read_text() for path in sheets.files_in("heists")]

    def link(text: str) -> object:
        return resolve(text, games)

    def save(text: str) -> object:
        saves = Saves(MemoryHost(storage={"save": text}), lambda notice: None)
        settings = Settings(saves, prefers_calm=False)
        return settings.volume("music"), settings.speed, settings.name(0)

    sent = Challenge("pong/solo", {}, 7, Score("Zoë", 12, 100), None, bytes(range(90)))
    code = transfer.export(Saves(MemoryHost(storage={"save": SAVE}), print))
    return [
        Parser("Links", link, [*links, "space/daily/2027-01-02"], (LinkError,)),
        Parser("Board codes", link, [BOARD], (LinkError,)),
        Parser("Challenges", link, [challenges.encode(sent)], (LinkError,)),
        Parser("Progress codes", transfer.read, [code, SAVE], (LinkError,)),
        Parser("Saves", save, [SAVE]),
        Parser("Room maps", maps.parse, [room.read_text() for room in rooms], (sheets.MapError,)),
        Parser("Heists", heist_maps.parse, heists, (sheets.MapError,)),
    ]


def damage(text: str, chance: random.Random) -> str:
    """A few spans are dropped, replaced or repeated."""
    letters = text + ODD_LETTERS
    for _ in range(chance.choice((1, 1, 2, 5))):
        start = chance.randrange(len(text) + 1)
        end = start + chance.choice((0, 1, 1, 1, 4, 50))
        repeated = text[start:end] * chance.choice((2, 300))
        text = text[:start] + chance.choice(("", chance.choice(letters), repeated)) + text[end:]
    return text


def fuzz(count: int, seed: int) -> Iterator[str]:
    """Raises whatever a parser raises that is not its refusal."""
    chance = random.Random(seed)
    for name, read, samples, refusal in parsers():
        refused, slowest = 0, 0.0
        for _ in range(count):
            text, began = damage(chance.choice(samples), chance), thread_time()
            try:
                read(text)
            except refusal:
                refused += 1
            slowest = max(slowest, thread_time() - began)
        yield f"{name}: {count:,} inputs, {refused:,} refused, slowest {slowest * 1000:.1f} ms"
