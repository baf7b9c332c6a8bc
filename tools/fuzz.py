"""Feeds damaged input to all that the games read, which must work or give a clear refusal.

A checksum stops nearly all damage, so codes are also damaged first and sealed afterwards, and
what is accepted is then played.
"""

import json
import random
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from time import thread_time
from typing import Any, NamedTuple

from games.chase.players.bot import LEVELS, Bot
from games.chase.rules import heist_maps, maps, sheets, state, step
from games.shell import challenges, daily, transfer
from games.shell.game import Challenge, Choice, LinkError, Score
from games.shell.links import resolve
from games.shell.saves import Saves, to_document
from games.space.boards import codes
from games.space.boards.campaign import CAMPAIGN
from games.space.rules.tiles import TILES
from tools.balance import chase_heists
from tools.headless import WINDOWS, MemoryHost, Player, open_display, saved

BOARD = "space/board/133r6405k9x53"
ODD_LETTERS = '\0\t\r\n %#/:.,-{}[]"\\0123456789\ufeff\u200b\u00b2\u0663\u0130\ud800\U0001f600'
ODD_VALUES = json.loads(
    r"""[null, true, 0, -1, 3, 0.5, -1e300, 1e300, 99999999999999999999999999999999999999999,
    "", "x", "\u0000{}", "u r", [], [[]], [1, "x"], {}, {"x": {}}]"""
)
FLOWN = {"score": 9, "par": 7, "undos": 1, "hinted": True}
FLIGHT = {"turns": "r d", "undone": "r", "undos": 1, "hinted": False}
TODAY = str(daily.today())
SLOWED = {TODAY: {"score": 9, "speed": 50, "on_time": True}}
SAVE = {
    "settings.music": 3, "settings.speed": 75, "settings.name.0": "Zoë", "keys.one.up": 12,
    "chase.stars": {"first-fish": 3}, "chase.time.over-the-hedge@75": 9.5, "chase.daily": SLOWED,
    "chase.survival.lounge@75": 16.5, "chase.wins.heist.sleepy": 2, "choice.chase.hat": "Chef",
    "pong.ladder": 2, "pong.feat.pip.1": 1, "pong.losses.ziggy": 2, "pong.drill.aim": 5,
    "pong.rally.normal@75": 8, "pong.wins.zoë\tplayer 2": 3, "pong.daily": SLOWED,
    "space.campaign": {CAMPAIGN.levels[0].name: FLOWN}, "space.level": CAMPAIGN.levels[1].name,
    "space.daily": {TODAY: FLOWN | {"on_time": True}}, "space.opened": [TODAY],
    "space.flights": {f"campaign/{codes.encode(CAMPAIGN.levels[1].board)}": FLIGHT},
    "space.free.easy": 5, "space.free.easy.left": 4, "space.classic.best": 38,
    "space.draft": "S.#\n...\n..B", "space.shelf": ["S..\n.o.\n..B"],
}  # fmt: skip
"""One value of each kind."""
PLAYED_STEPS = 120


class Trial(NamedTuple):
    name: str
    make: Callable[[random.Random], Any]
    take: Callable[[Any], object]
    refusal: tuple[type[Exception], ...] = (LinkError,)
    cost: int = 1
    """It gets this many times fewer inputs."""


def trials() -> list[Trial]:
    open_display()
    games = Player().games
    link = partial(resolve, games=games)
    boards = [BOARD, *(codes.link_to(level.board) for level in CAMPAIGN.levels)]
    rooms, heists = (
        [Path(path).read_text() for path in sheets.files_in(kind)] for kind in ("rooms", "heists")
    )
    sent = Challenge("pong/solo", {}, 7, Score("Zoë", 12, 100), None, bytes(range(90)))
    code = transfer.export(Saves(MemoryHost(storage=saved(SAVE)), print))

    def damaged(*samples: str) -> Callable[[random.Random], str]:
        return lambda chance: damage(chance.choice(samples), chance)

    def forged(chance: random.Random) -> str:
        game, mode = chance.choice([(g, m) for g in games for m in g.modes() if m.scoring])
        choices = (option for option in mode.options if isinstance(option, Choice))
        picks = {choice.key: choice.default for choice in choices if choice.default}
        fields = distort([picks, 7, [*sent.score], None], chance, 0.1)
        ghost = chance.randbytes(chance.randrange(900))
        return challenges.encode(Challenge._make((f"{game.name}/{mode.link}", *fields, ghost)))

    return [
        Trial("Links", damaged(*all_links(), "space/daily/2027-01-02"), link),
        Trial("Board codes", damaged(*boards), link),
        Trial("Challenges", damaged(challenges.encode(sent)), link),
        Trial("Progress codes", damaged(code, to_document(SAVE)), transfer.read),
        Trial("Saves", damaged(to_document(SAVE)), _load, ()),
        Trial("Rooms, played", damaged(*rooms), _play_room, (sheets.MapError,), 10),
        Trial("Heists, played", damaged(*heists), _play_heist, (sheets.MapError,), 10),
        Trial("Sealed board codes, played", _redrawn, _play_link, cost=100),
        Trial("Sealed challenges, played", forged, _play_link, cost=100),
        Trial("Saves of odd values, played", partial(distort, SAVE), _play_save, (), 2500),
    ]


