"""Pong in the benchmark: its busiest scene, a pure-Python workload, and the bots' balance."""

import zlib
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from games.pong import GAME, options
from games.pong.players.bot import Bot, Style
from games.pong.players.ladder import RIVALS
from games.pong.rules import step as rules
from games.pong.rules.events import Hit
from games.pong.rules.state import LEFT, RIGHT, State, Tuning
from games.pong.scene import PongMatch
from games.shell.app import App
from games.shell.game import Setup
from games.shell.scene import Scene
from games.shell.steps import STEP, STEP_RATE

NEWCOMER = Style(reaction=0.4, error=42, wall_error=30, spin_error=30, recentres=False)
"""A model of someone's first match: slow to react, poor at rebounds, no aim and no smash."""
GOOD_PLAYER = Style(
    reaction=0.23,
    error=19,
    wall_error=12,
    spin_error=12,
    daring=0.35,
    aims_away=True,
    curves=0.25,
    smashes=0.4,
    timing=0.04,
)
MOST_STEPS = 30 * 60 * STEP_RATE
"""A match that lasts longer counts as one that never ends."""


class Series(NamedTuple):
    matches: int
    left_wins: int
    unfinished: int
    hits_per_point: float
    mean_seconds: float
    longest_seconds: float


def play(left: Style, right: Style, seed: int, tuning: Tuning) -> tuple[State, int]:
    """The end of one match between bots, and the number of hits in it."""
    state = rules.start(tuning, 3 * seed)
    first, second = Bot(LEFT, left, 3 * seed + 1), Bot(RIGHT, right, 3 * seed + 2)
    hits = 0
    while state.winner is None and state.steps < MOST_STEPS:
        for event in rules.step(state, (first(state), second(state))):
            hits += isinstance(event, Hit)
    return state, hits


def series(left: Style, right: Style, count: int, *, party: bool = False) -> Series:
    matches = [play(left, right, seed, Tuning(party=party)) for seed in range(count)]
    seconds = [state.steps * STEP for state, _ in matches]
    return Series(
        count,
        sum(state.winner == LEFT for state, _ in matches),
        sum(state.winner is None for state, _ in matches),
        sum(hits for _, hits in matches) / sum(sum(state.scores) for state, _ in matches),
        sum(seconds) / count,
        max(seconds),
    )


def balance(count: int) -> Iterator[str]:
    yield "| Left | Right | Matches | Left wins | Hits a point | Mean | Longest | Unfinished |"
    yield "|---|---|--:|--:|--:|--:|--:|--:|"
    for lower, upper in pairwise(RIVALS):
        yield _row(upper.name, lower.name, series(upper.style, lower.style, count))
    # At 500 matches, chance alone takes one fair pairing in forty outside 45 to 55%.
    for rival in RIVALS:
        yield _row(rival.name, rival.name, series(rival.style, rival.style, 2 * count))
    middle, top = RIVALS[len(RIVALS) // 2], RIVALS[-1]
    party = series(middle.style, middle.style, 2 * count, party=True)
    yield _row(f"{middle.name}, party mode", middle.name, party)
    yield _row("Newcomer model", RIVALS[0].name, series(NEWCOMER, RIVALS[0].style, count))
    yield _row("Good player model", top.name, series(GOOD_PLAYER, top.style, count))


def busiest(app: App) -> Scene:
    """An endless party between two champions, with the court kept full of power-ups."""
    mode = next(mode for mode in GAME.modes() if mode.link == options.PARTY)
    picks = {"rival": RIVALS[-1].name, "score": str(10**9), "speed": "Normal", "court": "Lagoon"}
    app.random.seed(1)
    bots = [Bot(side, RIVALS[-1].style, side) for side in (LEFT, RIGHT)]
    scene = PongMatch(app, Setup(GAME, mode, picks, ("Player 1", "Player 2")), bots)
    scene.state.tuning = replace(scene.state.tuning, pickup_steps=10)
    scene.state.wait = 1
    return scene


def think() -> str:
    """A plain match and a party match. `repr` shows every bit of every float in their ends."""
    ends = [play(GOOD_PLAYER, RIVALS[-1].style, 1, Tuning(party=party)) for party in (False, True)]
    return f"{zlib.crc32(repr(ends).encode()):08x}"


def _row(left: str, right: str, result: Series) -> str:
    return (
        f"| {left} | {right} | {result.matches} | {result.left_wins / result.matches:.1%} "
        f"| {result.hits_per_point:.1f} | {result.mean_seconds:.0f} s "
        f"| {result.longest_seconds:.0f} s | {result.unfinished} |"
    )
