"""Runs the runtime at build time, under wasmtime. It can reach nothing but the files it is given.

This is the host that c/ and include/host/host.h speak to in place of a browser. Its clock and its
random numbers are the same in every run, so the same app always gives the same site.
"""

import hashlib
import platform
import weakref
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from random import Random
from typing import Any

import wasmtime

from canvas_arcade.places import cache_folder

Contents = Callable[[], bytes]
Files = Mapping[str, tuple[int, Contents]]  # each path's size and bytes
Loaded = tuple[wasmtime.Engine, wasmtime.Module]

APP = "/app"
START = "/lib/start"
MOST_MEMORY_BYTES = 2 << 30
STACK_BYTES = 500_000  # wasmtime allows no more, and Windows gives a thread twice that
CLOCK_CREEP_MS = 0.05  # at each reading, so that a loop with a time budget ends
DATE_MS = 1.8e12
# The kinds of value in c/python/browser.c.
NONE, BOOLEAN, INTEGER, FLOAT, TEXT, BYTES, HANDLE, ERROR = range(8)


class Stopped(Exception):  # noqa: N818
    """Unwinds the program."""


def held(data: bytes) -> tuple[int, Contents]:
    return len(data), lambda: data


def read_from(path: Path) -> tuple[int, Contents]:
    return path.stat().st_size, path.read_bytes


def start_file(
    entry: str, cwd: str = "", path: Sequence[str] = ("",), package: str = ""
) -> tuple[int, Contents]:
    """What web/page/python/_runtime/app.py reads first. Names are relative to the app."""
    names = [f"{APP}/{name}".rstrip("/") for name in (entry, cwd, *path)]
    return held("\0".join([package, *names]).encode())


def load(binary: bytes) -> Loaded:
    """Compile for this machine, or take that from the cache. Its name is its own checksum."""
    engine = _engine()
    key = hashlib.sha256(f"{version('wasmtime')} {platform.machine()}".encode() + binary)
    folder = cache_folder() / "native" / key.hexdigest()[:16]
    for file in folder.glob("*.cwasm"):
        try:
            if hashlib.sha256(data := file.read_bytes()).hexdigest() == file.stem:
                return engine, wasmtime.Module.deserialize(engine, data)
        except (OSError, wasmtime.WasmtimeError):
            continue  # Damaged, or made for another processor.
    module = wasmtime.Module(engine, binary)
    data = bytes(module.serialize())
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{hashlib.sha256(data).hexdigest()}.cwasm").write_bytes(data)
    except OSError:
        pass  # Without a cache, each build pays for the compile.
    return engine, module


@cache
def _engine() -> wasmtime.Engine:
    config = wasmtime.Config()
    config.epoch_interruption = True
    config.cranelift_opt_level = "none"  # clang has done that work
    config.max_wasm_stack = STACK_BYTES
    return wasmtime.Engine(config)


class Sandbox:
    """A method named `host_NAME` answers that import. Every other import answers 0."""

    def __init__(self, loaded: Loaded, files: Files) -> None:
        self.engine, module = loaded
        self.store = wasmtime.Store(self.engine)
        self.store.set_limits(memory_size=MOST_MEMORY_BYTES)
        self.store.set_epoch_deadline(1 << 60)
        self.paths = list(files)
        self.clock = 0.0
        self.printed = bytearray()
        self._files = files
        self._contents: tuple[int, bytes] = -1, b""
        self._chance = Random(0)
        self._pushed: list[Any] = []
        self._result: Any = None
        imports = [self._import(each.name or "", each.type) for each in module.imports]
        self.exports: Any = wasmtime.Instance(self.store, module, imports).exports(self.store)
        self._memory: Any = self.exports["memory"]
        listing = "".join(f"{size} {path}\0" for path, (size, _) in files.items()).encode() + b"\0"
        address = self.call("allocate", len(listing))
        self.write(address, listing)
        self.call("files_mount", address)

    def _import(self, name: str, kind: Any) -> wasmtime.Func:
        nothing = (0.0 if str(kind.results[0]) == "f64" else 0) if kind.results else None
        method = getattr(type(self), f"host_{name}", lambda *_: nothing)
        # wasmtime holds each callback for as long as the store, which this object holds in turn.
        return wasmtime.Func(self.store, kind, partial(method, weakref.proxy(self)))

    def call(self, name: str, *values: float) -> Any:
        return self.exports[name](self.store, *values)

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._memory.read(self.store, address, address + size)) if size else b""

    def write(self, address: int, data: bytes) -> None:
        if data:
            self._memory.write(self.store, data, address)

    def answer(self, operation: str, *values: Any) -> Any:
        """What `_browser.apply` gives. A tuple stands for the JavaScript object of that number."""
        raise NotImplementedError

    def host_now(self) -> float:
        self.clock += CLOCK_CREEP_MS
        return self.clock

    def host_date(self) -> float:
        return DATE_MS + self.host_now()

    def host_random(self, out: int, size: int) -> None:
        self.write(out, self._chance.randbytes(size))

    def host_print(self, descriptor: int, text: int, size: int) -> None:
        self.printed += self.read(text, size)

    def host_probeStack(self, levels: int) -> None:  # noqa: N802
        with suppress(wasmtime.Trap):
            self.call("stack_probe", levels)

    def host_exit(self, code: int) -> None:
        raise Stopped(self.printed.decode(errors="replace"))

    def host_readFile(self, file: int, offset: int, out: int, size: int) -> None:  # noqa: N802
        if self._contents[0] != file:
            self._contents = file, self._files[self.paths[file]][1]()
        self.write(out, self._contents[1][offset : offset + size])

    def host_pushNumber(self, kind: int, value: float) -> None:  # noqa: N802
        self._pushed.append(None if kind == NONE else (int(value),) if kind == HANDLE else value)

    def host_pushData(self, kind: int, address: int, size: int) -> None:  # noqa: N802
        data = self.read(address, size)
        self._pushed.append(data.decode() if kind == TEXT else data)

    def host_apply(self) -> int:
        values, self._pushed = self._pushed, []
        if values[0] in ("fail", "exit"):
            raise Stopped(values[-1])
        result = self.answer(*values)
        if isinstance(result, Exception):
            self._result = str(result).encode()
            return ERROR
        self._result = result.encode() if isinstance(result, str) else result
        kinds = {bool: BOOLEAN, int: INTEGER, float: FLOAT, str: TEXT, bytes: BYTES, tuple: HANDLE}
        return kinds.get(type(result), NONE)

    def host_resultNumber(self) -> float:  # noqa: N802
        match self._result:
            case bytes(data):
                return float(len(data))
            case (handle,):
                return float(handle)
        return float(self._result or 0)

    def host_resultData(self, out: int) -> None:  # noqa: N802
        self.write(out, self._result)
