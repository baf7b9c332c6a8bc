"""The tiles, by the character that stands for each. docs/space.md says what they do."""

from games.space.rules.moves import Move

SPACE, ROCK, IRON, NEBULA, ICE, START, BASE = ".", "#", "X", "~", "=", "S", "B"
CURRENTS = {"^": Move.UP, ">": Move.RIGHT, "v": Move.DOWN, "<": Move.LEFT}
CURRENT_FOR = {heading: tile for tile, heading in CURRENTS.items()}
WORMHOLES = "123"
CRYSTALS = "abc"
BOULDER, ICED_BOULDER, ICEBERG, SWITCH, CARGO = "o", "O", "A", "*", "$"
DUST = ","
"""Left by a bomb, and never on a board as it is drawn."""

UNDER_BOULDER = {BOULDER: SPACE, ICED_BOULDER: ICE}
BREAKABLE = frozenset(ROCK + CRYSTALS + ICEBERG)
SOLID = BREAKABLE | {IRON}
RIDES = frozenset((ICE, *CURRENTS, *WORMHOLES))
CHANGING = frozenset((*UNDER_BOULDER, ICEBERG, SWITCH, CARGO))
"""With any of these on a board, where a move leads depends on the moves before it."""
TILES = SOLID | RIDES | CHANGING | {SPACE, NEBULA, START, BASE}
