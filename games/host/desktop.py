"""A resizable desktop window, with saves in the platform's user folder."""

import os
import sys
from collections.abc import Callable, Sequence
from functools import cache
from itertools import count
from pathlib import Path

import pygame
from font_fredoka_one import FredokaOne
from pygame._sdl2 import controller, video

from games.host.base import (
    FILE,
    LONGEST_FILE,
    PAD_BUTTONS,
    PadState,
    StorageError,
    Window,
    has_glyphs,
)

SDL_BUTTONS = dict(zip(PAD_BUTTONS, (0, 1, 2, 3, 9, 10, 4, 6, 11, 12, 13, 14), strict=True))
"""Values of SDL_GameControllerButton."""
AXIS_RANGE = 32768
ICON = Path(__file__).parents[2] / "icon.svg"
LETTERBOX = "#1B1740"
WIDE_FONTS = (
    "segoeui", "helveticaneue", "notosans", "dejavusans", "microsoftyahei", "malgungothic",
    "pingfang", "hiraginosansgb", "arialunicode", "notosanscjksc", "wenquanyimicrohei",
)  # fmt: skip
"""Tried first for text that the display font lacks."""
RESHAPED = pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED
FALLBACK_RATE = 60
"""Frames a second where the display does not tell its own rate."""


class DesktopField:
    """Typing, backspace and paste. The first key replaces the text that it opened with."""

    def __init__(self, text: str, limit: int) -> None:
        self.text = text
        self.open = True
        self._limit = limit
        self._selected = text
        pygame.key.start_text_input()
        pygame.key.set_repeat(400, 40)

    def feed(self, event: pygame.Event) -> None:
        kept = "" if self.text == self._selected else self.text
        key = event.key if event.type == pygame.KEYDOWN else None
        if event.type == pygame.TEXTINPUT:
            self.text = (kept + event.text)[: self._limit]
        elif key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            self.text = (kept + pygame.scrap.get_text())[: self._limit]
        elif key == pygame.K_BACKSPACE:
            self.text = kept[:-1]
        else:
            return
        self._selected = ""

    def place(self, area: pygame.Rect) -> None:
        """The shell draws it."""

    def close(self) -> None:
        self.open = False
        pygame.key.set_repeat()
        pygame.key.stop_text_input()


