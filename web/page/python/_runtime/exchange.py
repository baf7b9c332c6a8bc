"""Stands in for the socket of an HTTP connection: what is written to it, the browser fetches."""

import io
import time
from collections.abc import Iterable
from email.parser import BytesHeaderParser
from typing import Any, NamedTuple

from _browser import JsError, can_wait

from _runtime.proxy import window

POLL_SECONDS = 0.002
# The browser sets these itself. Sending a User-Agent would need the server's leave.
_BROWSERS_OWN = {
    *("accept-encoding", "connection", "content-length"),
    *("host", "transfer-encoding", "user-agent"),
}
_UNDONE = {"connection", "content-encoding", "content-length", "transfer-encoding"}


class _Request(NamedTuple):
    method: str
    url: str
    headers: list[tuple[str, str]]
    body: bytes | None


class _Response(NamedTuple):
    status: int
    reason: str
    headers: Iterable[tuple[str, str]]
    body: bytes


class Exchange:
    """One request and its response."""

    def __init__(self, scheme: str, host: str, port: int, timeout: object) -> None:
        self._origin = f"{scheme}://{f'[{host}]' if ':' in host else host}:{port}"
        self._sent = bytearray()
        self._received: bytes | None = None
        self.settimeout(timeout)

    def settimeout(self, seconds: object) -> None:
        import socket

        self._timeout = seconds if isinstance(seconds, int | float) else socket.getdefaulttimeout()

    def sendall(self, data: bytes) -> None:
        self._sent += data

    def makefile(self, mode: str) -> io.BytesIO:
        return io.BytesIO(self.complete())

    def close(self) -> None:
        self._sent.clear()

    def complete(self) -> bytes:
        """The response as a server would have written it. The first call fetches it."""
        if self._received is None:
            request = _parse(self._origin, bytes(self._sent))
            try:
                response = _fetch(request, self._timeout) if can_wait() else _fetch_now(request)
            except JsError as error:
                raise ConnectionError(
                    f"The browser could not fetch {request.url} ({error}). The server may be out "
                    "of reach, or may not allow pages of other sites to call it (CORS)"
                ) from None
            self._received = _written(response, has_body=request.method != "HEAD")
        return self._received


def _parse(origin: str, sent: bytes) -> _Request:
    head, _, body = sent.partition(b"\r\n\r\n")
    line, _, fields = head.partition(b"\r\n")
    method, target, _ = line.decode("latin-1").split()
    headers = BytesHeaderParser().parsebytes(fields)
    if headers["transfer-encoding"]:
        chunks, body = io.BytesIO(body), b""
        sizes = iter(lambda: int(chunks.readline(), 16), 0)
        body = b"".join(chunks.read(size + 2)[:-2] for size in sizes)
    kept = [
        (name, value.encode("ascii", "surrogateescape").decode("latin-1"))
        for name, value in headers.raw_items()
        if name.lower() not in _BROWSERS_OWN
    ]
    return _Request(method, origin + target if target[0] == "/" else target, kept, body or None)


def _written(response: _Response, *, has_body: bool) -> bytes:
    undone = _UNDONE if has_body else {"connection"}
    lines = [
        f"HTTP/1.1 {response.status} {response.reason}",
        *(f"{name}: {value}" for name, value in response.headers if name not in undone),
        *([f"Content-Length: {len(response.body)}"] if has_body else []),
        "Connection: close\r\n\r\n",
    ]
    return "\r\n".join(lines).encode("latin-1", "replace") + response.body


def _fetch(request: _Request, timeout: float | None) -> _Response:
    """As with a socket, the timeout is for each wait and not for the whole."""
    controller = window.AbortController.new()

    def outcome(promise: Any) -> Any:
        started, waiting = time.monotonic(), promise.__await__()
        try:
            next(waiting)
            while True:
                is_late = timeout is not None and time.monotonic() - started > timeout
                time.sleep(POLL_SECONDS)
                next(waiting)
                if is_late:
                    controller.abort()
                    raise TimeoutError("timed out")
        except StopIteration as end:
            return end.value

    options = {**request._asdict(), "credentials": "omit", "signal": controller.signal}
    response = outcome(window.fetch(request.url, options))
    chunks = []
    if reader := response.body and response.body.getReader():
        while not (chunk := outcome(reader.read())).done:
            chunks.append(bytes(chunk.value))
    return _Response(response.status, response.statusText, response.headers, b"".join(chunks))


def _fetch_now(request: _Request) -> _Response:
    """Where the stack cannot be suspended. The page stands still, and there is no timeout."""
    call = window.XMLHttpRequest.new()
    call.open(request.method, request.url, False)
    for name, value in request.headers:
        call.setRequestHeader(name, value)
    # Such a call gives only text. In this encoding, each character's low byte is the body's.
    call.overrideMimeType("text/plain; charset=x-user-defined")
    call.send(request.body)
    text = call.responseText
    had_mark = any(not (c.isascii() or "\uf780" <= c <= "\uf7ff") for c in set(text))
    body = text.encode("utf-8-sig") if had_mark else text.encode("utf-16-le")[::2]
    lines = call.getAllResponseHeaders().split("\r\n")[:-1]
    return _Response(call.status, call.statusText, [x.partition(": ")[::2] for x in lines], body)
