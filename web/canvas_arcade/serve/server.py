"""Serves the files of one site, and tells open pages when it has been rebuilt."""

import contextlib
import errno
import ipaddress
import json
import mimetypes
import os
import re
import secrets
import shutil
import socket
import socketserver
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import unquote, urlsplit

from canvas_arcade.hashing import HASH_DIGITS
from canvas_arcade.problems import BuildError
from canvas_arcade.site.contents import PAGE, Site
from canvas_arcade.site.markup import script_value
from canvas_arcade.site.template import page_source

EVENTS = "edit-loop"  # the path of the stream that reload.js listens to
PORTS_TO_TRY = 20
HEARTBEAT_SECONDS = 15  # a write is the only way to learn that a page has gone
HASHED_NAME = re.compile(rf"\.[0-9a-f]{{{HASH_DIGITS}}}\.\w+$")
BLANK_PAGE = b'<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><body>'
MEDIA_TYPES = mimetypes.MimeTypes()  # Python's own table: Windows' registry may get .js wrong


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = os.name == "posix"  # on Windows it would share a busy port
    request_queue_size = 64

    def __init__(self, host: str, port: int) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), _Handler)
        self.changed = threading.Condition()  # guards the three below
        self.site = Site()
        self.build = ""
        self.error = ""

    @property
    def server_port(self) -> int:
        return int(self.server_address[1])

    @property
    def ip(self) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
        return ipaddress.ip_address(str(self.server_address[0]))

    @property
    def address(self) -> str:
        host = f"[{self.ip}]" if self.ip.version == 6 else self.ip
        return f"http://{'127.0.0.1' if self.ip.is_unspecified else host}:{self.server_port}/"

    def announce(self, *, site: Site | None = None, error: str = "") -> bool:
        """Tell every open page of a build, or of a failure. Returns whether that is news."""
        with self.changed:
            if (site or self.site, error) == (self.site, self.error):
                return False
            self.error = error
            if site:
                self.site, self.build = site, secrets.token_hex(4)
            self.changed.notify_all()
        return True


def listen(host: str, port: int) -> Server:
    """A server on `port` or, if that is busy, on a free one near it."""
    nearby = range(port, min(port + PORTS_TO_TRY, 1 << 16))
    for candidate in (*nearby, 0):
        try:
            return Server(host, candidate)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise BuildError(
                    f"Cannot listen on {host}:{candidate}: {error.strerror}."
                ) from None
    raise BuildError(f"No port is free on {host}.")


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        name = unquote(self.path.partition("?")[0]).removeprefix("/") or PAGE
        if not self._is_for_us():
            self.send_error(HTTPStatus.FORBIDDEN, f"Open {self.server.address} instead")
        elif name == EVENTS and self.command == "GET":
            self._send_events()
        elif name == PAGE:
            self._send_page()
        else:
            self._send_file(name)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is kept for builds."""

    def _is_for_us(self) -> bool:
        """Another site could point a name of its own at 127.0.0.1 to read an unpublished game."""
        if not self.server.ip.is_loopback:
            return True
        try:
            name = urlsplit(f"//{self.headers.get('Host', 'localhost')}").hostname or ""
            return name.rpartition(".")[2] == "localhost" or bool(ipaddress.ip_address(name))
        except ValueError:
            return False

    def _send_page(self) -> None:
        with self.server.changed:
            page = self.server.site.entries.get(PAGE)
            served = script_value({"build": self.server.build, "events": EVENTS})
        script = f"<script>{{\nconst served = {served};\n{page_source('reload.js')}}}</script>\n"
        body = (page.open().read() if page else BLANK_PAGE) + script.encode()
        self._send_head(PAGE, len(body))
        if self.command == "GET":
            self.wfile.write(body)

    def _send_file(self, name: str) -> None:
        entry = self.server.site.entries.get(name)
        try:
            file = entry.open() if entry else None
        except FileNotFoundError:  # the next build is under way
            file = None
        if file is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        with file:
            self._send_head(name, file.seek(0, os.SEEK_END))
            file.seek(0)
            if self.command == "GET":
                shutil.copyfileobj(file, self.wfile)

    def _send_head(self, name: str, size: int) -> None:
        kind = MEDIA_TYPES.guess_type(name)[0] or "application/octet-stream"
        lasting = HASHED_NAME.search(name)
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind + ("; charset=utf-8" if "text/" in kind else ""))
        self.send_header("Content-Length", str(size))
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        self.end_headers()

    def _send_events(self) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Cache-Control", "no-store")
        self.send_header("Connection", "close")
        self.end_headers()
        sent = None
        while True:
            with self.server.changed:
                if sent == (self.server.build, self.server.error):
                    self.server.changed.wait(HEARTBEAT_SECONDS)
                sent = (self.server.build, self.server.error)
            news = json.dumps({"build": sent[0], "error": sent[1]})
            self.wfile.write(f"retry: 1000\ndata: {news}\n\n".encode())
