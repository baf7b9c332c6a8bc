"""Links: what follows `#` in the address, as people really type, paste and send it."""

from collections.abc import Sequence

from games.shell.game import Game, LinkError, Setup

LONGEST = 2000
"""Characters."""
WRAPPING = "/.,;:!?'\"()[]<>*_`\u2018\u2019\u201c\u201d\u2026"
"""What sentences and chat programs put around a link."""
HEX = frozenset("0123456789abcdefABCDEF")
ENCODINGS = 2
"""A link that went through a redirect may be percent-encoded twice."""


def tidy(link: str) -> str:
    """A link or a whole address, as a lower-case link with no spaces, escapes or wrapping."""
    if len(link) > LONGEST:
        raise LinkError(f"That link is too long: the limit is {LONGEST} characters.")
    for _ in range(ENCODINGS):
        link = _unquote(link)
    link = "".join(letter for letter in link if letter.isprintable() and letter != " ")
    return link.rpartition("#")[2].strip(WRAPPING).lower()


def resolve(link: str, games: Sequence[Game]) -> Setup | None:
    """The mode that a link opens, or None for the menu."""
    link = tidy(link)
    if not link:
        return None
    name, _, rest = link.partition("/")
    game = next((game for game in games if game.name == name), None)
    if game is None:
        raise LinkError(f'There is no game called "{_short(name)}".')
    name, _, tail = rest.partition("/")
    mode = next((mode for mode in game.modes() if not name or mode.link == name), None)
    if mode is None or (tail and not (name and mode.parse)):
        raise LinkError(f'{game.title} has no mode called "{_short(rest)}".')
    return Setup(game, mode, {}, ("", ""), tail, mode.parse(tail) if mode.parse else None)


def _unquote(link: str) -> str:
    """`urllib.parse.unquote`, which would add its imports to every player's download."""
    first, *rest = link.encode(errors="replace").split(b"%")
    pieces = [first]
    for piece in rest:
        digits = piece[:2].decode("latin-1")
        escaped = len(digits) == 2 and HEX.issuperset(digits)
        pieces.append(bytes.fromhex(digits) + piece[2:] if escaped else b"%" + piece)
    return b"".join(pieces).decode(errors="replace")


def _short(words: str) -> str:
    return words if len(words) <= 24 else words[:21] + "..."
