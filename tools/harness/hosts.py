"""The stand-in for a static host: a plain one, GitHub Pages, itch.io, or one on a slower line."""

import gzip
import socket
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

CHUNK_BYTES = 16_384
GZIP_LEVEL = 6


class Line(NamedTuple):
    bits_a_second: float
    latency: float  # seconds before each answer


LOOPBACK = Line(float("inf"), 0)
BROADBAND = Line(10e6, 0.040)


class Transfer(NamedTuple):
    asked: float  # seconds since the epoch
    name: str
    size: int


@dataclass
class Server:
    host: str = ""  # as "address:port"
    line: Line = LOOPBACK
    transfers: list[Transfer] = field(default_factory=list)
    _free_at: float = 0
    _lock: threading.Lock = field(default_factory=threading.Lock)

    @property
    def url(self) -> str:
        return f"http://{self.host}/"

    def carry(self, size: int, ready_at: float) -> float:
        """Wait until bytes that were ready then are through the line, which all requests share."""
        with self._lock:
            through = max(self._free_at, ready_at) + size * 8 / self.line.bits_a_second
            self._free_at = through
        if (wait := through - time.monotonic()) > 0:
            time.sleep(wait)
        return through


class Host(SimpleHTTPRequestHandler):
    """Serves a folder as it is. A subclass may misbehave in `send_file`."""

    prefix = "/"
    missing = HTTPStatus.NOT_FOUND
    cache_control = "no-cache"
    gzips: tuple[str, ...] = ()  # files with these endings, where that makes them smaller
    disable_nagle_algorithm = True

    def __init__(self, served: Server, *args: Any, directory: str) -> None:
        self.served = served
        super().__init__(*args, directory=directory)

    def do_GET(self) -> None:
        self._asked = time.time()
        path = unquote(self.path.partition("?")[0])
        file = Path(self.translate_path(self.path.removeprefix(self.prefix.rstrip("/"))))
        file = file / "index.html" if file.is_dir() else file
        if path.startswith(self.prefix) and file.is_file():
            self.send_file(file.name, file.read_bytes())
        else:
            self.send_error(self.missing)

    def send_file(self, name: str, body: bytes) -> None:
        if name.endswith(self.gzips) and (packed := gzipped(body)):
            self.send_body(name, packed, {"Content-Encoding": "gzip"})
        else:
            self.send_body(name, body)

    def send_body(
        self, name: str, body: bytes, headers: Mapping[str, object] | None = None
    ) -> None:
        self.served.transfers.append(Transfer(self._asked, name, len(body)))
        time.sleep(self.served.line.latency)
        self.send_response(HTTPStatus.OK)
        usual = {"Content-Type": self.guess_type(name), "Content-Length": len(body)}
        for key, value in {**usual, "Cache-Control": self.cache_control, **(headers or {})}.items():
            self.send_header(key, str(value))
        self.end_headers()
        ready_at = time.monotonic()
        for start in range(0, len(body), CHUNK_BYTES):
            chunk = body[start : start + CHUNK_BYTES]
            ready_at = self.served.carry(len(chunk), ready_at)
            self.wfile.write(chunk)

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet."""


class CompressingHost(Host):
    cache_control = "max-age=600"
    gzips: tuple[str, ...] = (".html", ".js", ".css", ".svg", ".json", ".wasm")


class GitHubPages(CompressingHost):
    prefix = "/REPO/"


class Itch(CompressingHost):
    prefix = "/html/1234567/"
    missing = HTTPStatus.FORBIDDEN

    def send_file(self, name: str, body: bytes) -> None:
        if body.startswith(b"\x1f\x8b"):  # whatever its name
            self.send_body(name, body, {"Content-Encoding": "gzip"})
        else:
            super().send_file(name, body)


@lru_cache(maxsize=256)
def gzipped(body: bytes) -> bytes | None:
    """None where that would be no smaller."""
    packed = gzip.compress(body, GZIP_LEVEL)
    return packed if len(packed) < len(body) else None


class _Listener(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # browsers hang up at will
            raise


@contextmanager
def listen(
    handler: Callable[..., BaseHTTPRequestHandler], address: str = "127.0.0.1"
) -> Iterator[str]:
    """Answer HTTP on a free loopback port, which is given as "address:port"."""
    closing = threading.Event()

    def answer() -> None:
        """`serve_forever` would poll, and a run of the tests keeps a hundred of these."""
        while not closing.is_set():
            listener.handle_request()

    with _Listener((address, 0), handler) as listener:
        (thread := threading.Thread(target=answer, daemon=True)).start()
        try:
            yield f"{address}:{listener.server_port}"
        finally:
            closing.set()
            socket.create_connection((address, listener.server_port)).close()
            thread.join()


@contextmanager
def serve(
    folder: Path | str,
    handler: type[Host] = Host,
    *,
    address: str = "127.0.0.1",
    line: Line = LOOPBACK,
) -> Iterator[Server]:
    served = Server(line=line)
    with listen(partial(handler, served, directory=str(folder)), address) as served.host:
        yield served
