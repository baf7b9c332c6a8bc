"""The host in a browser: a canvas that fills the page."""

import json
from collections.abc import Callable, Sequence
from typing import Any

import pygame

from games.host.base import BACK, FILE, LONGEST_FILE, PAD_BUTTONS, PadState, StorageError, Window
from games.host.history import History
from games.host.page import add, canvas, ignore_refusal, same, window

FONT_PATH = "fonts/display.ttf"
KEY_PREFIX = "canvas-arcade."
"""Every game on itch.io shares one storage origin."""
STANDARD_BUTTONS = dict(zip(PAD_BUTTONS, (0, 1, 2, 3, 4, 5, 8, 9, 12, 13, 14, 15), strict=True))
"""Button numbers in the Gamepad API's standard mapping, which pygbag's own runtime passes on."""
XBOX_BUTTONS = dict(zip(PAD_BUTTONS, range(8), strict=False))
"""As on a desktop, where the cross is a hat."""
FIELD_STYLE = (
    "position:fixed;box-sizing:border-box;border:0;outline:0;padding:0 .5em;text-align:center;"
    "background:#FFF6E5;color:#1B1740;font-family:system-ui,sans-serif;font-weight:600;"
)
NO_ZOOM_FONT = 16
"""CSS pixels. iOS zooms the page to any field with smaller text."""
SIDES = "left", "top", "right", "bottom"
NOTCH_STYLE = "position:fixed;visibility:hidden;" + "".join(
    f"padding-{side}:env(safe-area-inset-{side});" for side in SIDES
)
READER_DONE = 2


class BrowserField:
    """A real <input> laid over the canvas, so that phones show a keyboard and paste works."""

    def __init__(self, label: str, text: str, limit: int) -> None:
        self._input = add("input", FIELD_STYLE)
        self._input.setAttribute("aria-label", label)
        self._input.setAttribute("autocomplete", "off")
        self._input.setAttribute("spellcheck", "false")
        self._input.maxLength = limit
        self._input.value = text
        self._input.focus()
        self._input.select()

    @property
    def text(self) -> str:
        """Reading also takes back the focus, which a click on the canvas has taken."""
        if not same(window.document.activeElement, self._input):
            self._input.focus()
        return str(self._input.value)

    @text.setter
    def text(self, text: str) -> None:
        self._input.value = text

    def place(self, area: pygame.Rect) -> None:
        box = canvas().getBoundingClientRect()
        left, top, width, height = (side * box.width / canvas().width for side in area)
        self._input.style.cssText = (
            f"{FIELD_STYLE}left:{box.left + left}px;top:{box.top + top}px;width:{width}px;"
            f"height:{height}px;border-radius:{height / 5}px;"
            f"font-size:{max(NO_ZOOM_FONT, height / 2)}px"
        )

    def close(self) -> None:
        self._input.remove()
        canvas().focus()


