"""The `build` and `serve` commands."""

from argparse import Namespace
from pathlib import Path

from canvas_arcade import runtime, terminal
from canvas_arcade.app import identity, report
from canvas_arcade.app.files import select_files
from canvas_arcade.app.settings import read_settings
from canvas_arcade.job import Job
from canvas_arcade.places import ARCADE, MAIN
from canvas_arcade.problems import BuildError
from canvas_arcade.scratch import scratch_folder
from canvas_arcade.serve import session
from canvas_arcade.site import itch, output, sizes


def build(options: Namespace) -> None:
    folder = _app_folder(options.app)
    out = options.out or Path("build/web.html" if options.single_file else "build/web").resolve()
    if output.is_page_file(out) and not options.single_file:
        raise BuildError(f"--out names a folder. To write {out.name}, add --single-file.")
    if options.single_file and options.runtime == "cdn":
        raise BuildError("--single-file needs the bundled runtime: the CDN's needs the network.")
    if folder.is_relative_to(out):
        raise BuildError(f"{out} holds the game itself. Choose another folder with --out.")
    output.check_destination(out)

    job, archive = _job(folder, options), output.zip_beside(out)
    app = job.read(outputs=(out, archive))
    terminal.say(report.listing(app) if options.list else report.summary(app))
    terminal.warn(app.warnings)
    if not app.settings.id:
        terminal.warn(identity.note_change(job.app / app.entry, app.id))
    with scratch_folder() as scratch:
        site = job.make(app, scratch)
        if output.is_page_file(out):
            output.publish_page(site, out)
            terminal.say(f"Page: {out} ({sizes.kilobytes(out.stat().st_size)})")
            return
        refusal = itch.broken_limit(site.entries.values())
        output.publish(site, out, with_zip=not refusal)
        terminal.say(f"{sizes.table(site.entries.values())}\nSite: {out}")
    if refusal:
        terminal.warn([f"no zip was made: {refusal}."])
    else:
        terminal.say(f"Zip:  {archive} ({sizes.kilobytes(archive.stat().st_size)})")


def serve(options: Namespace) -> None:
    session.serve(_job(_app_folder(options.app), options), host=options.host, port=options.port)


def _app_folder(given: Path | None) -> Path:
    if given is None:
        if Path(MAIN).is_file() and Path.cwd().resolve() != ARCADE:
            terminal.say("No APP was given. For the game in this folder, add a dot to the command.")
        return ARCADE
    if not given.exists():
        raise BuildError(f"There is no folder or script {given}.")
    return given.parent if given.is_file() else given


def _job(app: Path, options: Namespace) -> Job:
    overrides = {"entry": options.entry, "url": options.url, "template": options.template}
    if options.app and options.app.is_file():
        if options.entry not in (None, options.app.name):
            raise BuildError(f"With --entry, APP is the project's folder, not {options.app.name}.")
        overrides["entry"] = options.app.name
    if options.template and Path(options.template).is_file():  # or else it is relative to APP
        overrides["template"] = str(Path(options.template).resolve())
    bundled = None if options.runtime == "cdn" else _runtime_for(app)
    terminal.say(f"Building {'the arcade' if app == ARCADE else app}")
    given = {setting: value for setting, value in overrides.items() if value}
    return Job(app, bundled, given, options.cdn, options.single_file)


def _runtime_for(app: Path) -> runtime.Runtime:
    if runtime.needs_compiling():
        select_files(app, read_settings(app))  # a mistyped folder should not cost five minutes
        terminal.say("Compiling the runtime. This takes some minutes, once; Ctrl-C loses nothing.")
    return runtime.obtain(terminal.show_progress)
