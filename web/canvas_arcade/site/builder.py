"""Builds an app's site on the bundled runtime."""

from collections.abc import Callable
from pathlib import Path

from canvas_arcade.analysis.program import SCRIPT_ENDINGS
from canvas_arcade.app import fonts
from canvas_arcade.app.reading import App
from canvas_arcade.problems import BuildError
from canvas_arcade.runtime import Runtime
from canvas_arcade.runtime.libraries.shelf import Extras
from canvas_arcade.site import page
from canvas_arcade.site.contents import Site, Stage
from canvas_arcade.site.licences import app_licences
from canvas_arcade.site.packing import packed_code


def build_bundled(
    app: App,
    runtime: Runtime,
    scratch: Path,
    *,
    single_file: bool,
    quick: bool,
    failed: Callable[[str], None],
) -> Site:
    """The site's files may lie in `scratch`, where a later build finds those that it can keep."""
    files = files_of(app)
    # pygbag would copy and compress every asset twice, only for the bundler to read it again.
    own = {file.path for file in app.selection.files.values()}
    code = {name: f for name, f in files.items() if name.endswith(SCRIPT_ENDINGS) and f in own}
    files |= packed_code(code, scratch / "pygbag" / "game")
    extras = extras_of(app, runtime)
    lent = {file.path for package in app.packages for file in package.files.values()}
    borrowed = [name for name, file in files.items() if file in lent]
    bundle = runtime.bundle(
        files,
        app.start,
        scratch / "bundle",
        extras=extras,
        borrowed=borrowed,
        quick=quick,
        failed=failed,
    )

    site = Site()
    write = page.write_single if single_file else page.write_hosted
    write(site, app, bundle, runtime.licences() + extras.licences + app_licences(app))
    if not single_file:
        add_static(site, app)
    return site


def extras_of(app: App, runtime: Runtime) -> Extras:
    own = {name: file.path for name, file in app.selection.files.items()}
    return runtime.libraries.extras_for(own, app.names, app.libraries)


def files_of(app: App) -> dict[str, Path | bytes]:
    """All that the game can open, by its name in the page."""
    files = {name: f if isinstance(f, bytes) else f.path for name, f in app.files.items()}
    for font in app.settings.fonts:
        files[f"{app.folder}/{font.target}".lstrip("/")] = fonts.game_font(font)
    return files


def add_static(site: Site, app: App) -> None:
    for name, file in app.selection.static.items():
        if name not in site.entries:
            site.add(name, file.path, Stage.ASKED)
        elif name != "favicon.png":
            raise BuildError(f"static/{name} would replace the site's own {name}. Rename it.")
