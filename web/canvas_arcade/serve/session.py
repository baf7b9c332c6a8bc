"""Builds, serves, and builds again whenever one of the app's files is saved."""

import contextlib
import tempfile
import threading
import time
from pathlib import Path

from canvas_arcade import terminal
from canvas_arcade.app.files import File, select_files
from canvas_arcade.app.settings import read_settings
from canvas_arcade.building import Job
from canvas_arcade.problems import BuildError, describe
from canvas_arcade.serve.server import Server, listen
from canvas_arcade.site import output

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8720  # not 8000: the site's service worker stays with the port it was served on
LOOK_SECONDS = 0.1
REST_PER_LOOK = 5  # a large app is looked at less often, to leave the processor to the game


def serve(job: Job, *, host: str, port: int) -> None:
    """Runs until Ctrl-C."""
    with (
        tempfile.TemporaryDirectory(prefix="canvas-arcade-") as folder,
        listen(host, port, Path(folder, "site")) as server,
    ):
        seen = _snapshot(job.app)
        _rebuild(job, server)
        threading.Thread(target=server.serve_forever, args=(LOOK_SECONDS,), daemon=True).start()
        if port not in (0, server.server_port):
            terminal.say(f"Port {port} is busy.")
        terminal.say(f"Play at {server.address}  (reloads on each save; Ctrl-C stops)")
        with contextlib.suppress(KeyboardInterrupt):
            while True:
                seen = _next_change(job.app, seen)
                _rebuild(job, server)
        server.shutdown()


def _rebuild(job: Job, server: Server) -> None:
    started = time.monotonic()
    try:
        with tempfile.TemporaryDirectory(dir=server.folder.parent) as scratch:
            site = job.run(Path(scratch), outputs=(server.folder.parent,), quick=True)
            with server.changed:
                output.publish(site, server.folder)
                server.announce(files=set(site.entries))
    except (BuildError, OSError) as error:
        terminal.complain(describe(error))
        server.announce(error=describe(error))
    else:
        terminal.say(f"Built in {time.monotonic() - started:.1f} s")


def _next_change(app: Path, seen: object) -> object:
    """Polling sees just the app's own files, and works on network and container mounts too."""
    while True:
        started = time.monotonic()
        if (now := _snapshot(app)) != seen:
            return now
        time.sleep(max(LOOK_SECONDS, REST_PER_LOOK * (time.monotonic() - started)))


def _snapshot(app: Path) -> object:
    """A value that changes whenever the site would."""
    try:
        settings = read_settings(app)
        selection = select_files(app, settings)
    except (BuildError, OSError) as error:
        return describe(error)
    pictures = [app / name for name in (settings.icon, settings.preview)]
    return (
        settings,
        selection.files,
        selection.static,
        [File.at(p) for p in pictures if p.is_file()],
    )
