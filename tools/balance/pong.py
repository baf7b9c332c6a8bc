"""Pong in the benchmark: its busiest scene, a pure-Python workload, and the bots' balance."""

import zlib
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from games.pong import GAME, options
from games.pong.players.bot import Bot, Style
from games.pong.players.ladder import RIVALS, RUNGS, Rung
from games.pong.rules import step as rules
from games.pong.rules.events import Hit
from games.pong.rules.state import LEFT, RIGHT, State
from games.pong.rules.tuning import Rule, Tuning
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


def series(left: Style, right: Style, count: int, tuning: Tuning) -> Series:
    matches = [play(left, right, seed, tuning) for seed in range(count)]
    seconds = [state.steps * STEP for state, _ in matches]
    return Series(
        count,
        sum(state.winner == LEFT for state, _ in matches),
        sum(state.winner is None for state, _ in matches),
        sum(hits for _, hits in matches) / sum(sum(state.scores) for state, _ in matches),
        sum(seconds) / count,
        max(seconds),
    )


def visit(style: Style, rung: Rung, count: int) -> Series:
    """Matches on a rung's own court."""
    return series(style, rung.style, count, Tuning(rule=rung.rival.rule, strength=rung.strength))


def balance(count: int) -> Iterator[str]:
    yield "| Left | Right | Matches | Left wins | Hits a point | Mean | Longest | Unfinished |"
    yield "|---|---|--:|--:|--:|--:|--:|--:|"
    for rung in RUNGS[: len(RIVALS) + 1]:
        yield _row("Newcomer model", rung.name, visit(NEWCOMER, rung, count))
    for rung in RUNGS[len(RIVALS) - 1 :]:
        yield _row("Good player model", rung.name, visit(GOOD_PLAYER, rung, count))


def busiest(app: App) -> Scene:
    """An endless party between two champions, with the court kept full of power-ups."""
    mode = next(mode for mode in GAME.modes() if mode.link == options.PARTY)
    picks = {"rival": RUNGS[-1].name, "score": str(10**9), "speed": "Normal", "court": "Lagoon"}
    app.random.seed(1)
    scene = PongMatch(app, Setup(GAME, mode, picks, ("Player 1", "Player 2")))
    scene.simulation.controllers = [Bot(side, RUNGS[-1].style, side) for side in (LEFT, RIGHT)]
    scene.state.tuning = replace(scene.state.tuning, pickup_steps=10)
    scene.state.wait = 1
    return scene


def think() -> str:
    """A plain match, and a party in a whirlpool. `repr` shows every bit of their ends."""
    tunings = Tuning(), Tuning(party=True, rule=Rule.WHIRLPOOL)
    ends = [play(GOOD_PLAYER, RUNGS[-1].style, 1, tuning) for tuning in tunings]
    return f"{zlib.crc32(repr(ends).encode()):08x}"


def _row(left: str, right: str, result: Series) -> str:
    return (
        f"| {left} | {right} | {result.matches} | {result.left_wins / result.matches:.1%} "
        f"| {result.hits_per_point:.1f} | {result.mean_seconds:.0f} s "
        f"| {result.longest_seconds:.0f} s | {result.unfinished} |"
    )
