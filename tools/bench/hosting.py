"""A static host like GitHub Pages, which counts what it sends and can play a slower line."""

import gzip
import mimetypes
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, partial
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from tools.harness.sites import SiteHandler, listen

CHUNK_BYTES = 16_384
CACHE_SECONDS = 600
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
class Host:
    files: dict[str, tuple[bytes, bool]]  # each one's body, and whether that is gzipped
    line: Line
    url: str = ""
    transfers: list[Transfer] = field(default_factory=list)
    _free_at: float = 0
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def carry(self, size: int, ready_at: float) -> float:
        """Wait until bytes that were ready then are through the line, which all requests share."""
        with self._lock:
            through = max(self._free_at, ready_at) + size * 8 / self.line.bits_a_second
            self._free_at = through
        time.sleep(max(0, through - time.monotonic()))
        return through


class Handler(SiteHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, host: Host, *args: Any) -> None:
        self.host = host
        super().__init__(*args)

    def do_GET(self) -> None:  # noqa: N802
        name = urlsplit(self.path).path.lstrip("/") or "index.html"
        if name not in self.host.files:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        body, gzipped = self.host.files[name]
        self.host.transfers.append(Transfer(time.time(), name, len(body)))
        time.sleep(self.host.line.latency)
        self.send_response(HTTPStatus.OK)
        self.send_header(
            "Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream"
        )
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", f"max-age={CACHE_SECONDS}")
        if gzipped:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        ready_at = time.monotonic()
        for start in range(0, len(body), CHUNK_BYTES):
            chunk = body[start : start + CHUNK_BYTES]
            ready_at = self.host.carry(len(chunk), ready_at)
            self.wfile.write(chunk)


@cache
def compressed(site: Path) -> dict[str, tuple[bytes, bool]]:
    """Every file is gzipped beforehand, whatever its type, unless that makes it no smaller."""
    files = {}
    for path in filter(Path.is_file, site.rglob("*")):
        plain = path.read_bytes()
        packed = gzip.compress(plain, GZIP_LEVEL)
        smaller = len(packed) < len(plain)
        files[path.relative_to(site).as_posix()] = (packed if smaller else plain, smaller)
    return files


@contextmanager
def host(site: Path, line: Line = LOOPBACK) -> Iterator[Host]:
    served = Host(compressed(site), line)
    with listen(partial(Handler, served)) as server:
        served.url = server.url
        yield served
