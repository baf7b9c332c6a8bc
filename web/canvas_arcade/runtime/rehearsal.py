"""Plays the start of an app in the sandbox, to learn which code and files its first frame needs.

The answer only decides what is downloaded first. Whatever it misses is fetched when it is reached.
"""

import threading
from dataclasses import dataclass
from typing import Any

import wasmtime

from canvas_arcade.runtime.sandbox import Files, Loaded, Sandbox, Stopped
from canvas_arcade.runtime.split import COVERAGE

FRAMES = 20  # after the first
FRAME_MS = 1000 / 60
# An app that draws nothing is given up on after this many waits and turns of the interpreter,
MOST_CHECKS = 10_000
# or, if it is stuck in C, after this long.
PATIENCE_SECONDS = 20
SCREEN = 1280, 720
FOR_TIME, FOR_NEW_STACK = 0, 5  # of `enum wait` in host.h

# A first visit's answers from `platform.window`, by the attribute's or the method's name. Any other
# name gives an object that has every attribute.
ATTRIBUTES = {
    **dict.fromkeys(("innerWidth", "clientWidth", "width"), SCREEN[0]),
    **dict.fromkeys(("innerHeight", "clientHeight", "height"), SCREEN[1]),
    **dict.fromkeys(("length", "maxTouchPoints", "left", "top", "x", "y"), 0),
    **dict.fromkeys(("hash", "search", "userAgent", "value", "textContent"), ""),
    **dict.fromkeys(("hidden", "matches"), False),
    **dict.fromkeys(("state", "fullscreenElement"), None),
    "devicePixelRatio": 1,
    "href": "https://example.org/",
    "language": "en",
}
RESULTS = {
    "getItem": None,
    "getPropertyValue": "0px",
    "now": 0.0,
    "getTimezoneOffset": 0,
    "fetch": OSError("no network"),
}


@dataclass(frozen=True)
class Needs:
    functions: frozenset[int]
    first_files: list[str]  # opened before the first frame, in that order
    next_files: list[str]  # opened just after it
    ending: str = ""  # why the app stopped by itself, if it did
    has_drawn: bool = True


def rehearse(loaded: Loaded, files: Files) -> Needs:
    return _Stage(loaded, files).play()


class _Stage(Sandbox):
    def __init__(self, loaded: Loaded, files: Files) -> None:
        self.opened: dict[str, bool] = {}  # whether before the first frame
        self.frames = self.checks = 0
        self.has_drawn = self.has_sound = self.is_resize_due = False
        self.threads: list[int] = []
        self.names = ["window"]
        super().__init__(loaded, files)

    def play(self) -> Needs:
        self.store.set_epoch_deadline(1)
        timer = threading.Timer(PATIENCE_SECONDS, self.engine.increment_epoch)
        timer.start()
        try:
            while True:
                self.call("python_step")
                self._next_frame()
        except (Stopped, wasmtime.Trap) as end:
            ending = str(end)
        finally:
            timer.cancel()
        marks = self.exports[COVERAGE].read(self.store)
        return Needs(
            functions=frozenset(index for index, mark in enumerate(marks) if mark),
            first_files=[path for path, first in self.opened.items() if first],
            next_files=[path for path, first in self.opened.items() if not first],
            ending=ending,
            has_drawn=self.has_drawn,
        )

    def _next_frame(self) -> None:
        self.clock += FRAME_MS
        self.frames += self.has_drawn
        self.call("saves_collect", 0)
        if self.has_sound:
            self.call("audio_mix")
        self.host_busyTime()
        if self.frames > FRAMES:
            raise Stopped("")

    def host_busyTime(self) -> float:  # noqa: N802
        self.checks += 1
        if self.checks > MOST_CHECKS:
            raise Stopped("")
        return 0.0

    def host_wait(self, thread: int, what: int, amount: float) -> None:
        """Nothing here can be suspended, so a new thread runs inside this call, to its end."""
        if what == FOR_NEW_STACK:
            self.call("stack_continue", thread)
        elif self.threads:
            self.call("thread_run", self.threads.pop(0))
        elif amount == float("inf"):
            raise Stopped("")
        else:
            self.clock = max(self.clock, amount - FRAME_MS if what == FOR_TIME else 0)
            self._next_frame()

    def host_startThread(self, thread: int) -> int:  # noqa: N802
        self.threads.append(thread)
        return 1

    def host_openFile(self, file: int) -> int:  # noqa: N802
        self.opened.setdefault(self.paths[file], not self.frames)
        return 0

    def host_presented(self) -> None:
        self.has_drawn = True

    def host_openAudio(self, *settings: int) -> int:  # noqa: N802
        self.has_sound = True
        return 1

    def host_closeAudio(self) -> None:  # noqa: N802
        self.has_sound = False

    def host_deliverInput(self) -> None:  # noqa: N802
        """The pointer may already be over the page."""
        if self.frames == 1:
            self.call("input_motion", 1, 1, 0, 0)
        if self.is_resize_due:
            self.is_resize_due = False
            self.call("input_window_size", SCREEN[0], SCREEN[1] + 1)  # unlike what most ask for

    def host_setResizable(self, is_resizable: int, *size: int) -> None:  # noqa: N802
        self.is_resize_due = bool(is_resizable)

    def host_canWait(self) -> int:  # noqa: N802
        return 1

    def host_hasFocus(self) -> int:  # noqa: N802
        return 1

    def host_frameNumber(self) -> int:  # noqa: N802
        return self.frames + 1

    def host_screenSize(self, axis: int) -> int:  # noqa: N802
        return SCREEN[axis]

    def answer(self, operation: str, *values: Any) -> Any:
        name = ""
        if operation == "canSuspend":
            return True
        if operation == "ask":  # `input`, which nobody is here to answer
            raise Stopped("")
        if operation == "text":
            return ""
        if operation == "get" and (name := values[1]) in ATTRIBUTES:
            return ATTRIBUTES[name]
        if operation == "call" and (method := self.names[values[0][0]]) in RESULTS:
            return RESULTS[method]
        self.names.append(name)
        return (len(self.names) - 1,)
