"""Links: what follows `#` in the address, as people really type, paste and send it."""

from collections.abc import Mapping, Sequence

from games.shell.app import App
from games.shell.game import Choice, Game, LinkError, Setup, all_games

LONGEST = 2000
"""Characters."""
WRAPPING = "/.,;:!?'\"()[]<>*_`\u2018\u2019\u201c\u201d\u2026"
"""What sentences and chat programs put around a link."""
HEX = frozenset("0123456789abcdefABCDEF")
TODAY, ORIGINALS = "today", "originals"
MOST_PIECES = 8
"""That spaces may cut a link into, if other words follow it."""
ENCODINGS = 2
"""A link that went through a redirect may be percent-encoded twice."""


def readings(text: str) -> list[str]:
    """The links that a text may hold, in lower case and with no spaces, escapes or wrapping. The
    longest is first: words may follow a link, and spaces may also have strayed into it."""
    words = _words(text)
    ends = len(words), *range(min(len(words) - 1, MOST_PIECES), 0, -1)
    return ["".join(words[:end]).strip(WRAPPING) for end in ends]


def page_of(link: str) -> str:
    """The page of the shell's own that a link opens, if any."""
    pages = readings(link) if len(link) <= LONGEST else []
    return next((page for page in pages if page in (TODAY, ORIGINALS)), "")


def resolve(link: str, games: Sequence[Game]) -> Setup | None:
    """The mode that a link opens, or None for the menu."""
    problems: list[LinkError] = []
    for reading in readings(link):
        try:
            if reading or not problems:
                return _resolve(reading, games)
        except LinkError as problem:
            problems.append(problem)
    raise problems[0]


def address_of(setup: Setup) -> str:
    """The link that opens this very start card."""
    if not setup.challenge:
        return setup.link
    from games.shell.challenges import encode

    return encode(setup.challenge)


def play_link(app: App, link: str, picks: Mapping[str, str] = {}, *, came_from: str = "") -> None:
    """Start play at once, as if these options had been picked on the start card."""
    setup = resolve(link, all_games(app))
    assert setup
    for choice in setup.mode.options:
        if isinstance(choice, Choice) and choice.key in picks:
            app.saves.put(setup.save_key(choice), picks[choice.key])
    app.set_link(setup.link)
    app.show(setup.mode.start(app, setup.settled(app)._replace(came_from=came_from)))


def _resolve(link: str, games: Sequence[Game]) -> Setup | None:
    if not link:
        return None
    name, _, rest = link.partition("/")
    if name == "challenge":
        return _challenge(rest, games)
    game = next((game for game in games if game.name == name), None)
    if game is None:
        raise LinkError(f'There is no game called "{_short(name)}".')
    name, _, tail = rest.partition("/")
    mode = next(
        (mode for mode in game.modes() if _bare(mode.link) == _bare(name) or not name), None
    )
    if mode is None or (tail and not (name and mode.parse)):
        raise LinkError(f'{game.title} has no mode called "{_short(rest)}".')
    return Setup.of(game, mode, tail)


def _challenge(rest: str, games: Sequence[Game]) -> Setup:
    from games.shell.challenges import DAMAGED, decode

    challenge = decode(rest)
    setup = _resolve(challenge.link, games)
    if setup is None or setup.challenge or not setup.mode.scoring:
        raise LinkError(DAMAGED)
    return setup._replace(challenge=challenge)


def _words(text: str) -> list[str]:
    """Those after the last `#`. A message around a link may be as long again as the link."""
    if len(text.rpartition("#")[2]) > LONGEST or len(text) > 2 * LONGEST:
        raise LinkError(f"That link is too long: the limit is {LONGEST} characters.")
    for _ in range(ENCODINGS):
        text = _unquote(text)
    words = text.rpartition("#")[2].lower().split()
    return ["".join(filter(str.isprintable, word)) for word in words]


def _bare(name: str) -> str:
    return name.replace("-", "").replace("_", "").replace("+", "")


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
