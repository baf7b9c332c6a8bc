"""Keys, mouse, fingers and gamepads, gathered between steps so that no press is lost."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

import pygame

from games.host.base import PadState
from games.shell.commands import CONFIRM, KEY_SETS, Command
from games.shell.draw.pen import Point
from games.shell.input.echoes import Echoes
from games.shell.input.pads import Pads, lean
from games.shell.settings import Settings
from games.shell.steps import STEP_RATE, clamp

Device = Literal["keys", "touch", "pad"]
"""The mouse counts with the keys."""

REPEAT_DELAY, REPEAT_GAP = 20, 6
"""Steps."""
TOUCH_LINGER = 3 * STEP_RATE
"""Steps for which on-screen controls outlast the last finger, while others use keys."""
SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_META
MOUSE = -1
"""The mouse's id among the fingers'."""
POINTER = "pointer"
"""Any click or touch, among the echoes."""
CHOOSING = {command.key for command in CONFIRM}


class Press(NamedTuple):
    """A key, or the button of the gamepad in a seat."""

    key: int = -1
    button: str | None = None
    seat: int = 0

    @property
    def chooses(self) -> bool:
        return self.key in CHOOSING or self.button == "a"


class Drag(NamedTuple):
    """A finger, or the mouse with its left button down."""

    id: int
    start: Point
    at: Point
    farthest: float = 0
    """Pixels from its start that it has been."""


class Stick(NamedTuple):
    """One seat's keys and gamepad, as one device."""

    x: float
    y: float
    """-1 to 1 on each axis, so a diagonal on keys is longer than 1."""
    pressed: bool
    """The action was pressed since the last step."""
    held: bool