def all_links() -> list[str]:
    return [f"{game.name}/{mode.link}" for game in Player().games for mode in game.modes()]


def damage(text: str, chance: random.Random) -> str:
    """A few spans are dropped, replaced or repeated."""
    letters = text + ODD_LETTERS
    for _ in range(chance.choice((1, 1, 2, 5))):
        start = chance.randrange(len(text) + 1)
        end = start + chance.choice((0, 1, 1, 1, 4, 50))
        repeated = text[start:end] * chance.choice((2, 300))
        text = text[:start] + chance.choice(("", chance.choice(letters), repeated)) + text[end:]
    return text


def distort(value: Any, chance: random.Random, part: float = 0.3) -> Any:
    """With this part of what it holds, at any depth, replaced by odd values."""

    def odd(item: Any) -> Any:
        return chance.choice(ODD_VALUES) if chance.random() < part else distort(item, chance, part)

    if isinstance(value, dict):
        return {key: odd(item) for key, item in value.items()}
    return [*map(odd, value)] if isinstance(value, list) else value


def fuzz(count: int, seed: int) -> Iterator[str]:
    """Raises whatever a reader raises that is not its refusal."""
    chance = random.Random(seed)
    for name, make, take, refusal, cost in trials():
        inputs, refused, slowest = count // cost, 0, 0.0
        for _ in range(inputs):
            given, began = make(chance), thread_time()
            try:
                take(given)
            except refusal:
                refused += 1
            except Exception as error:
                error.add_note(f"{name}: {given!a}")
                raise
            slowest = max(slowest, thread_time() - began)
        yield f"{name}: {inputs:,} inputs, {refused:,} refused, slowest {slowest * 1000:.1f} ms"


def _redrawn(chance: random.Random) -> str:
    board = chance.choice(CAMPAIGN.levels).board
    cells = chance.sample(range(len(board.tiles)), 3)
    return codes.link_to(board.changed({cell: chance.choice(sorted(TILES)) for cell in cells}))


def _load(text: str) -> None:
    Saves(MemoryHost(storage={"save": text}), lambda notice: None)


def _play_room(text: str) -> None:
    match = step.new_match(state.Terms((maps.parse(text),)), 1)
    match.phase, bots = state.Phase.PLAY, [Bot(seat, LEVELS[-1], 1) for seat in (0, 1)]
    for _ in range(PLAYED_STEPS):
        step.step(match, [bot(match) for bot in bots])


def _play_heist(text: str) -> None:
    chase_heists.replay(heist_maps.parse(text), "dDeCswAqzDdd")


def _play_link(link: str) -> None:
    player = Player(link, window=WINDOWS["small upright"])
    if not player.host.link():
        raise LinkError(player.status)
    _play(player)


def _play(player: Player) -> None:
    for key in ("RETURN", "RETURN", "RIGHT", "DOWN", "A", "Z", "H", "X", "P"):
        player.look()
        player.press(key)
        player.wait(PLAYED_STEPS // 10)


def _play_save(values: dict[str, Any]) -> None:
    """It is merged with a sound save both ways round, and then every mode is opened on it."""
    for ours, theirs in ((SAVE, values), (values, SAVE)):
        transfer.bring_in(Player(storage=saved(ours)).app, theirs)
    player = Player(storage=saved(values), window=WINDOWS["small sideways"])
    for link in ("today", *all_links()):
        player.host.address_bar = link
        player.wait()
        _play(player)
    for link, door in (("space", "Star map"), ("space/daily", "Calendar"), ("", "Settings")):
        player.app.go(link)
        player.wait()
        player.choose(door)
        player.look()
