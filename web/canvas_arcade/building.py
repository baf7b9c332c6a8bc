"""The `build` command, and the steps that `serve` shares with it."""

import tempfile
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from canvas_arcade import runtime, terminal
from canvas_arcade.app import dependencies, report
from canvas_arcade.app.files import select_files
from canvas_arcade.app.reading import App, read_app
from canvas_arcade.app.settings import read_settings
from canvas_arcade.problems import BuildError
from canvas_arcade.site import itch, output
from canvas_arcade.site.builder import PYGBAG_CDN, build_bundled, build_for_cdn
from canvas_arcade.site.contents import PAGE, Site


@dataclass(frozen=True)
class Job:
    """What to build, and how."""

    app: Path
    runtime: runtime.Runtime | None  # None stands for pygbag's CDN
    cdn: str = PYGBAG_CDN
    url: str = ""
    single_file: bool = False
    list_files: bool = False

    def run(self, scratch: Path, *, outputs: Collection[Path] = (), quick: bool = False) -> Site:
        """Build in `scratch`. A `quick` build is compressed less, for the edit loop."""
        app = read_app(self.app, self.runtime, outputs=outputs, url=self.url, say=terminal.say)
        terminal.say(_listing(app) if self.list_files else report.summary(app.selection))
        terminal.warn(app.warnings)
        if self.runtime:
            return build_bundled(
                app, self.runtime, scratch, single_file=self.single_file, quick=quick
            )
        return build_for_cdn(app, scratch, cdn=self.cdn)


def _listing(app: App) -> str:
    pictures = {"the icon": app.icon, "the preview": app.preview}
    packages = map(dependencies.distribution, app.packages)
    others = [
        *(f"{path.name} ({role})" for role, path in pictures.items() if path),
        *(f"{font.target} (a font from {font.package})" for font in app.settings.fonts),
        *(f"{package.name} {package.version} (a dependency)" for package in packages),
    ]
    return report.listing(app.selection, others)


def choose_runtime(choice: str | None, app: Path) -> runtime.Runtime | None:
    """The bundled runtime if it can be had and is not declined, compiling it if need be."""
    if choice == "cdn":
        return None
    availability = runtime.availability()
    if availability is runtime.Availability.UNAVAILABLE:
        lack = (
            f"The bundled runtime cannot be compiled here (no {', '.join(runtime.missing_tools())})"
        )
        if choice == "bundled":
            raise BuildError(f"{lack}. Install the wheel that includes it, or use Debian 12.")
        terminal.say(f"{lack}, so this site loads pygbag's runtime from its CDN.")
        return None
    if availability is runtime.Availability.COMPILABLE:
        select_files(app, read_settings(app))  # a mistyped folder should not cost five minutes
        terminal.say("Compiling the runtime. This takes some minutes, once; Ctrl-C loses nothing.")
    return runtime.obtain(terminal.show_progress)


def build(job: Job, out: Path) -> None:
    with tempfile.TemporaryDirectory(prefix="canvas-arcade-") as scratch:
        archive = output.zip_beside(out)
        site = job.run(Path(scratch), outputs=(out, archive, Path(scratch)))
        if output.is_page_file(out):
            output.publish_file(site.folder / PAGE, out)
            terminal.say(f"Page: {out} ({terminal.kilobytes(out.stat().st_size)})")
            return
        output.publish(site, out)
        terminal.say(f"{terminal.size_table(site.entries.values())}\nSite: {out}")
        if reason := itch.broken_limit(site.entries.values()):
            archive.unlink(missing_ok=True)
            terminal.warn([f"no zip was made: {reason}."])
        else:
            output.write_zip(site, archive)
            terminal.say(f"Zip:  {archive} ({terminal.kilobytes(archive.stat().st_size)})")
