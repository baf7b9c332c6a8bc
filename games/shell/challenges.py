"""A challenge as a link: `challenge/CODE/GAME/MODE`. docs/playing.md gives the format."""

import json
from zlib import crc32

from games.shell.game import Challenge, LinkError, Score
from games.shell.settings import SPEEDS, tidy_name

PREFIX = "challenge"
VERSION = "1"
DIGITS = "0123456789abcdefghijklmnopqrstuv"
"""Base 32, since links lose their letter case."""
LONGEST = 1800
"""Characters, which leaves 200 for the site's address."""
LARGEST_SCORE = 10**9
DAMAGED = "That challenge is damaged or cut short. Ask for it again."


def encode(challenge: Challenge) -> str:
    """A ghost that would make the link too long is cut short."""
    link, picks, seed, score, answered, ghost = challenge
    head = json.dumps([picks, seed, score, answered], ensure_ascii=False, separators=(",", ":"))
    room = (LONGEST - len(f"{PREFIX}/{VERSION}/{link}")) * 5 // 8 - 4
    body = (head.encode() + b"\n" + ghost)[: max(room, len(head.encode()) + 1)]
    number = int.from_bytes(body + _checksum(body, link))
    digits = (DIGITS[number >> shift & 31] for shift in range(0, number.bit_length(), 5))
    return f"{PREFIX}/{VERSION}{''.join(digits)[::-1]}/{link}"


def decode(rest: str) -> Challenge:
    """From what follows `challenge/` in a tidy link. Raises LinkError."""
    code, _, link = rest.partition("/")
    if not code or code.strip(DIGITS):
        raise LinkError(DAMAGED)
    if code[0] > VERSION:
        raise LinkError("That challenge is from a newer version. Reload the page, and try again.")
    try:
        number = int(code[1:], 32)
        data = number.to_bytes((number.bit_length() + 7) // 8)
        body, checksum = data[:-4], data[-4:]
        head, _, ghost = body.partition(b"\n")
        fields = json.loads(head) if checksum == _checksum(body, link) else None
    except (ValueError, RecursionError):
        raise LinkError(DAMAGED) from None
    match fields:
        case [dict(picks), int(seed), score, answered] if 0 <= seed < 2**64:
            earlier = None if answered is None else _score(answered)
            return Challenge(link, picks, seed, _score(score), earlier, ghost)
    raise LinkError(DAMAGED)


def _score(fields: object) -> Score:
    match fields:
        case [str(name), int(value) | float(value), int(speed)]:
            if abs(value) <= LARGEST_SCORE and speed in SPEEDS:
                return Score(tidy_name(name) or "A friend", value + 0, speed)
    raise LinkError(DAMAGED)


def _checksum(body: bytes, link: str) -> bytes:
    return crc32(body + link.encode()).to_bytes(4)