class DesktopHost:
    can_quit = can_fullscreen = True
    font_path: str = FredokaOne

    def __init__(self, size: tuple[int, int], title: str) -> None:
        os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        pygame.display.init()
        controller.init()
        # Only a window with its own renderer gets all the pixels of a dense display.
        # A hidden display still has to exist, to give `Surface.convert` a pixel format.
        pygame.display.set_mode((1, 1), pygame.HIDDEN)
        self._title = title
        self._window = pygame.Window(title, _fit_desktop(size), resizable=True, allow_high_dpi=True)
        self._window.set_icon(pygame.image.load_sized_svg(ICON, (128, 128)))
        self._renderer = video.Renderer(self._window, vsync=True)
        self._renderer.draw_color = pygame.Color(LETTERBOX)
        self._shape = self._measure()
        self.resize((1, 1))
        self._clock = pygame.Clock()
        self._rate = max(FALLBACK_RATE, *pygame.display.get_desktop_refresh_rates())
        self._link = " ".join(sys.argv[1:])
        self._fullscreen = False
        self._controllers: dict[int, controller.Controller] = {}
        self._field: DesktopField | None = None
        pygame.key.stop_text_input()

    @staticmethod
    def draw_text(string: str, size: int) -> pygame.Surface:
        return pygame.Font(_font_with(frozenset(string)), size).render(string, True, "white")

    def window(self) -> Window:
        return self._shape

    def resize(self, size: tuple[int, int]) -> None:
        self.screen = pygame.Surface(size).convert()
        self._renderer.logical_size = size
        self._texture = video.Texture(self._renderer, size, streaming=True)
        self._changed = False

    def on_gesture(self, answer: Callable[[], None]) -> None:
        """Nothing here waits for one."""

    def events(self) -> list[pygame.Event]:
        events = pygame.event.get()
        for event in events:
            if event.type == pygame.WINDOWCLOSE:
                pygame.event.post(pygame.Event(pygame.QUIT))
            elif event.type in RESHAPED:
                self._shape = self._measure()
            elif event.type == pygame.WINDOWEXPOSED:
                self._changed = True
            elif event.type == pygame.DROPFILE:
                pygame.event.post(pygame.Event(FILE, text=_read_dropped(event.file)))
            elif event.type in (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED):
                self._find_controllers()
            elif self._field and self._field.open:
                self._field.feed(event)
        return events

    def pads(self) -> dict[int, PadState]:
        return {
            number: PadState(
                pad.get_axis(pygame.CONTROLLER_AXIS_LEFTX) / AXIS_RANGE,
                pad.get_axis(pygame.CONTROLLER_AXIS_LEFTY) / AXIS_RANGE,
                frozenset(name for name, at in SDL_BUTTONS.items() if pad.get_button(at)),
            )
            for number, pad in self._controllers.items()
        }

    def present(self, areas: Sequence[pygame.Rect] | None = None) -> None:
        whole = self.screen.get_rect()
        for area in filter(None, map(whole.clip, areas or [whole])):
            # Given a Rect, pygame-ce 2.5.9 reads an unset size and may update the corner instead.
            self._texture.update(self.screen.subsurface(area), (*area.topleft, *area.size))
        self._changed = True

    def rest(self) -> None:
        if self._changed:
            self._changed = False
            self._renderer.clear()
            self._texture.draw()
            self._renderer.present()
        # Vertical sync sets the pace. This only stops a driver that ignores it from spinning.
        self._clock.tick(self._rate * 1.1)

    def read(self, name: str) -> str | None:
        try:
            return _save_file(name).read_text("utf-8-sig", "surrogateescape")
        except FileNotFoundError:
            return None
        except (OSError, pygame.error) as error:
            raise StorageError(str(error)) from error

    def write(self, name: str, text: str) -> None:
        try:
            target = _save_file(name)
            draft = target.with_suffix(f".{os.getpid()}.tmp")
            try:
                with draft.open("w", encoding="utf-8", errors="surrogateescape") as file:
                    file.write(text)
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
        except (OSError, pygame.error) as error:
            raise StorageError(str(error)) from error

    def link(self) -> str:
        return self._link

    def set_link(self, link: str) -> None:
        self._link = link

    def set_depth(self, depth: int) -> None:
        """There is no Back button."""

    def address(self, link: str) -> str | None:
        return None

    def say(self, sentence: str) -> None:
        self._window.title = f"{self._title}: {sentence}"

    def prefers_calm(self) -> bool:
        return False

    def prefers_touch(self) -> bool:
        return False

    def is_fullscreen(self) -> bool:
        return self._fullscreen

    def toggle_fullscreen(self) -> bool:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
        return True

    def copy(self, text: str) -> bool:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            return False
        return True

    def share(self, text: str) -> bool:
        return False

    def open_field(self, label: str, text: str, limit: int) -> DesktopField:
        self._field = DesktopField(text, limit)
        return self._field

    def keep_storage(self) -> None:
        """Files last."""

    def export(self, name: str, text: str) -> str:
        home = Path.home()
        first = (home / "Downloads" if (home / "Downloads").is_dir() else home) / name
        names = (first.with_stem(f"{first.stem}-{number}") for number in count(2))
        path = next(path for path in names if not path.exists()) if first.exists() else first
        try:
            path.write_text(text, "utf-8")
        except OSError as error:
            raise StorageError(str(error)) from error
        return f"Saved as {path}"

    def pick_file(self) -> str:
        return "Drop the file on this window."

    def _measure(self) -> Window:
        logical, self._renderer.logical_size = self._renderer.logical_size, (0, 0)
        pixels, (width, height) = self._renderer.get_viewport().width, self._window.size
        self._renderer.logical_size = logical
        return Window(width, height, pixels / width)

    def _find_controllers(self) -> None:
        known = filter(controller.is_controller, range(controller.get_count()))
        found = map(controller.Controller, known)
        self._controllers = {pad.as_joystick().get_instance_id(): pad for pad in found}


@cache
def _font_with(letters: frozenset[str]) -> str | None:
    """An installed font that has them all, or else None for pygame's own."""
    for name in (*WIDE_FONTS, *pygame.font.get_fonts()):
        try:
            path = pygame.font.match_font(name, bold=True)
            if path and has_glyphs(pygame.Font(path, 48), "".join(letters)):
                return path
        except (OSError, pygame.error):
            continue
    return None


def _read_dropped(path: str) -> str:
    try:
        with Path(path).open(encoding="utf-8-sig", errors="replace") as file:
            return file.read(LONGEST_FILE)
    except OSError:
        return ""


def _fit_desktop(size: tuple[int, int]) -> tuple[int, int]:
    desktop = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
    wanted = pygame.Rect((0, 0), size)
    return size if desktop.contains(wanted) else wanted.fit(desktop.scale_by(0.9)).size


def _save_file(name: str) -> Path:
    return Path(pygame.system.get_pref_path("", "canvas-arcade"), f"{name}.json")
