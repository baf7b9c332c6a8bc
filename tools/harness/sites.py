"""Writes, builds and serves small apps."""

import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).resolve().parents[2]
COMMAND = [sys.executable, "-m", "canvas_arcade"]
# For COMMAND: this checkout's package comes before any that is installed.
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT / "web")}
HEADER = '# /// script\n# dependencies = ["pygame-ce"]\n# ///\n'
SHUTDOWN_POLL_SECONDS = 0.02

Files = Mapping[str, str | bytes | Path]


def write_app(folder: Path, files: Files) -> Path:
    """Fill a folder. Text is dedented, and a Path is a file or folder to copy.

    A main.py given as text gets the header that pygbag needs, unless it has one.
    """
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, bytes):
            path.write_bytes(content)
        elif isinstance(content, str):
            header = HEADER if name == "main.py" and "# /// script" not in content else ""
            path.write_text(header + dedent(content), encoding="utf-8")
        elif content.is_dir():
            ignore = shutil.ignore_patterns("__pycache__")
            shutil.copytree(content, path, ignore=ignore, dirs_exist_ok=True)
        else:
            shutil.copyfile(content, path)
    return folder


def build(app: Path, out: Path, *options: str) -> Path:
    """Build an app's site on the bundled runtime, through the real command line."""
    command = [*COMMAND, "build", str(app), "--out", str(out)]
    result = subprocess.run(
        [*command, "--runtime", "bundled", *options],
        env=ENVIRONMENT,
        capture_output=True,
        text=True,
    )
    if result.returncode:
        raise RuntimeError(f"{app} did not build:\n{result.stdout}{result.stderr}")
    return out


@dataclass(frozen=True)
class Server:
    host: str  # as "address:port"

    @property
    def url(self) -> str:
        return f"http://{self.host}/"


class SiteHandler(SimpleHTTPRequestHandler):
    """A plain static host, and the base for ones that misbehave."""

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet."""


class _Listener(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # browsers hang up at will
            raise


@contextmanager
def listen(
    handler: Callable[..., BaseHTTPRequestHandler], *, address: str = "127.0.0.1"
) -> Iterator[Server]:
    """Answer HTTP on a free loopback port."""
    with _Listener((address, 0), handler) as listener:
        threading.Thread(
            target=listener.serve_forever, args=[SHUTDOWN_POLL_SECONDS], daemon=True
        ).start()
        try:
            yield Server(f"{address}:{listener.server_port}")
        finally:
            listener.shutdown()


@contextmanager
def serve(
    folder: Path | str,
    handler: Callable[..., BaseHTTPRequestHandler] = SiteHandler,
    *,
    address: str = "127.0.0.1",
) -> Iterator[Server]:
    with listen(partial(handler, directory=str(folder)), address=address) as server:
        yield server
