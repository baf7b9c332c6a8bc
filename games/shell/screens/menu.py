"""The front screen: a card for each game, today's dailies, and the originals."""

from collections.abc import Iterator, Sequence
from functools import partial
from importlib import import_module
from itertools import chain

import pygame

from games.shell import sounds
from games.shell.app import App
from games.shell.draw.art import place
from games.shell.draw.cache import cached
from games.shell.draw.icons import icon
from games.shell.draw.palette import ACCENTS, CREAM, INK, MIST, TANGERINE, Colour, shade
from games.shell.draw.text import measure, text, write
from games.shell.draw.viewport import TARGET, px
from games.shell.game import Game, Next, all_games
from games.shell.jobs import Job
from games.shell.links import ORIGINALS, TODAY, play_link
from games.shell.screens import chrome
from games.shell.screens.card import BORDER, Card
from games.shell.screens.corner import corner_buttons
from games.shell.screens.gallery import Gallery, Showcase
from games.shell.ui.layout import cut, narrowed, spread, stack
from games.shell.ui.widgets import Button, Widget

WIDEST = 1100
"""Units."""


class TodayButton(Button):
    """A lamp for each game's daily, and the streak."""

    lamps: Sequence[tuple[Colour, bool]] = ()
    streak = 0

    def describe(self) -> str:
        done = sum(lit for _, lit in self.lamps)
        return f"Today: {done} of {len(self.lamps)} done. Streak: {self.streak}"

    def draw_face(self, screen: pygame.Surface, face: pygame.Rect, ink: Colour) -> None:
        x, y = face.left + px(14), face.centery
        x = write(screen, self.label, (x, y), px(18), anchor="midleft").right + px(20)
        for colour, lit in self.lamps:
            pygame.draw.aacircle(screen, colour if lit else shade(colour, 0.35), (x, y), px(10))
            if lit:
                place(screen, icon("check", px(14), INK), (x, y))
            else:
                pygame.draw.aacircle(screen, INK, (x, y), px(7.5))
            x += px(24)
        words, at = str(self.streak), (face.right - px(14), y)
        if face.right - x > px(150):
            words = f"{self.streak}-day streak" if self.streak else "Start a streak"
        left = write(
            screen, words, at, px(16), ink if self.streak else MIST, anchor="midright"
        ).left
        place(screen, icon("flame", px(20), TANGERINE if self.streak else MIST), (left - px(14), y))


class Menu(Gallery):
    depth = 0

    def __init__(self, app: App, came_from: str = "") -> None:
        super().__init__(app)
        self._games = all_games(app)
        self.first_focus = came_from.title()
        self.showcases = [Showcase(app, game.demo, game.accent) for game in self._games]
        self._next: dict[Game, Next] = {}
        self._lamps = [(game.accent, False) for game in self._games]
        self._streak = 0
        self._read_at = -1
        self._catching_up = Job(())

    def arrange(self, area: pygame.Rect) -> Sequence[Widget]:
        app, upright = self.app, self.app.viewport.upright
        area = narrowed(area, px(WIDEST))
        if self._read_at != app.saves.revision:
            self._read_at = app.saves.revision
            self._catching_up.cancel()
            work = chain(self._read_progress(), self._import_games())
            self._catching_up = app.jobs.start(work, urgent=True)
        self.put(chrome.draw_backdrop)
        bar = cut(area, "top", px(TARGET), gap=px(10))
        corner = corner_buttons(app, bar, fullscreen=not upright)
        if app.host.can_quit and not upright:
            square = cut(bar, "right", px(TARGET))
            corner.append(Button(square, "Quit", self._quit, picture="close"))
        self.put(_draw_logo, bar)
        doors = self._cut_doors(area, upright=upright)
        cut(area, "bottom", 0, gap=px(4))
        count, gap = len(self._games), px(10 if area.width < px(800) else 16)
        places = spread(area, count, gap=gap)
        if upright:
            places = stack(area, count, height=area.height, gap=gap)
        widgets: list[Widget] = []
        for game, showcase, spot in zip(self._games, self.showcases, places, strict=True):
            card = Card(spot, game, self._next.get(game), partial(self._play, game))
            widgets += card, card.modes_button(partial(app.go, game.name))
            showcase.place(card.picture, px(chrome.CARD_RADIUS - BORDER))
        return [*widgets, *doors, *corner]

    def enter(self) -> None:
        super().enter()
        self.app.audio.music(sounds.MENU_TUNE)
        self.app.audio.learn((sounds.MOVE, sounds.CHOOSE, sounds.LEAVE))
        self.app.say("Choose a game")

    def leave(self) -> None:
        super().leave()
        self._catching_up.cancel()

    def back(self) -> None:
        """There is nothing behind it."""

    def _cut_doors(self, area: pygame.Rect, *, upright: bool) -> list[Widget]:
        app, row = self.app, cut(area, "bottom", px(TARGET))
        first = cut(area, "bottom", px(TARGET + 4)) if upright else cut(row, "left", row.w * 0.5)
        today = TodayButton(first, "Today", partial(app.go, TODAY))
        today.lamps, today.streak = self._lamps, self._streak
        originals, code = spread(row, 2)
        return [
            today,
            Button(originals, "Originals", partial(app.go, ORIGINALS), picture="star"),
            Button(code, "Enter a code", self._ask_for_code, picture="flag"),
        ]

    def _read_progress(self) -> Iterator[None]:
        """After the first frame, since it imports a little of each game."""
        from games.shell import daily

        app, today = self.app, daily.today().isoformat()
        self._lamps = [(g.accent, today in daily.finishes(app.saves, g.name)) for g in self._games]
        self._streak = daily.streak(app)
        for game in self._games:
            yield
            self._next[game] = game.next_up(app)
        if self in app.scenes:
            self.refresh()

    def _import_games(self) -> Iterator[object]:
        """So that a card opens at once. An import takes several frames and cannot be sliced, so
        this comes before the demos, while nothing on the screen moves."""
        yield import_module("games.shell.screens.start")
        for game in self._games:
            yield import_module(f"{game.package}.demo")
            yield game.modes()

    def _play(self, game: Game) -> None:
        next_up = game.next_up(self.app)
        play_link(self.app, next_up.link, next_up.picks)

    def _ask_for_code(self) -> None:
        from games.shell.screens.transfer import ask_for_code

        ask_for_code(self.app)

    def _quit(self) -> None:
        self.app.running = False


def _draw_logo(screen: pygame.Surface, bar: pygame.Rect) -> None:
    size = px(42)
    size = min(size, size * (bar.width - px(10)) // measure("Canvas Arcade ", size))
    x = write(screen, "Canvas", bar.midleft, size, CREAM, anchor="midleft").right + size // 4
    for at, (letter, colour) in enumerate(zip("Arcade", ACCENTS, strict=True)):
        width, side = measure(letter, size), 1 if at % 2 else -1
        spot = x + width / 2, bar.centery + side * size / 24
        place(screen, _tilted(letter, size, colour, 5 * side), spot)
        x += width + size // 72


@cached
def _tilted(letter: str, size: int, colour: Colour, degrees: int) -> pygame.Surface:
    return pygame.transform.rotozoom(text(letter, size, colour), degrees, 1)
