"""Chase for the benchmark: its busiest scene, a thinking workload and the balance run."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from games.chase import GAME
from games.chase.match import ChaseMatch
from games.chase.person import run_towards
from games.chase.players.bot import LEVELS, Bot
from games.chase.players.tactics import Skill
from games.chase.rules.maps import rooms
from games.chase.rules.room import CELL, HEIGHT, SOFA, TABLE, Point, Room, distance, unit
from games.chase.rules.routes import routes_in
from games.chase.rules.state import Ending, Intent, Phase, State, Terms
from games.chase.rules.step import new_match, step
from games.chase.rules.tuning import CAT, DOG, TUNING
from games.shell.app import App
from games.shell.game import Setup
from games.shell.scene import Scene
from tools.balance import chase_heists

Controller = Callable[[State], Intent]

TOP_BOT = LEVELS[-1]
NO_WAITING = replace(TUNING, ready_time=0, cheer_time=0)
ENDLESS = replace(NO_WAITING, rounds_to_win=0, pickup_wait=1.0)
PAIRINGS = (*((skill, skill) for skill in LEVELS), *((high, low) for low, high in pairwise(LEVELS)))


def busiest(app: App) -> Scene:
    """Two top bots among the hall's moving rugs, with a power-up always about."""
    picks = {"rival": f"{TOP_BOT.name} bot", "room": "Hall"}
    scene = ChaseMatch(app, Setup(GAME, GAME.modes()[0], picks, ("Bot", "Bot")))
    simulation = scene.simulation
    simulation.state = new_match(replace(simulation.state.terms, tuning=ENDLESS), seed=1)
    simulation.controllers = [Bot(seat, TOP_BOT, seed=1) for seat in (0, 1)]
    return scene


def think() -> str:
    """A short match through two or three rooms. The digest covers every bit of the last state."""
    terms = Terms(rooms()[2:], tuning=replace(NO_WAITING, rounds_to_win=2))
    state = play(terms, [Bot(seat, TOP_BOT, 1) for seat in (0, 1)], 1)
    exact = repr((state.animals, state.treats, state.played, state.draws, state.wins))
    return f"{zlib.crc32(exact.encode()):08x}"


def play(
    terms: Terms, seats: Sequence[Controller], seed: int, tally: list[bool] | None = None
) -> State:
    """A match to its end. `tally` gets, for each round, whether the thief won it."""
    state = new_match(terms, seed)
    while state.phase is not Phase.OVER:
        playing = state.phase is Phase.PLAY
        step(state, [seat(state) for seat in seats])
        if playing and state.ending is not None and tally is not None:
            tally.append(state.ending is Ending.STOLEN)
    return state


class Shares(NamedTuple):
    thief_rounds: float
    """The share of rounds that went to whichever bot was stealing."""
    first_matches: float
    """The share of matches that the first bot won."""


def contest(room: Room, thief: int, skills: tuple[Skill, Skill], seeds: range) -> Shares:
    """A match for each seed. The bots take turns to start as the cat."""
    rounds: list[bool] = []
    won = 0
    for seed in seeds:
        seats = [Bot(seat, skill, seed) for seat, skill in enumerate(skills)]
        terms = Terms((room,), first_cat=seed % 2, tuning=NO_WAITING, thief=thief)
        first, second = play(terms, seats, seed, rounds).wins
        won += first > second
    return Shares(sum(rounds) / len(rounds), won / len(seeds))


def point_at_the_cat() -> Controller:
    return lambda state: Intent(*run_towards(state.hunter, (state.thief.x, state.thief.y)))


def guard_one_fish() -> Controller:
    """It finds its way to a fish, sits on it, and lunges at a cat that comes near."""

    def control(state: State) -> Intent:
        dog, cat = state.hunter, state.thief
        if distance(dog.x, dog.y, cat.x, cat.y) < 3 * CELL:
            return Intent(*unit(cat.x - dog.x, cat.y - dog.y), act=True)
        routes = routes_in(state.room, flaps=False)
        way = routes.waypoint(dog.x, dog.y, state.treats[0], dog.build.radius)
        return Intent(*run_towards(dog, way))

    return control


def circle_one_sofa() -> Controller:
    """It runs laps of the low furniture nearest the middle, and leaps when the dog is on it."""
    corner = 0

    def control(state: State) -> Intent:
        nonlocal corner
        cat, dog, lap = state.thief, state.hunter, _lap(state.room)
        if distance(cat.x, cat.y, *lap[corner % 4]) < CELL / 4:
            corner += 1
        x, y = routes_in(state.room, flaps=False).waypoint(
            cat.x, cat.y, lap[corner % 4], cat.build.radius
        )
        return Intent(*unit(x - cat.x, y - cat.y), distance(cat.x, cat.y, dog.x, dog.y) < 2 * CELL)

    return control


@cache
def _lap(room: Room) -> list[Point]:
    low = [piece for piece in room.pieces if piece.sign in SOFA + TABLE]
    sofa = min(low, key=lambda piece: abs(piece.centre[1] - HEIGHT / 2))
    left, right = sofa.left - CELL / 2, sofa.right + CELL / 2
    top, bottom = sofa.top - CELL / 2, sofa.bottom + CELL / 2
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


DULL = {
    "Hold the pointer on the cat": (DOG, point_at_the_cat),
    "Guard one fish": (DOG, guard_one_fish),
    "Circle one sofa": (CAT, circle_one_sofa),
}


def dull_share(room: Room, strategy: str, seeds: range) -> float:
    """The share of rounds that a dull strategy wins against the top bot."""
    kind, make = DULL[strategy]
    one_round = Terms((room,), first_cat=kind, tuning=replace(NO_WAITING, rounds_to_win=1))
    won = sum(play(one_round, [make(), Bot(1, TOP_BOT, seed)], seed).wins[0] for seed in seeds)
    return won / len(seeds)


def balance(count: int) -> Iterator[str]:
    """`count` matches in each room and mode, shared equally among the pairings of bots."""
    seeds = range(-(-count // len(PAIRINGS)))
    yield _row(f"{len(seeds)} games a cell", *(room.name for room in rooms()))
    yield _row("---", *("---:" for _ in rooms()))
    for mode, thief in (("Heist", CAT), ("Revenge", DOG)):
        for first, second in PAIRINGS:
            shares = [contest(room, thief, (first, second), seeds) for room in rooms()]
            if first is second:
                label = f"two {first.name} bots, rounds won by the thief"
                values = [share.thief_rounds for share in shares]
            else:
                label = f"matches that {first.name} wins against {second.name}"
                values = [share.first_matches for share in shares]
            yield _row(f"{mode}: {label}", *(f"{value:.0%}" for value in values))
    for strategy in DULL:
        wins = (f"{dull_share(room, strategy, seeds):.0%}" for room in rooms())
        yield _row(f"{strategy}: rounds won against {TOP_BOT.name}", *wins)
    yield ""
    yield from chase_heists.table(len(seeds))


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"