class Controls:
    """`feed` takes events as they come; `step` makes them the state that a scene reads."""

    def __init__(self, settings: Settings, device: Device = "keys") -> None:
        self.device = device
        self.has_mouse = device != "touch"
        """False on a phone or tablet, until a mouse moves."""
        self.echoes = Echoes()
        self.scenes = 0
        """Counts the times that a scene has come to the top, or been laid out again."""
        self.mouse: Point | None = None
        """None until the mouse first moves. Always within the screen."""
        self.first_mouse: Point | None = None
        """Where it was when the scene came to the top."""
        self.mouse_moved = False
        self.presses: list[Press] = []
        self.began: list[Drag] = []
        """Clicks and touches that began since the last step."""
        self.ended: list[Drag] = []
        """Those that were let go, if they began in this scene."""
        self.drags: dict[int, Drag] = {}
        """Those that are down, if they began in this scene."""
        self.letters: dict[int, str] = {}
        """What the player's keyboard layout prints on the keys seen so far."""
        self._settings = settings
        self._down: set[Press] = set()
        self._new_presses: list[Press] = []
        self._new_began: list[Drag] = []
        self._new_ended: list[Drag] = []
        self._stale: dict[int, Drag] = {}
        self._size = 1, 1
        self._mouse_before: Point | None = None
        self._pads = Pads()
        self._latest = Press()
        self._latest_age = 0
        self._touch_age = TOUCH_LINGER

    @property
    def fingers(self) -> list[Drag]:
        """For steering: all on the screen, and any that came and went since the last step."""
        recent = self._stale | {drag.id: drag for drag in self.began} | self.drags
        return [drag for drag in recent.values() if drag.id != MOUSE]

    @property
    def clicked(self) -> bool:
        return any(drag.id == MOUSE for drag in self.began)

    @property
    def has_news(self) -> bool:
        """Something was pressed or let go that the next step will see."""
        return bool(self._new_presses or self._new_ended)

    def is_waiting(self, *commands: Command) -> bool:
        """One of these was pressed, and no step has seen it yet."""
        return any(self._meaning(press, commands) for press in self._new_presses)

    def pressed(self, *commands: Command) -> bool:
        return bool(self.typed(*commands))

    def typed(self, *commands: Command, repeat: bool = False) -> list[Command]:
        """Those pressed since the last step, in order. With `repeat`, holding one repeats it."""
        presses = self.presses
        overdue = self._latest_age - REPEAT_DELAY
        if repeat and overdue >= 0 and overdue % REPEAT_GAP == 0 and self._latest in self._down:
            presses = [self._latest]
        meanings = (self._meaning(press, commands) for press in presses)
        return [command for command in meanings if command]

    def take(self, *commands: Command) -> Command | None:
        """The first that was pressed. The others wait for later steps, since acting on one press
        may change what the next one means."""
        mine = [press for press in self.presses if self._meaning(press, commands)]
        self._new_presses[:0] = mine[1:]
        return self._meaning(mine[0], commands) if mine else None

    def stick(self, seat: int | None = None) -> Stick:
        """Seat 0 has WASD and the first gamepad, seat 1 the arrows and the second; None, all."""
        active = self._down.union(self.presses)
        if not active and not self._pads.seated:
            return Stick(0, 0, False, False)
        key_sets = KEY_SETS if seat is None else KEY_SETS[seat : seat + 1]
        seats = [at for at in range(len(self._pads.seated)) if seat in (None, at)]
        keys = [[Press(self._settings.key(command)) for command in keys] for keys in key_sets]
        x, y = 0.0, 0.0
        for up, left, down, right, _ in keys:
            x += (right in active) - (left in active)
            y += (down in active) - (up in active)
        for at in seats:
            pad_x, pad_y = lean(self._pads.seated[at])
            x, y = x + pad_x, y + pad_y
        actions = {action for *_, action in keys} | {Press(button="a", seat=at) for at in seats}
        pressed, held = not actions.isdisjoint(self.presses), not actions.isdisjoint(active)
        return Stick(clamp(x, -1, 1), clamp(y, -1, 1), pressed, held)

    def feed(self, event: pygame.Event) -> None:
        kind = event.type
        if kind == pygame.KEYDOWN and not event.mod & SHORTCUT:
            if ord(" ") < event.key < 0x3000:
                self.letters[event.scancode] = chr(event.key).upper()
            self._press(Press(event.scancode), "keys")
        elif kind == pygame.KEYUP:
            self._down.discard(Press(event.scancode))
        elif kind in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            self.device, self._touch_age = "touch", 0
            at = self._on_screen(event.x * self._size[0], event.y * self._size[1])
            finger = abs(event.finger_id)
            self._point(finger, at, down=kind == pygame.FINGERDOWN, up=kind == pygame.FINGERUP)
        elif kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            self._feed_mouse(event)

    def feed_pads(self, pads: dict[int, PadState]) -> None:
        if not pads and not self._pads.seated:
            return
        self._pads.feed(pads)
        down = {Press(button=button, seat=seat) for seat, button in self._pads.buttons()}
        self._down = {press for press in self._down if press.button is None or press in down}
        for press in sorted(down - self._down):
            self._press(press, "pad")

    def swap_pads(self) -> None:
        self._pads.swap()
        self._down = {
            press._replace(seat=1 - press.seat) if press.button and press.seat < 2 else press
            for press in self._down
        }

    def step(self) -> None:
        self.presses, self._new_presses = self._new_presses, []
        self.began, self._new_began = self._new_began, []
        self.ended, self._new_ended = self._new_ended, []
        self.mouse_moved, self._mouse_before = self.mouse != self._mouse_before, self.mouse
        self._latest_age += 1
        self._touch_age = 0 if self.fingers else self._touch_age + 1

    def start_scene(self, *, wary: bool = False) -> None:
        """What was pressed for one scene must not choose something in the next."""
        self.scenes += 1
        self.first_mouse = self.mouse
        self.echoes.start_scene(wary=wary)
        self._stale |= self.drags
        self.drags = {}
        self._new_presses, self._new_began, self._new_ended = [], [], []
        self._latest = Press()

    def resize(self, size: tuple[int, int]) -> None:
        """Fingers start afresh from where they are. Keys that were pressed still count."""
        (width, height), self._size = self._size, size

        def moved(at: Point) -> Point:
            return at[0] * size[0] / width, at[1] * size[1] / height

        self.scenes += 1
        self.mouse = self.first_mouse = self._mouse_before = self.mouse and moved(self.mouse)
        for pointer, drag in (self._stale | self.drags).items():
            self._stale[pointer] = Drag(pointer, moved(drag.at), moved(drag.at))
        self.drags, self._new_began, self._new_ended = {}, [], []

    def ignore_keys(self) -> None:
        """For the rest of this step: the keyboard is typing text."""
        self.presses = [press for press in self.presses if press.button]
        if not self._latest.button:
            self._latest = Press()

    def release_all(self) -> None:
        """The window lost the focus, so it will not hear of keys that are let go."""
        self._down = {press for press in self._down if press.button}
        self.drags, self._stale = {}, {}
        self._new_presses, self._new_began, self._new_ended = [], [], []

    def _meaning(self, press: Press, commands: Sequence[Command]) -> Command | None:
        for command in commands:
            if press.key == self._settings.key(command) or press.button == command.button:
                return command
        return None

    def _feed_mouse(self, event: pygame.Event) -> None:
        if getattr(event, "touch", False):
            return
        self.mouse, self.has_mouse = self._on_screen(*event.pos), True
        left = getattr(event, "button", None) == pygame.BUTTON_LEFT
        down = left and event.type == pygame.MOUSEBUTTONDOWN
        self._point(MOUSE, self.mouse, down=down, up=left and not down)
        self._use("keys")

    def _point(self, pointer: int, at: Point, *, down: bool, up: bool) -> None:
        drags = self.drags if pointer in self.drags else self._stale
        drag = drags.pop(pointer, None)
        if down and self.echoes.is_echo(POINTER):
            self._stale[pointer] = Drag(pointer, at, at)
        elif down:
            self.drags[pointer] = Drag(pointer, at, at)
            self._new_began.append(self.drags[pointer])
        elif drag:
            drag = drag._replace(at=at, farthest=max(drag.farthest, math.dist(at, drag.start)))
            if not up:
                drags[pointer] = drag
            elif drags is self.drags:
                self._new_ended.append(drag)

    def _on_screen(self, x: float, y: float) -> Point:
        return clamp(x, 0, self._size[0] - 1), clamp(y, 0, self._size[1] - 1)

    def _press(self, press: Press, device: Device) -> None:
        if press not in self._down:
            self._down.add(press)
            self._use(device)
            if not self.echoes.is_echo(press, repeatable=not press.chooses):
                self._new_presses.append(press)
                self._latest, self._latest_age = press, 0

    def _use(self, device: Device) -> None:
        if self._touch_age >= TOUCH_LINGER:
            self.device = device
