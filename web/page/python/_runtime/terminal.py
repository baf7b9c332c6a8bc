"""`input`, whose line is typed in the page."""

import sys
from time import sleep

from _browser import apply, can_wait
from _opcode_metadata import opmap  # type: ignore[import-not-found]

from _runtime import tasks
from _runtime.proxy import JsObject
from _runtime.reports import report_frozen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable
    from types import FrameType

POLL_SECONDS = 0.02


def read_line(prompt: object, caller: "FrameType") -> "str | Awaitable[str]":
    """Waits for the line or, if the caller awaits the result as under pygbag, lets it wait."""
    if _awaits_result(caller):
        return _read_awaited(prompt)
    if not can_wait():
        report_frozen("input()")
    question = _ask(prompt)
    while question.line is None:
        sleep(POLL_SECONDS)
    return _echoed(question.line)


async def _read_awaited(prompt: object) -> str:
    question = _ask(prompt)
    while question.line is None:
        await tasks.sleep(0)
    return _echoed(question.line)


def _awaits_result(caller: "FrameType") -> bool:
    following = caller.f_code.co_code[caller.f_lasti + 2 :: 2]
    return bool(next(filter(None, following), None) == opmap["GET_AWAITABLE"])  # 0 is a cache


def _ask(prompt: object) -> JsObject:
    print(prompt, end="", flush=True)
    return JsObject(apply("ask", str(prompt)))


def _echoed(line: str) -> str:
    print(line, file=sys.__stdout__, flush=True)
    return line
