"""A game's start card: its modes, their options, and pictures of the controls."""

from collections.abc import Sequence
from functools import partial

import pygame

from games.shell import sounds
from games.shell.app import App
from games.shell.draw.art import RADIUS, Size
from games.shell.draw.palette import CREAM, DUSK, NIGHT, SUN
from games.shell.draw.pen import Point
from games.shell.draw.text import fitting, measure, write, write_lines
from games.shell.draw.viewport import px
from games.shell.game import Choice, Demo, Mode, Name, Option, Picture, Setup
from games.shell.input.controls import Controls
from games.shell.links import ORIGINALS
from games.shell.screens import chrome
from games.shell.screens.challenge import dare, standing
from games.shell.screens.corner import corner_buttons
from games.shell.screens.entry import ask_name
from games.shell.screens.gallery import Gallery, Showcase
from games.shell.screens.page import Page
from games.shell.screens.start_places import TITLE_HEIGHT, WORDS_HEIGHT, sideways, upright
from games.shell.ui.layout import cut, flow, spread
from games.shell.ui.pictures import HINTS_HEIGHT, draw_hints
from games.shell.ui.widgets import Button, Picker, Row, Widget

PLAY = "Play"
PROMPTS = {"keys": "Press Enter to play.", "touch": "Tap Play.", "pad": "Press A to play."}
LEAST_PICTURE = 72
"""Units."""
TALLEST_PICTURE = 1.2
"""Times its width. To cover a taller one, a wide scene would take more memory than the screen."""


