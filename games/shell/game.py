"""How a game presents itself to the shell: its card, its modes, their options and controls."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, Literal, NamedTuple, Protocol, runtime_checkable

import pygame

from games.shell.app import App
from games.shell.commands import Command
from games.shell.draw.art import Size
from games.shell.draw.palette import Colour
from games.shell.draw.pen import Point
from games.shell.jobs import Work
from games.shell.scene import Scene
from games.shell.settings import SPEEDS, at_speed


class LinkError(ValueError):
    """A link that cannot be opened. Its text is a sentence for the player."""


class Demo(Protocol):
    """A game playing itself, silently and for ever, on a card."""

    def prepare(self) -> Work: ...

    def step(self) -> None: ...

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        """Cover all of `screen`, which has the size that the demo was made for."""


@runtime_checkable
class Picture(Demo, Protocol):
    """A start card's picture that can be pointed at."""

    def picks_at(self, at: Point) -> dict[str, str]:
        """The options that a click here sets, by key. With none, the click starts play."""


class Still:
    """A demo in which nothing moves, so that it is drawn only once."""

    def __init__(self, paint: Callable[[pygame.Surface], object]) -> None:
        self._paint = paint

    def prepare(self) -> Work:
        return ()

    def step(self) -> None:
        """Nothing moves."""

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        self._paint(screen)


class Hint(NamedTuple):
    """One pictured control. It is left out for a device that it has no picture for."""

    label: str
    keys: Sequence[Command] = ()
    mouse: Literal["move", "click"] | None = None
    touch: Literal["drag", "slide", "tap", "stick", "button"] | None = None
    """A drag is pictured sideways, and a slide along the screen's shorter side."""
    pad: str | None = None
    """"stick", or the name of a button."""


def _always(setup: "Setup") -> bool:
    return True


class Choice(NamedTuple):
    """An option on the start card. The last pick is saved, by its text."""

    key: str
    label: str
    values: Sequence[str] | Callable[[App], Sequence[str]]
    default: str | None = None
    """The first value unless given."""
    shown: Callable[["Setup"], bool] = _always
    every: Sequence[str] = ()
    """Values that a challenge may bring even to a player who has not unlocked them."""

    def offered(self, app: App) -> Sequence[str]:
        return self.values(app) if callable(self.values) else self.values


class Name(NamedTuple):
    """A row on the start card for a player's name, which all games share."""

    seat: int
    label: str
    shown: Callable[["Setup"], bool] = _always


class Shortcut(NamedTuple):
    """A button among the start card's options."""

    label: str
    action: Callable[[App, "Setup"], object]
    shown: Callable[["Setup"], bool] = _always


Option = Choice | Name | Shortcut


class Scoring(NamedTuple):
    """How a mode's runs are compared."""

    spell: Callable[[float], str]
    """Such as "16.5 seconds". It must take any number, since links bring them."""
    lowest: bool = False


class Run(NamedTuple):
    """What it takes to send a finished run as a challenge."""

    score: float
    seed: int = 0
    ghost: bytes = b""
    """Up to 900 bytes, such as a `ghost.Recorder` packs."""
    link: str = ""
    """If the setup's own link would not open the same set-up, as a daily's without its date."""


class Score(NamedTuple):
    name: str
    value: float
    speed: int


class Challenge(NamedTuple):
    link: str
    picks: dict[str, str]
    seed: int
    score: Score
    answered: Score | None
    """The score of the challenge that this one answers."""
    ghost: bytes
    """As it came in the link, so any bytes at all."""


class Next(NamedTuple):
    """What one press on a game's card plays."""

    link: str
    label: str = "Play"
    """Up to about 18 characters."""
    progress: str = ""
    """Such as "12 of 45 stars". Empty for a new player."""
    part: float = 0
    """0 to 1, for the bar."""
    picks: Mapping[str, str] = {}
    """Options to pick first, by key."""


class Mode(NamedTuple):
    link: str
    """What follows the game's name in a link. The bare name opens the first mode."""
    title: str
    blurb: str
    start: Callable[[App, "Setup"], Scene]
    hints: Callable[["Setup"], Sequence[Hint]]
    options: Sequence[Option] = ()
    note: Callable[[App, "Setup"], str] | None = None
    """A line for a record or progress."""
    parse: Callable[[str], object] | None = None
    """Turns the rest of the link, which may be empty, into `Setup.argument`; raises LinkError."""
    demo: Callable[[Size, "Setup"], Demo] | None = None
    """The start card's picture, if it is not the game's usual demo."""
    listed: bool = True
    """False for a mode that only a link opens."""
    picture: Callable[[App, Size, "Setup"], Picture] | None = None
    """In place of `demo`, for one that reads the saves or sets options."""
    original: str = ""
    """A line that says what a classic is. It moves the mode from the tabs to Originals."""
    scoring: Scoring | None = None
    """Lets its runs be sent as challenges."""


