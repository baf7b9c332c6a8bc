"""The one sentence that screen readers announce, and what sentences are made with."""

from collections.abc import Callable


class Status:
    """A frame's words go out together, so that no notice is written over before it is heard."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._notices: list[str] = []
        self._state = ""

    def set(self, sentence: str) -> None:
        self._state = sentence

    def add_notice(self, sentence: str) -> None:
        if sentence not in self._notices:
            self._notices.append(sentence)

    def flush(self) -> None:
        if self._notices or self._state:
            self._say(sentences(*self._notices, self._state))
            self._notices, self._state = [], ""


def sentences(*parts: str) -> str:
    """Joined, with full stops between them."""
    *first, last = [part for part in parts if part] or [""]
    return " ".join([*(part if part[-1] in ".!?" else f"{part}." for part in first), last])


def counted(count: float, thing: str) -> str:
    return f"{count:.0f} {thing}{'' if count == 1 else 's'}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
