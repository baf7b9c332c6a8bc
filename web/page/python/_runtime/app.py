"""Runs the app's script, in surroundings like those of `python SCRIPT`."""

import builtins
import os
import sys
from _frozen_importlib_external import SourceFileLoader

from _browser import also_look_in, can_wait

from _runtime import frames, tasks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

APP = "/app"
START = "/lib/start"  # see canvas_arcade/runtime/sandbox.py
_standard_input, _standard_system = input, os.system


class _Later:
    """A module that is imported when it is first used."""

    def __init__(self, name: str) -> None:
        self.__name__ = name

    def __getattr__(self, name: str) -> object:
        return getattr(__import__(self.__name__), name)


_PYGBAGS_BUILT_INS = {
    **dict.fromkeys(("__EMSCRIPTEN__", "platform"), _Later("platform")),
    **dict.fromkeys(("__WASM__", "true"), True),
    **dict.fromkeys(("__UPY__", "__wasi__", "false"), False),
    "aio": _Later("aio"),
    "undefined": None,
}


def steps() -> "Iterator[None]":
    """The app's whole life. It yields whenever the app awaits the next frame."""
    with open(START, encoding="utf-8") as start:  # noqa: PTH123
        package, script, folder, *path = start.read().split("\0")
    _furnish(script, folder, path)
    loader = SourceFileLoader("__main__", script)
    code = loader.get_code("__main__")
    assert code is not None
    namespace = vars(sys.modules["__main__"])
    namespace.update(__file__=script, __loader__=loader, __cached__=None)
    namespace["__package__"] = package or None
    try:
        # A script that awaits at its top level, or calls `asyncio.run` there, is a coroutine.
        if (awaiting := eval(code, namespace)) is not None:
            yield from tasks.run_script(awaiting, has_own_awaits="__defer__" not in code.co_names)
    except SystemExit:
        if not frames.postponed:
            raise
    yield from tasks.finish()
    raise SystemExit


def _furnish(script: str, folder: str, path: list[str]) -> None:
    own_folder = script.rpartition("/")[0]
    os.chdir(folder)
    if own_folder != APP:
        also_look_in(APP if folder != APP else own_folder)
    sys.argv = [script.removeprefix(f"{folder}/")]
    sys.path[:] = [*path, *sys.path]
    sys.path_hooks.append(_import_from_zip)
    namespace: Any = type(sys.implementation)
    vars(sys)["_emscripten_info"] = namespace(
        emscripten_version=(0, 0, 0), runtime="", pthreads=can_wait(), shared_memory=False
    )
    sys.pycache_prefix = "/bytecode"
    vars(builtins).update(exit=sys.exit, quit=sys.exit, input=_input, **tasks.BUILT_INS)
    vars(builtins).update(_PYGBAGS_BUILT_INS)
    vars(os).update(system=_system)


def _input(prompt: object = "", /) -> object:
    if getattr(sys, "stdin", None) is not sys.__stdin__:
        return _standard_input(prompt)
    from _runtime.terminal import read_line

    return read_line(prompt, sys._getframe(1))


def _system(command: str) -> int:
    if ".py" in str(command):
        from _runtime import scripts

        if words := scripts.script_in(command):
            return scripts.run(words) << 8
    return _standard_system(command)


def _import_from_zip(path: str) -> "Any":
    if ".zip" not in path and not os.path.isfile(path):  # noqa: PTH113
        raise ImportError(path)
    from zipimport import zipimporter

    return zipimporter(path)
