"""Builds pygbag's stock page, which loads pygbag's runtime from its CDN when the game is played."""

import importlib.util
import json
import re
import urllib.request
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from canvas_arcade.app.declared import header_lines, pygbag_name, read_header
from canvas_arcade.app.reading import App
from canvas_arcade.app.settings import read_text
from canvas_arcade.hashing import digest_of, short_hash
from canvas_arcade.places import MAIN
from canvas_arcade.problems import BuildError
from canvas_arcade.site.builder import add_static, files_of
from canvas_arcade.site.contents import PAGE, Site, Stage
from canvas_arcade.site.icons import INSTALLED_SIDES, make_icon
from canvas_arcade.site.licences import LICENCES, app_licences
from canvas_arcade.site.markup import inert
from canvas_arcade.site.packing import pack

PYGBAG_CDN = "https://pygame-web.github.io/cdn/0.9.3/"
CDN_SECONDS = 15
GZIP_DATE_AT = 4  # the offset of four bytes in a gzip header
CODING = re.compile(r"\A((?:.*\n)?[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")


def build_for_cdn(app: App, scratch: Path, *, cdn: str) -> Site:
    files = files_of(app)
    files[MAIN] = _for_pygbags_loader(app.selection.files[MAIN].path.read_bytes())
    width, height = app.size
    packed = pack(
        files,
        scratch / "pygbag" / f"game-{_hash_of(files)}",
        template=read_text(app.template) if app.template else _stock_template(cdn),
        options=(
            *(f"--cdn={cdn}", f"--title={inert(app.title)}"),
            *(f"--width={width}", f"--height={height}", "--can_close=1", "--ume_block=0"),
        ),
    )
    with packed.tarball.open("r+b") as tarball:
        tarball.seek(GZIP_DATE_AT)
        tarball.write(bytes(4))

    site = Site()
    site.add(PAGE, packed.page.encode(), Stage.START)
    site.add(packed.tarball.name, packed.tarball, Stage.START)
    site.add(packed.apk.name, packed.apk, Stage.ASKED)  # the page takes one archive or the other
    icon = make_icon(app.icon, app.settings)
    site.add("favicon.png", icon.pngs[min(INSTALLED_SIDES)], Stage.ASKED)
    if licences := app_licences(app).lstrip():
        site.add(LICENCES, licences.encode(), Stage.ASKED)
    add_static(site, app)
    return site


def _for_pygbags_loader(code: bytes) -> bytes:
    """main.py in UTF-8, with bare names in its header. Every line keeps its number."""
    source = CODING.sub(r"\1utf-8", importlib.util.decode_source(code))
    try:
        written = read_header(source)
    except ValueError:
        return source.encode()
    lines = source.split("\n")
    if (names := list(map(pygbag_name, written))) != written:
        within = header_lines(lines)
        lines[within.start - 1] = "# /// script"
        lines[within.start : within.stop] = ["#"] * len(within)
        lines[within.start] = f"# dependencies = {json.dumps(names)}"
    return "\n".join(lines).encode()


def _hash_of(files: Mapping[str, Path | bytes]) -> str:
    return short_hash(b"".join(name.encode() + digest_of(files[name]) for name in sorted(files)))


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
            "Check the connection, or leave out --runtime cdn."
        ) from None
    if "{{cookiecutter." not in template:
        raise BuildError(f"{address} is not a pygbag template. Is a login page in the way?")
    return template
