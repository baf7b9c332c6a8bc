"""How a game presents itself to the shell: its card, its modes, their options and controls."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

import pygame

from games.shell.draw.art import Size
from games.shell.draw.palette import Colour
from games.shell.input.commands import Command
from games.shell.jobs import Work
from games.shell.scene import Scene

if TYPE_CHECKING:
    from games.shell.app import App


class LinkError(ValueError):
    """A link that cannot be opened. Its text is a sentence for the player."""


class Demo(Protocol):
    """A game playing itself, silently and for ever, on a card."""

    def prepare(self) -> Work: ...

    def step(self) -> None: ...

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        """Cover all of `screen`, which has the size that the demo was made for."""


class Hint(NamedTuple):
    """One pictured control. It is left out for a device that it has no picture for."""

    label: str
    keys: Sequence[Command] = ()
    mouse: Literal["move", "click"] | None = None
    touch: Literal["drag", "slide", "tap", "stick", "button"] | None = None
    """A drag is pictured sideways, and a slide up and down."""
    pad: str | None = None
    """"stick", or the name of a button."""


def _always(setup: "Setup") -> bool:
    return True


class Choice(NamedTuple):
    """An option on the start card. The last pick is saved, by its text."""

    key: str
    label: str
    values: Sequence[str] | Callable[["App"], Sequence[str]]
    default: str | None = None
    """The first value unless given."""
    shown: Callable[["Setup"], bool] = _always

    def offered(self, app: "App") -> Sequence[str]:
        return self.values(app) if callable(self.values) else self.values


class Name(NamedTuple):
    """A row on the start card for a player's name, which all games share."""

    seat: int
    label: str
    shown: Callable[["Setup"], bool] = _always


class Mode(NamedTuple):
    link: str
    """What follows the game's name in a link. The bare name opens the first mode."""
    title: str
    blurb: str
    start: Callable[["App", "Setup"], Scene]
    hints: Callable[["Setup"], Sequence[Hint]]
    options: Sequence[Choice | Name] = ()
    note: Callable[["App", "Setup"], str] | None = None
    """A line for a record or progress."""
    parse: Callable[[str], object] | None = None
    """Turns the rest of the link, which may be empty, into `Setup.argument`; raises LinkError."""
    demo: Callable[[Size, "Setup"], Demo] | None = None
    """The start card's picture, if it is not the game's usual demo."""
    listed: bool = True
    """False for a mode that only a link opens."""


class Game(NamedTuple):
    """A card on the menu. The rest of the game is imported only when it is wanted."""

    package: str
    """Holds `modes.py` with MODES, and COMMANDS if it has keys of its own; `demo.py` with Demo."""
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


class Setup(NamedTuple):
    """A mode with all that its start card and its link have settled."""

    game: Game
    mode: Mode
    picks: dict[str, str]
    names: tuple[str, str]
    tail: str = ""
    """What follows the mode in the link."""
    argument: Any = None

    @property
    def link(self) -> str:
        return "/".join(filter(None, (self.game.name, self.mode.link, self.tail)))

    def save_key(self, choice: Choice) -> str:
        return f"choice.{self.game.name}.{self.mode.link}.{choice.key}"

    def settled(self, app: "App") -> "Setup":
        """With the names and picks that are saved now."""
        picks = {}
        for choice in self.mode.options:
            if isinstance(choice, Choice):
                values = choice.offered(app)
                wanted = app.saves.get(self.save_key(choice), ""), choice.default or ""
                picks[choice.key] = next((pick for pick in wanted if pick in values), values[0])
        return self._replace(picks=picks, names=(app.settings.name(0), app.settings.name(1)))