class Game(NamedTuple):
    """A card on the menu. The rest of the game is imported only when it is wanted."""

    package: str
    """Holds `modes.py` with MODES, and COMMANDS if it has keys of its own; `demo.py` with Demo;
    and perhaps `progress.py`, with any of `next_up`, `daily_result` and `merge`."""
    title: str
    tagline: str
    accent: Colour

    @property
    def name(self) -> str:
        return self.package.rpartition(".")[2]

    def modes(self) -> Sequence[Mode]:
        modes: Sequence[Mode] = import_module(f"{self.package}.modes").MODES
        return modes

    def commands(self) -> Sequence[Command]:
        return getattr(import_module(f"{self.package}.modes"), "COMMANDS", ())

    def demo(self, size: Size) -> Demo:
        demo: Demo = import_module(f"{self.package}.demo").Demo(size)
        return demo

    def next_up(self, app: App) -> Next:
        next_up: Next = self._hook("next_up", app) or Next(self.name)
        return next_up

    def daily_result(self, saved: dict[str, Any]) -> str:
        """A few words that spoil nothing."""
        words: str = self._hook("daily_result", saved) or ""
        return words + at_speed(saved["speed"]) if words and saved.get("speed") in SPEEDS else words

    def merge(self, ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
        """Of two whole saves, the values for those of its keys where more is not just better."""
        return self._hook("merge", ours, theirs) or {}

    def _hook(self, name: str, *values: object) -> Any:
        module = f"{self.package}.progress"
        try:
            hook = getattr(import_module(module), name, None)
        except ModuleNotFoundError as error:
            if error.name != module:
                raise
            return None
        return hook and hook(*values)


class Setup(NamedTuple):
    """A mode with all that its start card and its link have settled."""

    game: Game
    mode: Mode
    picks: dict[str, str]
    names: tuple[str, str]
    tail: str = ""
    """What follows the mode in the link."""
    argument: Any = None
    challenge: Challenge | None = None
    has_mouse: bool = True
    """False on a phone, where no option should offer one."""
    came_from: str = ""
    """The link that leaving play goes back to, if that is not its own start card."""

    @classmethod
    def of(cls, game: Game, mode: Mode, tail: str = "") -> "Setup":
        """Not yet `settled`. Raises LinkError."""
        return cls(game, mode, {}, ("", ""), tail, mode.parse(tail) if mode.parse else None)

    @property
    def link(self) -> str:
        return "/".join(filter(None, (self.game.name, self.mode.link, self.tail)))

    def seed(self, app: App) -> int:
        """For a new run: the challenge's, or else a fresh one."""
        return self.challenge.seed if self.challenge else app.seed()

    def demo(self, app: App, size: Size) -> Demo:
        mode = self.mode
        if mode.picture:
            return mode.picture(app, size, self)
        return mode.demo(size, self) if mode.demo else self.game.demo(size)

    def save_key(self, choice: Choice) -> str:
        return f"choice.{self.game.name}.{self.mode.link}.{choice.key}"

    def settled(self, app: App) -> "Setup":
        """With the names and picks that are saved now, or the challenge's. Raises LinkError."""
        picks = {}
        for choice in self.mode.options:
            if isinstance(choice, Choice):
                values = choice.offered(app)
                wanted = app.saves.get(self.save_key(choice), ""), choice.default or ""
                picks[choice.key] = next((pick for pick in wanted if pick in values), values[0])
                if self.challenge:
                    picks[choice.key] = self.challenge.picks.get(choice.key, picks[choice.key])
                    if picks[choice.key] not in (*values, *choice.every):
                        raise LinkError(f"That challenge's {choice.label.lower()} is unknown here.")
        return self._replace(
            picks=picks, names=app.settings.names, has_mouse=app.controls.has_mouse
        )


def all_games(app: App) -> list[Game]:
    return [import_module(package).GAME for package in app.packages]


def every_setup(app: App, wanted: Callable[[Mode], bool]) -> list[Setup]:
    """Of the modes of all games, those that are wanted."""
    return [
        Setup.of(game, mode).settled(app)
        for game in all_games(app)
        for mode in filter(wanted, game.modes())
    ]
