"""A flight as the bytes of a challenge: the cells that it stopped on, and where it bombed.

Each stop is two bytes, high first: the cell, then one bit for a bomb, then two for the heading.
"""

from collections.abc import Iterable

from games.shell.ghost import MOST_BYTES
from games.space.rules.board import Board
from games.space.rules.events import Beat, Bombed, Flew
from games.space.rules.moves import HEADINGS, Move
from games.space.rules.region import Exit, exits
from games.space.rules.state import opening
from games.space.rules.step import beats_of

_HEADINGS = tuple(HEADINGS)
_BOMB = 4


def pack(beats: Iterable[Beat]) -> bytes:
    words = []
    for _, event, after in beats:
        if isinstance(event, Flew):
            words.append(after.cell << 3 | _HEADINGS.index(event.way.heading))
        elif isinstance(event, Bombed):
            words.append(after.cell << 3 | _BOMB | _HEADINGS.index(after.facing))
    return b"".join(word.to_bytes(2) for word in words)[:MOST_BYTES]


def unpack(board: Board, packed: bytes) -> list[Beat]:
    """Any bytes will do. Where the rules do not lead to the next stop, the ghost hops there."""
    state, beats = opening(board), []
    for at in range(0, min(len(packed), MOST_BYTES) - 1, 2):
        word = int.from_bytes(packed[at : at + 2])
        cell, heading = word >> 3, _HEADINGS[word & 3]
        if cell >= len(board.tiles) or state.ending:
            break
        state = state._replace(facing=heading)
        ways = exits(board.neighbours, state.region, state.cell)
        if word & _BOMB:
            beats += beats_of(board, state, [Move.BOMB])
        elif any(way[:2] == (heading, cell) for way in ways) and not state.is_solid(cell):
            beats += beats_of(board, state, [heading])
        else:
            hop = Exit(heading, cell, 0, (cell,), heading, state.region)
            beats.append(Beat(state, Flew(hop), state._replace(cell=cell)))
        state = beats[-1].after
    return beats
