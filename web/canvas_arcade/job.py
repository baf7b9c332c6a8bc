"""The two steps that `build` and `serve` share: reading an app, and making its site."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from canvas_arcade import runtime, terminal
from canvas_arcade.app.reading import App, read_app
from canvas_arcade.app.watch import Watch
from canvas_arcade.places import cache_folder
from canvas_arcade.scratch import writing_in
from canvas_arcade.site.builder import build_bundled
from canvas_arcade.site.cdn import PYGBAG_CDN, build_for_cdn
from canvas_arcade.site.contents import Site


@dataclass(frozen=True)
class Job:
    """What to build, and how."""

    app: Path
    runtime: runtime.Runtime | None  # None stands for pygbag's CDN
    overrides: Mapping[str, str] = field(default_factory=dict)  # of the app's settings
    cdn: str | None = None  # a copy of it
    single_file: bool = False

    def read(self, outputs: Collection[Path], watch: Watch | None = None) -> App:
        with writing_in(cache_folder()):
            return read_app(
                self.app,
                self.runtime,
                overrides=self.overrides,
                outputs=outputs,
                watch=watch,
                say=terminal.say,
            )

    def make(self, app: App, scratch: Path, *, quick: bool = False) -> Site:
        """A `quick` site is compressed less, for the edit loop."""
        with writing_in(scratch.parent):
            if not self.runtime:
                return build_for_cdn(app, scratch, cdn=self.cdn or PYGBAG_CDN)
            return build_bundled(
                app,
                self.runtime,
                scratch,
                single_file=self.single_file,
                quick=quick,
                failed=_warn_of_failure,
            )


def _warn_of_failure(traceback: str) -> None:
    text = (
        "the game failed before its first frame in the build's rehearsal, where the page and the "
        "network are stand-ins. Try it with `serve` before you publish."
    )
    terminal.warn([f"{text}\n{traceback}"])
