"""A board spelled out as a short code, for links. docs/space.md gives the format."""

from functools import lru_cache
from zlib import crc32

from games.shell.game import LinkError
from games.shell.links import tidy
from games.space.rules.board import ROCK, SPACE, Board, BoardError, check_size

VERSION = "1"
ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
"""Five bits a character, without the letters that are taken for others."""
LINK_PREFIX = "space/board/"
CHECK_LENGTH = 6

_BITS = {SPACE: "0", ROCK: "10"} | {
    tile: f"11{index:04b}" for index, tile in enumerate("SBX~=^>v<123abc")
}
_TILES = {bits: tile for tile, bits in _BITS.items()}
_DAMAGED = "This board code was cut short or altered. Ask for it again."


@lru_cache(maxsize=4)
def encode(board: Board) -> str:
    bits = f"{board.width:05b}{board.height:05b}" + "".join(_BITS[tile] for tile in board.tiles)
    bits += "0" * (-len(bits) % 5)
    body = VERSION + _spell(bits)
    return body + _check(body)


def decode(text: str) -> Board:
    """The board in a code or a whole link, as typed or pasted. Raises LinkError."""
    try:
        return _read(tidy(text).rpartition(LINK_PREFIX)[2])
    except BoardError as error:
        raise LinkError(str(error)) from error


def _read(code: str) -> Board:
    if not code:
        raise BoardError("There is no board code here.")
    for character in code:
        if character not in ALPHABET:
            raise BoardError(f'This board code was altered: no code has "{character}" in it.')
    body, check = code[:-CHECK_LENGTH], code[-CHECK_LENGTH:]
    if len(body) < len(VERSION) + 2 or check != _check(body):
        raise BoardError(_DAMAGED)
    if not body.startswith(VERSION):
        raise BoardError("This board code needs a newer version of the game.")
    width, height, *digits = (ALPHABET.index(character) for character in body[len(VERSION) :])
    check_size(width, height)
    board = Board(width, _read_tiles("".join(f"{digit:05b}" for digit in digits), width * height))
    if encode(board) != code:
        raise BoardError(_DAMAGED)
    board.check()
    return board


def _read_tiles(bits: str, count: int) -> str:
    tiles, word = "", ""
    for bit in bits:
        word += bit
        if word in _TILES:
            tiles, word = tiles + _TILES[word], ""
            if len(tiles) == count:
                return tiles
    raise BoardError(_DAMAGED)


def _spell(bits: str) -> str:
    return "".join(ALPHABET[int(bits[at : at + 5], 2)] for at in range(0, len(bits), 5))


def _check(body: str) -> str:
    return _spell(f"{crc32(body.encode()):032b}"[-5 * CHECK_LENGTH :])
