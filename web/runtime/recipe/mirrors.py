"""Where Debian's files are to be had. A mirror has one pool, whatever release its user runs."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from canvas_arcade.problems import BuildError
from recipe.download import Address, Archive

VARIABLE = "CANVAS_ARCADE_MIRROR"
APT = Path("/etc/apt")
SNAPSHOT = "https://snapshot.debian.org/archive"
PINNED_AT = "20270102T000000Z"  # a time at which Debian held every pinned file
SCHEMES = ("http://", "https://", "file:")
DEBIAN_SUITE = re.compile(
    r"(bullseye|bookworm|trixie|forky|duke|sid|testing|(un|old|oldold)?stable)(-updates|-security)?"
)


def addresses(archive: Archive) -> Iterator[Address]:
    """The mirrors, then the snapshot archive. Security updates have a pool of their own."""
    path = archive.path.replace("pool/updates/", "pool/", 1)
    update = path.replace("pool/", "pool/updates/", 1)
    for pool_path in (path, update):
        yield from (mirror / pool_path for mirror in find())
    yield Address(SNAPSHOT) / f"debian/{PINNED_AT}/{path}"
    yield Address(SNAPSHOT) / f"debian-security/{PINNED_AT}/{update}"


def find() -> list[Address]:
    """The mirrors that the user names, or else those of the machine's apt."""
    if named := os.environ.get(VARIABLE, "").split():
        for url in named:
            if not url.lower().startswith(SCHEMES):
                raise BuildError(
                    f"{VARIABLE} must be the URL of a Debian mirror, such as "
                    f"https://deb.debian.org/debian, and not {url}."
                )
        return [Address(url) for url in named]
    urls = (
        url
        for uri, suites, components in _apt_sources()
        if "main" in components and any(map(DEBIAN_SUITE.fullmatch, suites))
        for url in _listed(uri)
        if url.startswith(SCHEMES)
    )
    settings = _apt_settings()
    return [Address(url, _proxy(url, settings)) for url in dict.fromkeys(urls)]


def _apt_sources() -> Iterator[tuple[str, list[str], list[str]]]:
    """Each URI with its suites and components, from both formats of sources.list(5)."""
    from debian.deb822 import Deb822

    parts = APT / "sources.list.d"
    for file in (APT / "sources.list", *sorted(parts.glob("*.list"))):
        for line in _lines(file):
            match re.sub(r"\[.*?\]|#.*", " ", line).split():
                case ["deb" | "deb-src", uri, suite, *components]:
                    yield uri, [suite], components
    for file in sorted(parts.glob("*.sources")):
        for entry in Deb822.iter_paragraphs(_lines(file)):
            if entry.get("Enabled", "yes").lower() != "no":
                for uri in entry.get("URIs", "").split():
                    yield uri, entry.get("Suites", "").split(), entry.get("Components", "").split()


def _listed(uri: str) -> list[str]:
    """Debian's cloud images keep their mirrors in a file: see apt-transport-mirror(1)."""
    if not uri.startswith("mirror+file:"):
        return [uri]
    return [line.split()[0] for line in _lines(Path(urlsplit(uri).path)) if line.strip()]


def _apt_settings() -> dict[str, str]:
    """The values in apt.conf(5) by their full names, whether written flat or in braces."""
    parts = sorted((APT / "apt.conf.d").glob("*"))
    settings = {}
    for file in (*(part for part in parts if part.suffix in ("", ".conf")), APT / "apt.conf"):
        scopes: list[str] = []
        name = ""
        tokens = r'"[^"]*"|//[^\n]*|#[^\n]*|/\*.*?\*/|[{};]|[^\s{};"]+'
        for token in re.findall(tokens, "\n".join(_lines(file)), re.DOTALL):
            if token.startswith('"'):
                settings["::".join([*scopes, name]).lower()] = token.strip('"')
            elif token in ("{", "}", ";"):
                scopes = {"{": [*scopes, name], "}": scopes[:-1], ";": scopes}[token]
                name = ""
            elif not token.startswith(("/", "#")):
                name = token
    return settings


def _proxy(url: str, settings: dict[str, str]) -> str | None:
    """As apt-transport-http(1) says: the host's own setting first, and https falls back on http."""
    parts = urlsplit(url)
    for ending in (f"::{parts.hostname}", ""):
        for scheme in (parts.scheme, "http"):
            if proxy := settings.get(f"acquire::{scheme}::proxy{ending}"):
                return "" if proxy in ("DIRECT", "false") else proxy
    return None


def _lines(file: Path) -> list[str]:
    try:
        return file.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    except OSError:
        return []
