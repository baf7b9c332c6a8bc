"""Mazes: a draft is nudged until bombing and flying round are a close call.

The early daily boards come from this code and maze_draft.py, so neither may change what it deals.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from games.shell.dice import Dice
from games.space.boards.maze_draft import Mechanic, draft
from games.space.players import plans
from games.space.players.survey import Bombs, Path, cheapest, survey
from games.space.players.work import Task
from games.space.rules.board import Board
from games.space.rules.state import opening
from games.space.rules.tiles import (
    BASE,
    CRYSTALS,
    CURRENT_FOR,
    CURRENTS,
    ICE,
    IRON,
    NEBULA,
    ROCK,
    SPACE,
    WORMHOLES,
)

BOMB_SHARE = 0.65
"""The share of boards on which a bomb pays."""
NUDGES = 24
"""Changes tried on a draft before it is thrown away."""
HOPELESS = 20
"""A draft with more fault than this is thrown away at once."""
TWIST_FAULT = 8
"""The fault for each mechanic that the best route lacks. A point of score counts 1."""
NEARLY = 6
"""Points below a grade's least par from which a draft can still be nudged up to it."""
LEAST_SLIDES = 3
STREAM = 3
"""Cells in a current that is laid along the best route."""

_HINDRANCES = {SPACE: NEBULA + ROCK, ROCK: IRON, ICE: ROCK + IRON, NEBULA: ROCK}
_RESHAPINGS = {SPACE: ROCK, ROCK: SPACE}


@dataclass(frozen=True)
class Grade:
    name: str
    size: tuple[int, int]
    mechanics: int
    """How many mechanics are on the board."""
    twists: int
    """How many of them the best route must use."""
    least_par: int
    margin: int
    """The most points by which the best route may beat the best of the other sort."""


EASY = Grade("Easy", (11, 7), mechanics=1, twists=1, least_par=24, margin=6)
MEDIUM = Grade("Medium", (14, 9), mechanics=3, twists=2, least_par=34, margin=4)
HARD = Grade("Hard", (17, 11), mechanics=4, twists=3, least_par=46, margin=3)
GRADES = (EASY, MEDIUM, HARD)


class _Verdict(NamedTuple):
    board: Board
    best: Path
    """The cheapest route of the sort, with bombs or without, that is meant to win."""
    rival: Path
    fault: int


def generate(seed: int, grade: Grade) -> Task[Board]:
    dice = Dice(seed)
    mechanics = dice.shuffled(list(Mechanic))[: grade.mechanics]
    return (yield from compose(dice, grade, mechanics, bomb_pays=dice.roll() < BOMB_SHARE))


def compose(
    dice: Dice, grade: Grade, mechanics: Sequence[Mechanic], *, bomb_pays: bool
) -> Task[Board]:
    while True:
        board = yield from draft(dice, grade.size, mechanics)
        verdict = yield from _place_base(board, grade, bomb_pays)
        if verdict is None or verdict.fault > HOPELESS:
            continue
        for _ in range(NUDGES):
            if verdict.fault == 0:
                if verdict.best.cost not in (yield from plans.scores(verdict.board)):
                    return verdict.board
                verdict = verdict._replace(fault=1)
            board = _nudge(dice, verdict, grade, mechanics)
            nudged = yield from _judge(board, grade, bomb_pays)
            if nudged and nudged.fault <= verdict.fault:
                verdict = nudged


def twists(board: Board, best: Path, rival: Path) -> set[Mechanic]:
    """The mechanics that the best route makes real use of. A chain also counts as a lure."""
    passed, lure = (
        [board.tiles[cell] for way in route.ways for cell in way.path] for route in (best, rival)
    )
    slides = [way for way in best.ways if board.tiles[way.path[0]] == ICE]
    used = {
        Mechanic.CURRENT: any(tile in CURRENTS for tile in passed),
        Mechanic.WORMHOLE: any(tile in WORMHOLES for tile in passed),
        Mechanic.CRYSTAL: any(max(passed.count(kind), lure.count(kind)) > 1 for kind in CRYSTALS),
        Mechanic.ICE: len(slides) >= LEAST_SLIDES,
    }
    return {mechanic for mechanic, is_used in used.items() if is_used}


def _place_base(board: Board, grade: Grade, bomb_pays: bool) -> Task[_Verdict | None]:
    """Put the base on whichever far cell makes the best puzzle of a draft."""
    around = yield from survey(board, opening(board), Bombs.NONE)
    sites = [
        cell
        for cell, cost in around.costs.items()
        if board.tiles[cell] == SPACE
        and 2 * (cell % board.width) >= board.width
        and cost >= grade.least_par - NEARLY
    ]
    if not sites:
        return None
    through = yield from survey(board, opening(board), Bombs.SOME)
    verdicts = []
    for cell in sites:
        routes = around.path_to(cell), through.path_to(cell)
        if verdict := _weigh(board.changed({cell: BASE}), *routes, grade, bomb_pays):
            verdicts.append(verdict)
        yield
    return min(verdicts, key=lambda verdict: (verdict.fault, -verdict.best.cost), default=None)


def _judge(board: Board, grade: Grade, bomb_pays: bool) -> Task[_Verdict | None]:
    around = yield from cheapest(board, bombs=Bombs.NONE)
    through = (yield from cheapest(board, bombs=Bombs.SOME)) if around else None
    return _weigh(board, around, through, grade, bomb_pays)


def _weigh(
    board: Board, around: Path | None, through: Path | None, grade: Grade, bomb_pays: bool
) -> _Verdict | None:
    if around is None or through is None:
        return None
    best, rival = (through, around) if bomb_pays else (around, through)
    lead = rival.cost - best.cost
    fault = max(0, 1 - lead, lead - grade.margin) + max(0, grade.least_par - best.cost)
    fault += TWIST_FAULT * max(0, grade.twists - len(twists(board, best, rival)))
    return _Verdict(board, best, rival, fault)


def _nudge(dice: Dice, verdict: _Verdict, grade: Grade, mechanics: Sequence[Mechanic]) -> Board:
    """Make a small change that is likely to lessen a board's fault."""
    board, best, rival, _ = verdict
    lead = rival.cost - best.cost
    if Mechanic.CURRENT in set(mechanics) - twists(board, best, rival) and dice.roll() < 0.5:
        first = dice.below(len(best.ways))
        stream = {
            way.landing: CURRENT_FOR[onward.heading]
            for way, onward in pairwise(best.ways[first : first + STREAM + 1])
            if board.tiles[way.landing] == SPACE
        }
        if len(stream) == STREAM:
            return board.changed(stream)
    cheap, dear = (rival, best) if lead < 1 else (best, rival)
    flown = [cell for way in cheap.ways for cell in way.path]
    if 1 <= lead <= grade.margin and best.cost >= grade.least_par:
        cell = dice.pick(list(board.neighbours[dice.pick(flown)].values()))
        changes = _RESHAPINGS
    else:
        shared = {cell for way in dear.ways for cell in way.path}
        cell = dice.pick([cell for cell in flown if cell not in shared] or flown)
        changes = _HINDRANCES
    tile = board.tiles[cell]
    return board.changed({cell: dice.pick(changes.get(tile, tile))})
