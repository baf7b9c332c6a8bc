"""A game's start card: its modes, their options, and pictures of the controls."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from games.shell import sounds
from games.shell.app import App
from games.shell.draw.art import WIDTH, draw_panel, round_corners
from games.shell.draw.palette import DUSK, INK, NIGHT, SUN
from games.shell.draw.pictures import draw_hints
from games.shell.draw.text import write, write_lines
from games.shell.game import Choice, Mode, Name, Setup
from games.shell.input.controls import Controls
from games.shell.scene import Scene
from games.shell.screens import chrome
from games.shell.screens.entry import ask_name
from games.shell.screens.settings import SettingsScreen
from games.shell.ui.form import Form
from games.shell.ui.widgets import Button, Picker, Row, Widget, spread, stack

TABS = pygame.Rect(chrome.MARGIN, 110, WIDTH - 2 * chrome.MARGIN, 60)
LEFT = pygame.Rect(chrome.MARGIN, 188, 640, 506)
RIGHT = pygame.Rect(700, 188, 540, 506)
PICTURE = pygame.Rect(LEFT.x + 10, LEFT.y + 10, 620, 332)
HINTS = pygame.Rect(LEFT.x + 14, PICTURE.bottom + 18, LEFT.width - 28, 140)
PLAY = pygame.Rect(RIGHT.x + 20, RIGHT.bottom - 98, RIGHT.width - 40, 80)
TEXT_LEFT, TEXT_WIDTH = RIGHT.x + 26, RIGHT.width - 52


class PlayButton(Button):
    """Left and right on it change the mode, so that browsing takes no trip to the tabs."""

    def __init__(self, setup: Setup, start: Callable[[], None], turn: Callable[[int], None]):
        super().__init__(PLAY, "Play", start, colour=setup.game.accent, picture="play")
        self._turn = turn

    def nudge(self, direction: int) -> bool:
        self._turn(direction)
        return True


class StartCard(Scene):
    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app)
        self.setup = setup.settled(app)
        self._linked = setup
        self._modes = [mode for mode in setup.game.modes() if mode.listed or mode is setup.mode]
        self._window = self._open_window()
        self._shown = self._window
        self._picture = chrome.backdrop().copy()
        self._device = app.controls.device
        self._entered = False

    def prepare(self) -> Iterator[None]:
        yield
        self._lay_out()

    def enter(self) -> None:
        self.app.audio.music(sounds.MENU_TUNE)
        if self._entered:  # back from a dialog, which may have changed names or keys
            self._lay_out(self.form.focus.label)
        self._entered = True
        self._announce()

    def leave(self) -> None:
        self._window.close()

    def step(self, controls: Controls) -> None:
        if self._window.demo:
            self._shown = self._window
        self._shown.step()
        if self.form.step(controls):
            return
        if any(LEFT.collidepoint(drag.start) for drag in controls.ended):
            self._start()
        elif controls.device != self._device:
            self._lay_out(self.form.focus.label)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        screen.blit(self._picture)
        if self._shown.demo:
            self._shown.demo.draw(screen.subsurface(PICTURE), blend)
            round_corners(screen, PICTURE, NIGHT, 18)
        self.form.draw(screen)

    def _announce(self) -> None:
        game, mode = self.setup.game, self.setup.mode
        self.app.say(f"{game.title}: {mode.title}. Press Enter to play.")

    def _start(self) -> None:
        self.app.show(self.setup.mode.start(self.app, self.setup))

    def _open_window(self) -> chrome.Window:
        setup, demo = self.setup, self.setup.mode.demo
        make = (lambda size: demo(size, setup)) if demo else setup.game.demo
        return chrome.Window(self.app, PICTURE.size, make)

    def _change(self, setup: Setup, focus: str) -> None:
        own_picture = setup.mode.demo or self.setup.mode.demo
        self.setup = setup.settled(self.app)
        if own_picture:
            self._window.close()
            self._window = self._open_window()
        self.app.set_link(setup.link)
        self._lay_out(focus)

    def _open_mode(self, mode: Mode) -> None:
        plain = self._linked._replace(mode=mode, tail="", argument=None)
        if mode is self._linked.mode:
            plain = self._linked
        elif mode.parse:
            plain = plain._replace(argument=mode.parse(""))
        self._change(plain, "Play")
        self._announce()

    def _turn(self, direction: int) -> None:
        at = self._modes.index(self.setup.mode) + direction
        self._open_mode(self._modes[at % len(self._modes)])

    def _pick(self, choice: Choice, value: str) -> None:
        self.app.saves.put(self.setup.save_key(choice), value)
        self._change(self.setup, choice.label)

    def _lay_out(self, focus: str = "Play") -> None:
        app = self.app
        self.setup = setup = self.setup.settled(app)
        self._device = app.controls.device
        top = self._bake()
        options = [option for option in setup.mode.options if option.shown(setup)]
        space = pygame.Rect(PLAY.x, top, PLAY.width, PLAY.top - 16 - top)
        places = stack(space, len(options), height=62, gap=8)
        to_menu = partial(app.go, "")
        widgets = [
            PlayButton(setup, self._start, self._turn),
            *map(self._row, options, places),
            *map(self._tab, self._modes, spread(TABS, len(self._modes), gap=12)),
            chrome.back_button(to_menu),
            *chrome.corner_buttons(app, lambda: app.push(SettingsScreen(app))),
        ]
        focused = next((widget for widget in widgets if widget.label == focus), None)
        self.form = Form(app, widgets, focus=focused, back=to_menu)

    def _tab(self, mode: Mode, area: pygame.Rect) -> Widget:
        chosen = mode is self.setup.mode
        colour = self.setup.game.accent if chosen else DUSK
        return Button(area, mode.title, partial(self._open_mode, mode), colour=colour)

    def _row(self, option: Choice | Name, area: pygame.Rect) -> Widget:
        app = self.app
        if isinstance(option, Name):
            name = partial(app.settings.name, option.seat)
            return Row(area, option.label, name, partial(ask_name, app, option.seat))
        values, pick = option.offered(app), partial(self._pick, option)
        return Picker(area, option.label, values, lambda: self.setup.picks[option.key], pick)

    def _bake(self) -> int:
        """Draw all that stands still, and return where the options can start."""
        picture, setup, mode = self._picture, self.setup, self.setup.mode
        picture.blit(chrome.backdrop())
        write(picture, setup.game.title, (130, 55), 58, setup.game.accent, anchor="midleft")
        for card in (LEFT, RIGHT):
            chrome.draw_card(picture, card)
        draw_panel(picture, PICTURE, INK, 18)
        draw_hints(picture, HINTS, self.app, mode.hints(setup))
        roomy = sum(option.shown(setup) for option in mode.options) <= 3
        y = RIGHT.y + 18
        if roomy:
            y = write(picture, mode.title, (TEXT_LEFT, y), 40, anchor="topleft").bottom + 6
        size = 24 if roomy else 21
        y = write_lines(picture, mode.blurb, (TEXT_LEFT, y), size, width=TEXT_WIDTH)
        if note := mode.note and mode.note(self.app, setup):
            y = write_lines(picture, note, (TEXT_LEFT, y + 8), size, SUN, width=TEXT_WIDTH)
        return y + 14
