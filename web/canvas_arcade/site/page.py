"""Fills in the page, as one of a site's files or as the only one."""

import base64
import html
import json
import zlib
from collections.abc import Sequence

from canvas_arcade.app import fonts
from canvas_arcade.app.reading import App
from canvas_arcade.hashing import short_hash
from canvas_arcade.problems import BuildError
from canvas_arcade.runtime import BundleFile
from canvas_arcade.site.contents import PAGE, Entry, Site, Stage
from canvas_arcade.site.icons import INSTALLED_SIDES, Icon, make_icon, picture_size
from canvas_arcade.site.licences import LICENCES
from canvas_arcade.site.markup import data_url, inert, script_value
from canvas_arcade.site.template import page_source, render

WORKER = "sw.js"
PREVIEW_KINDS = (".png", ".jpg", ".jpeg", ".gif", ".webp")  # what chat and social sites show
LARGEST_SINGLE_FILE = 200_000_000  # bytes before base64; browsers limit the length of a string


def write_hosted(site: Site, app: App, bundle: Sequence[BundleFile], licences: str) -> None:
    """The page with its files beside it, a manifest, and a service worker that keeps them."""
    files = {}
    for file in bundle:
        stage = Stage.ASKED if file.only_if_asked else Stage.LATER if file.late else Stage.START
        entry = site.add_hashed(file.path.name, file.path, stage)
        files[file.role] = {
            "name": entry.name,
            "size": entry.size,
            "transfer": entry.transfer,
            "integrity": entry.integrity,
            "late": file.late,
        }
    icon = make_icon(app.icon, app.settings)
    icons = [site.add_hashed(f"icon-{n}.png", icon.pngs[n], Stage.LATER) for n in INSTALLED_SIDES]
    manifest = site.add_hashed("manifest.json", _manifest(app, icons), Stage.LATER)
    site.add(LICENCES, licences.encode(), Stage.ASKED)
    links = [
        f'<link rel="manifest" href="{manifest.name}">',
        f'<link rel="apple-touch-icon" href="{icons[0].name}">',
        f'<link rel="license" href="{LICENCES}">',
        *_preview_tags(site, app, icons[-1]),
    ]
    fields = _common_fields(app, icon.inline or icons[0].name) | {
        "links": "\n".join(links),
        "footer": f'<a href="{LICENCES}" target="_blank">Licences</a>',
        "payload": "",
    }
    own = app.template.read_bytes() if app.template else b""
    loader = [page_source("index.html"), page_source("network.js")]
    release = short_hash(script_value([app.id, fields, files, loader]).encode() + own)
    fields["source"] = _script(
        "network.js", {"id": release, "app": app.id, "files": files, "worker": WORKER}
    )
    site.add(PAGE, render(fields, app.template).encode(), Stage.START)
    kept = {
        entry.name: entry.integrity
        for entry in site.entries.values()
        if entry.stage is not Stage.ASKED and entry.name != PAGE
    }
    worker = _script("worker.js", {"id": release, "files": kept, "code": files["wasm"]["name"]})
    site.add(WORKER, worker.encode(), Stage.LATER)


def write_single(site: Site, app: App, bundle: Sequence[BundleFile], licences: str) -> None:
    """One page that holds everything."""
    if sum(file.path.stat().st_size for file in bundle) > LARGEST_SINGLE_FILE:
        limit = LARGEST_SINGLE_FILE // 10**6
        raise BuildError(f"A single file holds at most {limit} MB. Build a folder instead.")
    files, blocks = {}, []
    for file in bundle:
        data = file.path.read_bytes()
        deflated = file.path.suffix != ".pack"  # the runtime's packs are compressed already
        text = base64.b64encode(zlib.compress(data) if deflated else data).decode()
        blocks.append(f'<script type="text/plain" id="file-{file.role}">{text}</script>')
        files[file.role] = {"size": len(data), "deflated": deflated, "late": file.late}
    blocks.append(f'<pre id="licences" hidden>{html.escape(licences, quote=False)}</pre>')
    fields = _common_fields(app, _inline_icon(make_icon(app.icon, app.settings))) | {
        "source": _script("embedded.js", {"app": app.id, "files": files}),
        "links": "",
        "footer": "",
        "payload": "\n".join(blocks),
    }
    site.add(PAGE, render(fields, app.template).encode(), Stage.START)


def _inline_icon(icon: Icon) -> str:
    return icon.inline or data_url("image/png", icon.pngs[min(INSTALLED_SIDES)])


def _script(name: str, release: object) -> str:
    return f'"use strict";\nconst release = {script_value(release)};\n{page_source(name)}'


def _description(app: App) -> str:
    return app.settings.description or f"Play {app.title} in your browser."


def _common_fields(app: App, icon_url: str) -> dict[str, str]:
    settings = app.settings
    heading_font = ""
    if settings.fonts:
        url = data_url("font/woff", fonts.heading_font(settings.fonts[0], app.title))
        heading_font = f"@font-face {{ font-family: heading; font-weight: 700; src: url({url}); }}"
    game = {"adaptsToSize": app.adapts_to_size, "keys": app.keys}
    styles = ["style.css", "overlays.css", *["keys.css"] * bool(app.keys)]
    scripts = ["screen.js", "signs.js", "terminal.js", *["keys.js"] * bool(app.keys), "start.js"]
    return {
        "title": inert(app.title),
        "width": str(app.size[0]),
        "height": str(app.size[1]),
        "language": settings.language,
        "description": inert(_description(app)),
        "background": settings.background,
        "text": settings.text,
        "accent": settings.accent,
        "icon": icon_url,
        "style": "".join(map(page_source, styles)) + heading_font,
        "fixed_title": " data-fixed" if settings.title else "",
        "script": f"const game = {script_value(game)};\n" + "".join(map(page_source, scripts)),
    }


def _manifest(app: App, icons: list[Entry]) -> bytes:
    width, height = app.size
    manifest = {
        "name": app.title,
        "description": _description(app),
        "lang": app.settings.language,
        "start_url": "./",
        "scope": "./",
        "display": "fullscreen",
        "orientation": app.settings.orientation or ("landscape" if width > height else "any"),
        "background_color": app.settings.background,
        "theme_color": app.settings.background,
        "icons": [
            {"src": icon.name, "sizes": f"{side}x{side}", "type": "image/png"}
            for icon, side in zip(icons, INSTALLED_SIDES, strict=True)
        ],
    }
    return json.dumps(manifest).encode()


def _preview_tags(site: Site, app: App, icon: Entry) -> list[str]:
    picture, (width, height) = icon, (max(INSTALLED_SIDES), max(INSTALLED_SIDES))
    if app.preview:
        suffix = app.preview.suffix.lower()
        if suffix not in PREVIEW_KINDS:
            raise BuildError(f"The preview {app.preview.name} must be a PNG, JPEG, GIF or WebP.")
        width, height = picture_size(app.preview)
        picture = site.add_hashed(f"preview{suffix}", app.preview, Stage.ASKED)
    return [
        f'<meta property="og:image" content="{inert(app.settings.url + picture.name)}">',
        f'<meta property="og:image:width" content="{width}">',
        f'<meta property="og:image:height" content="{height}">',
        f'<meta name="twitter:card" content="summary{"_large_image" if app.preview else ""}">',
    ]