class BrowserHost:
    can_quit = False
    font_path = FONT_PATH

    def __init__(self, size: tuple[int, int], title: str) -> None:
        """The page's own size counts, and not the one that is asked for."""
        pygame.display.init()
        pygame.joystick.init()
        self.screen = pygame.display.set_mode((1, 1))
        pygame.display.set_caption(title)
        self.can_fullscreen = bool(window.document.fullscreenEnabled)
        self._history = History()
        self._joysticks: dict[int, pygame.joystick.JoystickType] = {}
        self._window = Window(0, 0)
        self._opened_field = self._asked_to_keep = False
        self._picker: Any = None
        self._reader: Any = None
        style = canvas().style
        style.width, style.height, style.imageRendering = "100%", "100%", "auto"
        meta = window.document.querySelector("meta[name=viewport]")
        if meta is not None:
            meta.content = f"{meta.content}, viewport-fit=cover"
        self._notches = window.getComputedStyle(add("div", NOTCH_STYLE))

    @staticmethod
    def draw_text(string: str, size: int) -> pygame.Surface:
        from binascii import a2b_base64
        from io import BytesIO

        sheet = window.document.createElement("canvas")
        pen, font = sheet.getContext("2d"), f"700 {size}px ui-rounded, system-ui, sans-serif"
        pen.font = font
        sheet.width, sheet.height = int(pen.measureText(string).width) + 2, round(size * 1.3)
        pen.font, pen.fillStyle = font, "white"  # a change of size has reset the font
        pen.fillText(string, 1, size)
        return pygame.image.load(BytesIO(a2b_base64(str(sheet.toDataURL()).partition(",")[2])))

    def window(self) -> Window:
        shape = window.innerWidth, window.innerHeight, window.devicePixelRatio
        if shape != self._window[:3]:
            left, top, right, bottom = (
                float(str(self._notches.getPropertyValue(f"padding-{side}")).rstrip("px") or 0)
                for side in SIDES
            )
            self._window = Window(*shape, (left, top, right, bottom))
        return self._window

    def resize(self, size: tuple[int, int]) -> None:
        self.screen = pygame.display.set_mode(size)

    def on_gesture(self, answer: Callable[[], None]) -> None:
        def listen(event: Any) -> None:
            self._opened_field = False
            answer()
            # The click that follows a tap would move the focus, and close the keyboard again.
            if self._opened_field and event.cancelable:
                event.preventDefault()

        if hasattr(type(window), "new"):  # pygbag's own runtime cannot be called back at once
            for kind in ("touchend", "mouseup", "keydown"):
                window.addEventListener(kind, listen)

    def events(self) -> list[pygame.Event]:
        events = pygame.event.get()
        if any(event.type in (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED) for event in events):
            found = map(pygame.joystick.Joystick, range(pygame.joystick.get_count()))
            self._joysticks = {joystick.get_instance_id(): joystick for joystick in found}
        if self._history.poll():
            events.append(pygame.Event(BACK))
        if self._picker is not None:
            events += self._read_file()
        return events

    def pads(self) -> dict[int, PadState]:
        return {number: _pad_state(joystick) for number, joystick in self._joysticks.items()}

    def present(self, areas: Sequence[pygame.Rect] | None = None) -> None:
        pygame.display.update(areas or [self.screen.get_rect()])

    def rest(self) -> None:
        """The browser sets the pace."""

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
        return self._history.link

    def set_link(self, link: str) -> None:
        self._history.set_link(link)

    def set_depth(self, depth: int) -> None:
        self._history.set_depth(depth)

    def address(self, link: str) -> str | None:
        # A frame's own address, as on itch.io, changes with every upload.
        framed, page = not same(window.top, window.self), self._history.page()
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
        elif self.can_fullscreen and (activation is None or activation.isActive):
            document.documentElement.requestFullscreen()
        else:
            return False
        return True

    def copy(self, text: str) -> bool:
        # Unlike navigator.clipboard, this answers at once and works in a cross-origin frame.
        holder = add("textarea", "position:fixed;top:0;opacity:0")
        holder.value = text
        holder.readOnly = True
        holder.select()
        holder.setSelectionRange(0, 2 * len(text))  # which is all that iOS heeds
        copied = bool(window.document.execCommand("copy"))
        holder.remove()
        canvas().focus()
        return copied

    def share(self, text: str) -> bool:
        navigator, content = window.navigator, window.JSON.parse(json.dumps({"text": text}))
        # `canShare` is also false in a frame that was not given the permission.
        if not self.prefers_touch() or navigator.canShare is None:
            return False
        if allowed := bool(navigator.canShare(content)):
            ignore_refusal(navigator.share(content))
        return allowed

    def open_field(self, label: str, text: str, limit: int) -> BrowserField:
        self._opened_field = True
        return BrowserField(label, text, limit)

    def keep_storage(self) -> None:
        storage = window.navigator.storage
        if not self._asked_to_keep and storage is not None and storage.persist is not None:
            self._asked_to_keep = True  # Firefox asks the player each time
            ignore_refusal(storage.persist())

    def export(self, name: str, text: str) -> str:
        anchor = add("a", "display:none")
        anchor.href = f"data:text/plain;charset=utf-8,{window.encodeURIComponent(text)}"
        anchor.download = name
        anchor.click()
        anchor.remove()
        return f"Look for {name} among your downloads."

    def pick_file(self) -> str:
        self._picker, self._reader = window.document.createElement("input"), None
        self._picker.type = "file"
        self._picker.click()
        return "Choose the file."

    def _read_file(self) -> list[pygame.Event]:
        if self._reader is None:
            if self._picker.files.length:
                self._reader = window.Reflect.construct(window.FileReader, window.Array())
                self._reader.readAsText(self._picker.files.item(0).slice(0, LONGEST_FILE))
        elif self._reader.readyState == READER_DONE:
            self._picker = None
            return [pygame.Event(FILE, text=str(self._reader.result or ""))]
        return []


def _pad_state(joystick: pygame.joystick.JoystickType) -> PadState:
    count, has_hat = joystick.get_numbuttons(), joystick.get_numhats() > 0
    numbers = XBOX_BUTTONS if has_hat else STANDARD_BUTTONS
    down = [name for name, at in numbers.items() if at < count and joystick.get_button(at)]
    if has_hat:
        across, up = joystick.get_hat(0)
        cross = {"left": across < 0, "right": across > 0, "up": up > 0, "down": up < 0}
        down += [name for name, held in cross.items() if held]
    x, y = (joystick.get_axis(0), joystick.get_axis(1)) if joystick.get_numaxes() > 1 else (0, 0)
    return PadState(x, y, frozenset(down))
