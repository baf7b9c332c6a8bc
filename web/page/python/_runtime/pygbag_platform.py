"""What pygbag adds to `platform`, beyond `window` and `document`."""

import json
import os
import re
from itertools import count
from typing import IO, Any

from _browser import JsError

from _runtime.proxy import window
from _runtime.tasks import sleep

_numbers = count(1)


def ffi(value: object = None, **fields: object) -> Any:
    return window.JSON.parse(json.dumps(fields if value is None else value))


def new(constructor: Any, *values: object, **fields: object) -> Any:
    return constructor.new(*values, *([fields] if fields else []))


async def jsiter(iterator: Any) -> Any:
    """Step a JavaScript generator once a frame, and give the last value that it yields."""
    value = None
    while True:
        await sleep(0)
        if (step := iterator.next()).done:
            return value
        value = step.value


async def jsprom(promise: Any) -> Any:
    return await promise


class fopen:  # noqa: N801
    """`async with fopen(address) as file` downloads into a file that lasts for the block."""

    def __init__(self, url: object, mode: str = "r", flags: object = None, **options: Any) -> None:
        self._url = re.sub("^(https?:)/+", r"\1//", str(url))  # a Path drops one slash
        self._mode = "rb" if "b" in mode else "r"
        self._flags = flags or {"credentials": "omit"}
        self._options = {} if "b" in mode else {"encoding": "utf-8", **options}
        self._path = f"/tmp/fopen-{next(_numbers)}"

    async def __aenter__(self) -> IO[Any]:
        try:
            response = await window.fetch(self._url, self._flags)
            if not response.ok:
                raise FileNotFoundError(f"{self._url}: HTTP {response.status}")
            contents = bytes(await response.arrayBuffer())
        except JsError as error:
            raise ConnectionError(f"{self._url}: {error}") from None
        with open(self._path, "wb") as file:  # noqa: PTH123
            file.write(contents)
        self._file = open(self._path, self._mode, **self._options)  # noqa: PTH123, SIM115
        vars(self._file).update(path=self._path, rename_to=self._keep_as)
        return self._file

    async def __aexit__(self, *error: object) -> None:
        self._file.close()
        if self._path:
            os.remove(self._path)  # noqa: PTH107

    def _keep_as(self, target: str) -> str:
        os.replace(self._path, target)  # noqa: PTH105
        self._path = ""
        return target
