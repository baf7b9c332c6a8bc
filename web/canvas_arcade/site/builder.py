"""Builds an app's site in a scratch folder, for the bundled runtime or for pygbag's CDN."""

import urllib.request
from functools import cache
from pathlib import Path, PurePosixPath

from canvas_arcade.app import fonts
from canvas_arcade.app.files import File
from canvas_arcade.app.reading import App, with_packages
from canvas_arcade.hashing import digest_of, short_hash
from canvas_arcade.problems import BuildError
from canvas_arcade.runtime import Runtime
from canvas_arcade.site import page
from canvas_arcade.site.contents import PAGE, Site, Stage
from canvas_arcade.site.icons import INSTALLED_SIDES, make_icon
from canvas_arcade.site.licences import LICENCES, app_licences
from canvas_arcade.site.packing import copy_files, pack

PYGBAG_CDN = "https://pygame-web.github.io/cdn/0.9.3/"
CDN_SECONDS = 15
# The bundled runtime packs the app once more, so pygbag would compress these twice for nothing.
MEDIA = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tga", ".wav", ".ogg", ".mp3", ".flac")
GZIP_DATE_AT = 4  # the offset of four bytes in a gzip header


def build_bundled(
    app: App, runtime: Runtime, scratch: Path, *, single_file: bool, quick: bool
) -> Site:
    files = _files_with_fonts(app)
    media = {name: files[name] for name in files if PurePosixPath(name).suffix.lower() in MEDIA}
    packed = pack(
        {name: files[name] for name in files if name not in media},
        scratch / "game",
        template=page.page_source("index.html"),
        title=app.title,
        size=app.size,
    )
    folder = packed.unpack(scratch / "unpacked")
    packages = with_packages({}, app.packages)
    copy_files(media | {name: packages[name] for name in packages if name not in files}, folder)
    (scratch / "bundle").mkdir()
    bundle = runtime.bundle(folder, scratch / "bundle", quick=quick)

    site = Site(scratch / "site")
    write = page.write_single if single_file else page.write_hosted
    write(site, app, packed.page, bundle, runtime.licences() + app_licences(app))
    if not single_file:
        _add_static(site, app)
    return site


def build_for_cdn(app: App, scratch: Path, *, cdn: str) -> Site:
    """pygbag's stock page, which loads pygbag's runtime from its CDN when the game is played."""
    files = _files_with_fonts(app)
    packed = pack(
        files,
        scratch / f"game-{_hash_of(files)}",
        template=_stock_template(cdn),
        title=app.title,
        size=app.size,
        options=(f"--cdn={cdn}",),
    )
    with packed.tarball.open("r+b") as tarball:
        tarball.seek(GZIP_DATE_AT)
        tarball.write(bytes(4))

    site = Site(scratch / "site")
    site.add(PAGE, packed.page.encode(), Stage.START)
    site.add(packed.tarball.name, packed.tarball, Stage.START)
    site.add(packed.apk.name, packed.apk, Stage.ASKED)  # the page takes one archive or the other
    site.add(
        "favicon.png", make_icon(app.icon, app.settings).pngs[min(INSTALLED_SIDES)], Stage.ASKED
    )
    if licences := app_licences(app).lstrip():
        site.add(LICENCES, licences.encode(), Stage.ASKED)
    _add_static(site, app)
    return site


def _files_with_fonts(app: App) -> dict[str, File | bytes]:
    subsets = {font.target: fonts.game_font(font) for font in app.settings.fonts}
    return {**app.selection.files, **subsets}


def _add_static(site: Site, app: App) -> None:
    for name, file in app.selection.static.items():
        if name not in site.entries:
            site.add(name, file.path, Stage.ASKED)
        elif name != "favicon.png":
            raise BuildError(f"static/{name} would replace the site's own {name}. Rename it.")


def _hash_of(files: dict[str, File | bytes]) -> str:
    parts = [
        name.encode() + digest_of(content if isinstance(content, bytes) else content.path)
        for name, content in sorted(files.items())
    ]
    return short_hash(b"".join(parts))


@cache
def _stock_template(cdn: str) -> str:
    """Fetched here, because pygbag would retry an unreachable CDN for ever."""
    address = f"{cdn}default.tmpl"
    try:
        with urllib.request.urlopen(address, timeout=CDN_SECONDS) as response:
            template: str = response.read().decode(errors="replace")
    except OSError as error:
        raise BuildError(
            f"pygbag's page template could not be fetched from {address} ({error}). "
            "Check the connection, or install the wheel that includes the bundled runtime."
        ) from None
    if "{{cookiecutter." not in template:
        raise BuildError(f"{address} is not a pygbag template. Is a login page in the way?")
    return template
