"""The app's optional settings: canvas-arcade.toml, and the pygbag.ini it may already have."""

import ast
import configparser
import difflib
import re
import tomllib
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import urlsplit

from canvas_arcade.analysis.window import LARGEST_SIDE
from canvas_arcade.app.keys import Choice, read_choice
from canvas_arcade.problems import BuildError

SETTINGS_FILE = "canvas-arcade.toml"
PYGBAG_FILE = "pygbag.ini"
INI_KEYS = ("ignoredirs", "ignorefiles")


@dataclass(frozen=True)
class Font:
    """A font from an installed package, to be put at `target` among the app's files."""

    target: str
    package: str
    file: str = ""  # needed only where the package has several fonts
    characters: str = ""  # kept beside ASCII; empty keeps every character


@dataclass(frozen=True)
class Settings:
    """What the author chose. Where a value is empty, the app's code or a default decides."""

    entry: str = ""
    id: str = ""
    title: str = ""
    description: str = ""
    language: str = "en"
    url: str = ""
    size: tuple[int, int] | None = None
    orientation: str = ""
    background: str = "#15171c"
    text: str = "#f2f3f5"
    accent: str = "#8ab4f8"
    icon: str = ""
    preview: str = ""
    template: str = ""
    include: tuple[str, ...] = (".",)
    exclude: tuple[str, ...] = ()
    fonts: tuple[Font, ...] = ()
    keys: tuple[Choice, ...] | None = None


def read_text(path: Path) -> str:
    """A file that a person wrote, or pasted from a web page with its no-break spaces."""
    try:
        return path.read_text(encoding="utf-8-sig").replace("\N{NO-BREAK SPACE}", " ")
    except UnicodeDecodeError:
        raise BuildError(f"{path.name} is not UTF-8 text. Save it again as UTF-8.") from None


def read_settings(folder: Path) -> Settings:
    path = folder / SETTINGS_FILE
    if not path.exists():
        return Settings()
    try:
        table = _known_keys(tomllib.loads(read_text(path)), READERS)
        return Settings(**{key: _read(key, value) for key, value in table.items()})
    except ValueError as error:
        raise BuildError(f"{SETTINGS_FILE}: {error}") from None


def read_pygbag_ignores(folder: Path) -> tuple[str, ...]:
    """The folders and files that pygbag.ini leaves out, as `exclude` patterns."""
    path = folder / PYGBAG_FILE
    if not path.exists():
        return ()
    parser = configparser.ConfigParser(
        inline_comment_prefixes=";", interpolation=None, strict=False
    )
    try:
        parser.read_string(read_text(path), source=PYGBAG_FILE)
    except configparser.Error as error:
        raise BuildError(f"{PYGBAG_FILE}: {' '.join(error.message.split())}") from None
    patterns: list[str] = []
    for section in parser.values():
        # A slip in one of these two would publish what it lists. No other key is ours to judge.
        lists = {key: section[key] for key in section if difflib.get_close_matches(key, INI_KEYS)}
        try:
            for key, text in _known_keys(lists, INI_KEYS).items():
                patterns += _ini_list(key, text)
        except ValueError as error:
            raise BuildError(f"{PYGBAG_FILE}: {error}") from None
    return tuple(patterns)


def site_url(value: object) -> str:
    """The site's public address, ending in a slash."""
    parts = urlsplit(_line(value))
    if parts.scheme not in ("http", "https") or not parts.netloc:
        raise ValueError("must be a whole address, such as https://example.org/game/")
    folder = parts.path.removesuffix("index.html").rstrip("/")
    return f"{parts.scheme}://{parts.netloc}{folder}/"


def _ini_list(key: str, text: str) -> tuple[str, ...]:
    try:
        return _patterns(ast.literal_eval(text or "[]"))
    except (ValueError, SyntaxError):
        raise ValueError(f'{key} must be a list such as ["art", "old"], not {text}') from None


def _known_keys(table: dict[str, Any], known: Collection[str]) -> dict[str, Any]:
    tidy: dict[str, Any] = {}
    for written, value in table.items():
        key = written.strip().lower()
        if key not in known:
            close = difflib.get_close_matches(key, known, n=1)
            hint = f"Did you mean {close[0]}?" if close else f"There are: {', '.join(known)}."
            raise ValueError(f"there is no setting called {written!r}. {hint}")
        if key in tidy:
            raise ValueError(f"{key} is set twice.")
        tidy[key] = value
    return tidy


def _read(key: str, value: object) -> Any:
    try:
        return READERS[key](value)
    except ValueError as error:
        raise ValueError(f"{key} = {value!r}: {error}") from None


def _string(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError("must be text in quotes")
    return value.strip()


def _line(value: object) -> str:
    return " ".join(_string(value).split())


def _language(value: object) -> str:
    tag = _line(value).replace("_", "-")
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", tag):
        raise ValueError('must be a language tag, such as "en" or "pt-BR"')
    return tag.lower()


def _colour(value: object) -> str:
    match = re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", _line(value).lower())
    if not match:
        raise ValueError('must be a colour in hexadecimal, such as "#336699"')
    digits = match[1]
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def _orientation(value: object) -> str:
    if (word := _line(value).lower()) not in ("any", "landscape", "portrait"):
        raise ValueError('must be "any", "landscape" or "portrait"')
    return word


def _size(value: object) -> tuple[int, int]:
    match value:
        case [int(width), int(height)] if 1 < width <= LARGEST_SIDE and 1 < height <= LARGEST_SIDE:
            return width, height
    raise ValueError(f"must be [width, height] in pixels, each from 2 to {LARGEST_SIDE}")


def _path(value: object) -> str:
    path = _string(value).replace("\\", "/")
    if not path.isprintable():
        raise ValueError("a backslash starts an escape here: write paths with /")
    return path


def inner_path(value: object) -> str:
    path = PurePosixPath(_path(value).lstrip("/"))
    if ".." in path.parts or ":" in str(path):
        raise ValueError("must stay inside the app's folder")
    return str(path)


def _as_list(value: object) -> list[object]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _paths(value: object) -> tuple[str, ...]:
    return tuple(inner_path(item) for item in _as_list(value))


def _patterns(value: object) -> tuple[str, ...]:
    """As in .gitignore, a leading slash ties a pattern to the top of the folder."""
    patterns = (_path(item).rstrip("/") for item in _as_list(value))
    return tuple(re.sub(r"^\./", "/", pattern) for pattern in patterns if pattern)


def _fonts(value: object) -> tuple[Font, ...]:
    fonts = []
    for table in _as_list(value):
        if not isinstance(table, dict):
            raise ValueError("each font must be a [[fonts]] table")
        keys = _known_keys(table, ("target", "package", "file", "characters"))
        if not {"target", "package"} <= keys.keys():
            raise ValueError("each font needs a target and a package")
        texts = {key: _string(text) for key, text in keys.items()}
        fonts.append(Font(**texts | {"target": inner_path(keys["target"])}))
    return tuple(fonts)


def _keys(value: object) -> tuple[Choice, ...] | None:
    if isinstance(value, bool):
        return None if value else ()
    return tuple(read_choice(_line(item)) for item in _as_list(value))


READERS: dict[str, Callable[[object], object]] = {
    "entry": inner_path,
    "id": _line,
    "title": _line,
    "description": _line,
    "language": _language,
    "url": site_url,
    "size": _size,
    "orientation": _orientation,
    "background": _colour,
    "text": _colour,
    "accent": _colour,
    "icon": _path,
    "preview": _path,
    "template": _path,
    "include": _paths,
    "exclude": _patterns,
    "fonts": _fonts,
    "keys": _keys,
}