class StartCard(Page, Gallery):
    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app, setup.game.title, setup.game.accent)
        self.setup = setup
        self._linked = setup
        """A mode that only a link opens keeps what that named, such as a board."""
        self._modes = [setup.mode]
        if not (setup.challenge or setup.mode.original):
            modes = setup.game.modes()
            self._modes = [m for m in modes if (m.listed and not m.original) or m is setup.mode]
        self._showcase = Showcase(app, self._make_demo, NIGHT)
        self.showcases = [self._showcase]
        self._device = app.controls.device

    def arrange_bar(self, bar: pygame.Rect) -> Sequence[Widget]:
        self._tabs: list[Widget] = []
        viewport, count = self.app.viewport, len(self._modes)
        crowded = count * (self._tab_width() + px(4)) > bar.width - px(100)
        if viewport.upright or viewport.safe.height >= px(370 if crowded else 440) or count == 1:
            return corner_buttons(self.app, bar, fullscreen=not viewport.upright)
        # A phone on its side has no height to spare for a row of tabs.
        buttons = corner_buttons(self.app, cut(bar, "right", px(94)), fullscreen=False)
        if crowded:
            self._tabs = [self._mode_picker(cut(bar, "right", px(290)))]
        else:
            width = max(bar.width - px(110), count * (self._tab_width() + px(4)))
            places = spread(cut(bar, "right", width), count, gap=px(4))
            self._tabs = list(map(self._tab, self._modes, places))
        return buttons

    def arrange(self, area: pygame.Rect) -> Sequence[Widget]:
        self.setup = self.setup.settled(self.app)
        if not self._tabs and len(self._modes) > 1:
            spots = flow(area, "top", len(self._modes), least=self._tab_width())
            self._tabs = list(map(self._tab, self._modes, spots))
            cut(area, "top", 0, gap=px(2))
        divide = upright if self.app.viewport.upright else sideways
        places = divide(area, self._most_rows(), titled=not self._tabs)
        for card in places.cards:
            self.put(chrome.draw_card, card)
        self._put_words(places.words)
        self._put_show(places.show)
        button = Button(places.play, PLAY, self._start, colour=self.colour, picture="play")
        button.turn = self._turn  # so that browsing the modes takes no trip to the tabs
        options = map(self._row, self._options(self.setup), places.options)
        return [button, *options, *self._tabs]

    def enter(self) -> None:
        super().enter()
        self.app.audio.music(sounds.MENU_TUNE)
        self._announce()

    def back(self) -> None:
        self.app.go(ORIGINALS if self.setup.mode.original else "")

    def step(self, controls: Controls) -> None:
        tapped = [
            drag.start for drag in controls.ended if self._showcase.area.collidepoint(drag.start)
        ]
        if controls.device != self._device:
            self._device = controls.device
            self._announce()
        if tapped:
            self._tap_picture(tapped[0])
        else:
            super().step(controls)

    def _put_words(self, area: pygame.Rect) -> None:
        setup, mode, area = self.setup, self.setup.mode, area.inflate(-px(12), 0)
        heading, note = mode.title, mode.note(self.app, setup) if mode.note else ""
        if setup.challenge and mode.scoring:
            verb = "answers" if setup.challenge.answered else "challenges you"
            heading = f"{setup.challenge.score.name} {verb}"
            note = f"{mode.title}. {dare(setup.challenge, mode.scoring)}"
        if not self._tabs or area.height >= px(WORDS_HEIGHT + TITLE_HEIGHT - 4):
            at = cut(area, "top", px(TITLE_HEIGHT), gap=0).midleft
            self.put(write, heading, at, px(25), anchor="midleft", width=area.width)
        size = fitting((mode.blurb, note), px(17), area.width, area.height - px(2))

        def paint(screen: pygame.Surface) -> None:
            y = area.top + px(2)
            for words, colour in ((mode.blurb, CREAM), (note, SUN)):
                y = write_lines(screen, words, (area.left, y), size, colour, width=area.width)

        self.put(paint)

    def _put_show(self, area: pygame.Rect) -> None:
        """A picture that sets options matters more than the hints, and a demo less."""
        crowded = self.setup.mode.picture and area.height < px(HINTS_HEIGHT + 130)
        if area.height >= px(HINTS_HEIGHT - 16) and not crowded:
            hints = cut(area, "bottom", min(area.height, px(HINTS_HEIGHT)))
            self.put(draw_hints, hints, self.app, self.setup.mode.hints(self.setup))
        area.height *= area.height >= px(LEAST_PICTURE)
        area.height = min(area.height, round(area.width * TALLEST_PICTURE))
        self._showcase.place(area, px(RADIUS))

    def _options(self, setup: Setup) -> list[Option]:
        """A challenge has settled all but the player's name."""
        options = [option for option in setup.mode.options if option.shown(setup)]
        return [option for option in options if isinstance(option, Name) or not setup.challenge]

    def _most_rows(self) -> int:
        setup = self.setup
        others = [
            setup._replace(picks=setup.picks | {choice.key: value})
            for choice in setup.mode.options
            if isinstance(choice, Choice)
            for value in choice.offered(self.app)
        ]
        return max(len(self._options(each)) for each in (setup, *others))

    def _mode_picker(self, area: pygame.Rect) -> Widget:
        modes = {mode.title: mode for mode in self._modes}

        def pick(title: str) -> None:
            self._open_mode(modes[title])

        return Picker(area, "Mode", [*modes], lambda: self.setup.mode.title, pick)

    def _tab_width(self) -> int:
        return max(measure(mode.title, px(13)) for mode in self._modes) + px(14)

    def _tab(self, mode: Mode, area: pygame.Rect) -> Widget:
        colour = self.colour if mode is self.setup.mode else DUSK
        return Button(area, mode.title, partial(self._open_mode, mode), colour=colour)

    def _row(self, option: Option, area: pygame.Rect) -> Widget:
        app = self.app
        if isinstance(option, Name):
            name = partial(app.settings.name, option.seat)
            return Row(area, option.label, name, partial(ask_name, app, option.seat))
        if isinstance(option, Choice):
            values, pick = option.offered(app), partial(self._pick, option)
            return Picker(area, option.label, values, lambda: self.setup.picks[option.key], pick)
        return Button(area, option.label, lambda: option.action(app, self.setup))

    def _announce(self) -> None:
        setup, focus = self.setup, self.form.focus
        step = PROMPTS[self._device]
        if focus.label != PLAY and self._device != "touch":
            step = focus.describe()
        if setup.challenge and setup.mode.scoring:
            step = f"A challenge. {standing(setup.challenge, setup.mode.scoring)} {step}"
        self.app.say(f"{setup.game.title}: {setup.mode.title}. {step}")

    def _start(self) -> None:
        self.app.show(self.setup.mode.start(self.app, self.setup))

    def _make_demo(self, size: Size) -> Demo:
        return self.setup.demo(self.app, size)

    def _tap_picture(self, at: Point) -> None:
        demo, (left, top) = self._showcase.demo, self._showcase.area.topleft
        picks = demo.picks_at((at[0] - left, at[1] - top)) if isinstance(demo, Picture) else {}
        for choice in self.setup.mode.options:
            if isinstance(choice, Choice) and picks.get(choice.key) in choice.offered(self.app):
                self._pick(choice, picks[choice.key])
                self.app.say(f"{choice.label}: {picks[choice.key]}")
        if not picks:
            self._start()

    def _change(self, setup: Setup, focus: str) -> None:
        modes = setup.mode, self.setup.mode
        self.setup = setup
        self.app.set_link(setup.link)
        self.refresh(focus)
        if any(mode.demo or mode.picture for mode in modes):
            self._showcase.show(self._make_demo)

    def _open_mode(self, mode: Mode) -> None:
        if len(self._modes) > 1:
            setup = Setup.of(self.setup.game, mode) if mode.listed else self._linked
            self._change(setup, PLAY)
        self._announce()

    def _turn(self, direction: int) -> None:
        at = self._modes.index(self.setup.mode) + direction
        self._open_mode(self._modes[at % len(self._modes)])

    def _pick(self, choice: Choice, value: str) -> None:
        self.app.saves.put(self.setup.save_key(choice), value)
        self._change(self.setup, choice.label)
