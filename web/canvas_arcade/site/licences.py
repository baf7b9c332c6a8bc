"""The licences of everything that a site carries for others."""

import re
from importlib.metadata import Distribution

from canvas_arcade.app import fonts
from canvas_arcade.app.reading import App

LICENCES = "licences.txt"
LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|ofl)[^/]*(?<!\.py)(?<!\.pyc)", re.IGNORECASE)
OFL_START = re.compile(r"^-*\s*SIL OPEN FONT LICENSE", re.MULTILINE)


def app_licences(app: App) -> str:
    """The notices of the app's fonts and dependencies, each under a heading."""
    sections = []
    for font in app.settings.fonts:
        text = _licence_text(fonts.font_package(font))
        terms = text[start.start() :] if (start := OFL_START.search(text)) else text
        heading = f"{font.target}, a subset of a font from {font.package}"
        sections.append((heading, f"{fonts.font_copyright(font)}\n\n{terms}"))
    for package in (package.distribution for package in app.packages):
        sections.append((f"{package.name} {package.version}", _licence_text(package)))
    return "".join(f"\n\n{title}\n{'=' * len(title)}\n\n{text}\n" for title, text in sections)


def _licence_text(package: Distribution) -> str:
    files = sorted(file for file in package.files or () if LICENCE_FILE.fullmatch(file.name))
    texts = [file.read_binary().decode(errors="replace").strip() for file in files]
    fields = ("License-Expression", "License")
    named = [text for field in fields for text in package.metadata.get_all(field) or ()]
    return "\n\n".join(texts or named or ["The package states no licence."])
