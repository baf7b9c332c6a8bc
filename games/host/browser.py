"""The page around the canvas, reached through pygbag's `platform.window`."""

import platform
from typing import Any

import pygame

from games.host.base import PAD_BUTTONS, PadState, StorageError

FONT_PATH = "fonts/display.ttf"
KEY_PREFIX = "canvas-arcade."
"""Every game on itch.io shares one storage origin."""
STANDARD_BUTTONS = dict(zip(PAD_BUTTONS, (0, 1, 2, 3, 4, 5, 8, 9, 12, 13, 14, 15), strict=True))
"""Button numbers in the Gamepad API's standard mapping."""
FIELD_STYLE = (
    "position:fixed;box-sizing:border-box;border:0;outline:0;padding:0 .5em;text-align:center;"
    "background:#FFF6E5;color:#1B1740;font-family:system-ui,sans-serif;font-weight:600;"
)
NO_ZOOM_FONT = 16
"""CSS pixels. iOS zooms the page to any field with smaller text."""

window: Any = vars(platform)["window"]


class BrowserField:
    """A real <input> laid over the canvas, so that phones show a keyboard and paste works."""

    def __init__(self, area: pygame.Rect, label: str, text: str, limit: int) -> None:
        self._area = area
        self._style = ""
        self._input = window.document.createElement("input")
        self._input.setAttribute("aria-label", label)
        self._input.setAttribute("autocomplete", "off")
        self._input.setAttribute("spellcheck", "false")
        self._input.maxLength = limit
        self._input.value = text
        self._follow_canvas()
        window.document.body.appendChild(self._input)
        self._input.focus()
        self._input.select()

    @property
    def text(self) -> str:
        self._follow_canvas()
        return str(self._input.value)

    @text.setter
    def text(self, text: str) -> None:
        self._input.value = text

    def close(self) -> None:
        self._input.remove()
        _canvas().focus()

    def _follow_canvas(self) -> None:
        canvas = _canvas()
        box = canvas.getBoundingClientRect()
        scale = box.width / canvas.width
        left, top, width, height = (side * scale for side in self._area)
        style = (
            f"{FIELD_STYLE}left:{box.left + left}px;top:{box.top + top}px;width:{width}px;"
            f"height:{height}px;border-radius:{height / 5}px;"
            f"font-size:{max(NO_ZOOM_FONT, height / 2)}px"
        )
        if style != self._style:
            self._input.style.cssText = self._style = style


class BrowserHost:
    can_quit = False
    font_path = FONT_PATH

    def __init__(self, size: tuple[int, int], title: str) -> None:
        pygame.display.init()
        pygame.joystick.init()
        self.screen = pygame.display.set_mode(size)
        pygame.display.set_caption(title)
        self._location = window.location
        self._joysticks: dict[int, pygame.joystick.JoystickType] = {}

    def events(self) -> list[pygame.Event]:
        events = pygame.event.get()
        if any(event.type in (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED) for event in events):
            found = map(pygame.joystick.Joystick, range(pygame.joystick.get_count()))
            self._joysticks = {joystick.get_instance_id(): joystick for joystick in found}
        return events

    def pads(self) -> dict[int, PadState]:
        return {number: _pad_state(joystick) for number, joystick in self._joysticks.items()}

    def present(self) -> None:
        pygame.display.flip()

    def read(self, name: str) -> str | None:
        try:
            text = window.localStorage.getItem(KEY_PREFIX + name)
        except Exception as error:
            raise StorageError(str(error)) from error
        return None if text is None else str(text)

    def write(self, name: str, text: str) -> None:
        try:
            window.localStorage.setItem(KEY_PREFIX + name, text)
        except Exception as error:
            raise StorageError(str(error)) from error

    def link(self) -> str:
        return str(self._location.hash).removeprefix("#")

    def set_link(self, link: str) -> None:
        page = self._page()
        window.history.replaceState(None, "", f"{page}#{link}" if link else page)

    def address(self, link: str) -> str | None:
        # A frame's own address, as on itch.io, changes with every upload.
        framed = not getattr(window.Object, "is")(window.top, window.self)
        page = self._page()
        return None if framed or not page.startswith("http") else f"{page}#{link}"

    def say(self, sentence: str) -> None:
        status = window.document.getElementById("status")
        if status is not None:  # pygbag's stock page may have none
            status.textContent = sentence

    def prefers_calm(self) -> bool:
        return bool(window.matchMedia("(prefers-reduced-motion: reduce)").matches)

    def prefers_touch(self) -> bool:
        return bool(window.matchMedia("(pointer: coarse)").matches)

    def is_fullscreen(self) -> bool:
        return window.document.fullscreenElement is not None

    def toggle_fullscreen(self) -> bool:
        document, activation = window.document, window.navigator.userActivation
        if self.is_fullscreen():
            document.exitFullscreen()
        elif document.fullscreenEnabled and (activation is None or activation.isActive):
            document.documentElement.requestFullscreen()
        else:
            return False
        return True

    def copy(self, text: str) -> bool:
        # Unlike navigator.clipboard, this answers at once and works in a cross-origin frame.
        holder = window.document.createElement("textarea")
        holder.value = text
        holder.readOnly = True
        holder.style.cssText = "position:fixed;top:0;opacity:0"
        window.document.body.appendChild(holder)
        holder.select()
        copied = bool(window.document.execCommand("copy"))
        holder.remove()
        _canvas().focus()
        return copied

    def open_field(self, area: pygame.Rect, label: str, text: str, limit: int) -> BrowserField:
        return BrowserField(area, label, text, limit)

    def _page(self) -> str:
        return str(self._location.href).partition("#")[0]


def _canvas() -> Any:
    return window.document.getElementById("canvas")


def _pad_state(joystick: pygame.joystick.JoystickType) -> PadState:
    count = joystick.get_numbuttons()
    down = (name for name, at in STANDARD_BUTTONS.items() if at < count and joystick.get_button(at))
    x, y = (joystick.get_axis(0), joystick.get_axis(1)) if joystick.get_numaxes() > 1 else (0, 0)
    return PadState(x, y, frozenset(down))
