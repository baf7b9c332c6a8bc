"""Builds, serves, and builds again whenever one of the app's files is saved."""

import contextlib
import threading
import time
from pathlib import Path

from canvas_arcade import terminal
from canvas_arcade.app import report
from canvas_arcade.app.watch import Watch
from canvas_arcade.job import Job
from canvas_arcade.problems import BuildError, describe
from canvas_arcade.scratch import scratch_folder
from canvas_arcade.serve.server import Server, listen

LOOK_SECONDS = 0.1
REST_PER_LOOK = 5  # a large app is looked at less often, to leave the processor to the game


def serve(job: Job, *, host: str, port: int) -> None:
    """Runs until Ctrl-C."""
    with scratch_folder() as scratch, listen(host, port) as server:
        loop = _EditLoop(job, server, scratch)
        loop.rebuild()
        threading.Thread(target=server.serve_forever, args=(LOOK_SECONDS,), daemon=True).start()
        if port not in (0, server.server_port):
            terminal.say(f"Port {port} is busy.")
        terminal.say(f"Play at {server.address}  (reloads on each save; Ctrl-C stops)")
        with contextlib.suppress(KeyboardInterrupt):
            while True:
                loop.wait_for_change()
                loop.rebuild()
        server.shutdown()


class _EditLoop:
    def __init__(self, job: Job, server: Server, scratch: Path) -> None:
        self._job = job
        self._server = server
        self._scratch = scratch
        self._watch = Watch()
        self._told: object = None

    def rebuild(self) -> None:
        started = time.monotonic()
        self._watch = Watch()
        try:
            app = self._job.read((), self._watch)
            if self._told != (news := (report.summary(app), app.warnings)):
                self._told = news
                terminal.say(news[0])
                terminal.warn(app.warnings)
            site = self._job.make(app, self._scratch, quick=True)
        except (BuildError, OSError) as error:
            if self._server.announce(error=describe(error)):
                terminal.complain(describe(error))
        else:
            if self._server.announce(site=site):
                terminal.say(f"Built in {time.monotonic() - started:.1f} s")

    def wait_for_change(self) -> None:
        while True:
            started = time.monotonic()
            if self._watch.has_changed():
                return
            time.sleep(max(LOOK_SECONDS, REST_PER_LOOK * (time.monotonic() - started)))
