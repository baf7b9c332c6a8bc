"""Calls functions in the runtime's own Python, so that no result depends on the host's."""

import inspect
import marshal
from collections.abc import Callable
from pathlib import Path
from typing import Any

import wasmtime

from canvas_arcade.problems import BuildError
from canvas_arcade.runtime.sandbox import (
    START,
    Files,
    Loaded,
    Sandbox,
    Stopped,
    read_from,
    start_file,
)

MARSHAL_VERSION = 2  # which every Python reads, and which depends on the values alone
SERVER = Path(__file__).parent / "inside" / "server.py"


class Worker(Sandbox):
    def __init__(self, loaded: Loaded, library: Files) -> None:
        script = {START: start_file("server.py"), "/app/server.py": read_from(SERVER)}
        super().__init__(loaded, {**library, **script})
        self._sent: set[str] = set()
        self._request = self._response = b""

    def run(self, function: Callable[..., Any], *values: Any) -> Any:
        """The function's module may import only the standard library. Values must be plain data."""
        module = function.__module__
        source = None if module in self._sent else Path(inspect.getfile(function)).read_bytes()
        self._sent.add(module)
        request = module, source, function.__name__, values
        self._request = marshal.dumps(request, MARSHAL_VERSION)
        try:
            self.call("python_step")
        except (Stopped, wasmtime.Trap) as error:
            raise BuildError(f"The runtime failed in {function.__name__}:\n{error}") from None
        return marshal.loads(self._response)

    def answer(self, operation: str, *values: Any) -> Any:
        if operation == "response":
            self._response = values[0]
        return self._request if operation == "request" else None
