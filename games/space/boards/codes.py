"""A board spelled out as a short code, for links. docs/space.md gives the format."""

from functools import lru_cache
from zlib import crc32

from games.shell.game import LinkError
from games.shell.links import readings
from games.space.rules.board import Board, BoardError, check_size
from games.space.rules.tiles import ICE, IRON, ROCK, SPACE

ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
"""Five bits a character, without the letters that are taken for others."""
LINK_PREFIX = "space/board/"
CHECK_LENGTH = 6

_BITS = {
    "1": {SPACE: "0", ROCK: "10"}
    | {tile: f"11{index:04b}" for index, tile in enumerate("SBX~=^>v<123abc")},
    "2": {SPACE: "00", ICE: "01", ROCK: "100", IRON: "101"}
    | {tile: f"11{index:05b}" for index, tile in enumerate("SB~^>v<123abcoOA*$")},
}
"""Each version's word for each tile."""
_DAMAGED = "This board code was cut short or altered. Ask for it again."


@lru_cache(maxsize=4)
def encode(board: Board) -> str:
    """In the oldest version that has all of the board's tiles, so that a board has one code."""
    version, words = next(item for item in _BITS.items() if item[1].keys() >= set(board.tiles))
    bits = f"{board.width:05b}{board.height:05b}" + "".join(words[tile] for tile in board.tiles)
    bits += "0" * (-len(bits) % 5)
    body = version + _spell(bits)
    return body + _check(body)


def link_to(board: Board) -> str:
    return LINK_PREFIX + encode(board)


def decode(text: str) -> Board:
    """The board in a code or a whole link, as typed or pasted. Raises LinkError."""
    problems = []
    for reading in readings(text):
        try:
            return _read(reading.rpartition(LINK_PREFIX)[2])
        except BoardError as error:
            problems.append(error)
    raise LinkError(str(problems[0]))


def _read(code: str) -> Board:
    if not code:
        raise BoardError("There is no board code here.")
    for character in code:
        if character not in ALPHABET:
            raise BoardError(f'This board code was altered: no code has "{character}" in it.')
    body, check = code[:-CHECK_LENGTH], code[-CHECK_LENGTH:]
    if len(body) < 3 or check != _check(body):
        raise BoardError(_DAMAGED)
    if body[0] not in _BITS:
        raise BoardError("This board code needs a newer version of the game.")
    width, height, *digits = (ALPHABET.index(character) for character in body[1:])
    check_size(width, height)
    bits = "".join(f"{digit:05b}" for digit in digits)
    board = Board(width, _read_tiles(body[0], bits, width * height))
    if encode(board) != code:
        raise BoardError(_DAMAGED)
    board.check()
    return board


def _read_tiles(version: str, bits: str, count: int) -> str:
    meanings = {word: tile for tile, word in _BITS[version].items()}
    tiles, word = "", ""
    for bit in bits:
        word += bit
        if word in meanings:
            tiles, word = tiles + meanings[word], ""
            if len(tiles) == count:
                return tiles
    raise BoardError(_DAMAGED)


def _spell(bits: str) -> str:
    return "".join(ALPHABET[int(bits[at : at + 5], 2)] for at in range(0, len(bits), 5))


def _check(body: str) -> str:
    return _spell(f"{crc32(body.encode()):032b}"[-5 * CHECK_LENGTH :])
