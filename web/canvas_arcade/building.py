"""The `build` command, and the steps that `serve` shares with it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from canvas_arcade import runtime, terminal
from canvas_arcade.app import identity, report
from canvas_arcade.app.files import select_files
from canvas_arcade.app.reading import App, read_app
from canvas_arcade.app.settings import read_settings
from canvas_arcade.app.watch import Watch
from canvas_arcade.places import cache_folder
from canvas_arcade.scratch import scratch_folder, writing_in
from canvas_arcade.site import itch, output
from canvas_arcade.site.builder import build_bundled
from canvas_arcade.site.cdn import PYGBAG_CDN, build_for_cdn
from canvas_arcade.site.contents import Site


@dataclass(frozen=True)
class Job:
    """What to build, and how."""

    app: Path
    runtime: runtime.Runtime | None  # None stands for pygbag's CDN
    overrides: Mapping[str, str] = field(default_factory=dict)  # of the app's settings
    cdn: str = PYGBAG_CDN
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
                return build_for_cdn(app, scratch, cdn=self.cdn)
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


def choose_runtime(choice: str, app: Path) -> runtime.Runtime | None:
    """The bundled runtime unless it is declined, compiling it if need be."""
    if choice == "cdn":
        return None
    if runtime.needs_compiling():
        select_files(app, read_settings(app))  # a mistyped folder should not cost five minutes
        terminal.say("Compiling the runtime. This takes some minutes, once; Ctrl-C loses nothing.")
    return runtime.obtain(terminal.show_progress)


def build(job: Job, out: Path, *, list_files: bool = False) -> None:
    archive = output.zip_beside(out)
    app = job.read(outputs=(out, archive))
    terminal.say(report.listing(app) if list_files else report.summary(app))
    terminal.warn(app.warnings)
    if not app.settings.id:
        terminal.warn(identity.note_change(job.app / app.entry, app.id))
    with scratch_folder() as scratch:
        site = job.make(app, scratch)
        if output.is_page_file(out):
            output.publish_page(site, out)
            terminal.say(f"Page: {out} ({terminal.kilobytes(out.stat().st_size)})")
            return
        refusal = itch.broken_limit(site.entries.values())
        output.publish(site, out, with_zip=not refusal)
        terminal.say(f"{terminal.size_table(site.entries.values())}\nSite: {out}")
    if refusal:
        terminal.warn([f"no zip was made: {refusal}."])
    else:
        terminal.say(f"Zip:  {archive} ({terminal.kilobytes(archive.stat().st_size)})")
