"""Where Debian's files are to be had. A mirror has one pool, whatever release its user runs."""

import os
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from canvas_arcade.problems import BuildError
from recipe.download import Address, Archive

VARIABLE = "CANVAS_ARCADE_MIRROR"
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
    fields = "$(REPO_URI) $(RELEASE) $(COMPONENT)"
    targets = _apt("apt-get", "indextargets", "--no-release-info", "--format", fields)
    urls = (
        url.rstrip("/")
        for uri, suite in re.findall(r"^(\S+) (\S+) main$", targets, re.MULTILINE)
        if DEBIAN_SUITE.fullmatch(suite)
        for url in _listed(uri.rstrip("/"))
        if url.startswith(SCHEMES)
    )
    pairs = re.findall(r'^(\S+) "(.*)";$', _apt("apt-config", "dump"), re.MULTILINE)
    settings = {name.lower(): value for name, value in pairs}
    return [Address(url, _proxy(url, settings)) for url in dict.fromkeys(urls)]


def _apt(*command: str) -> str:
    """Nothing, on a machine without apt."""
    try:
        return subprocess.run(command, capture_output=True, text=True, errors="replace").stdout
    except FileNotFoundError:
        return ""


def _listed(uri: str) -> list[str]:
    """Debian's cloud images keep their mirrors in a file: see apt-transport-mirror(1)."""
    file = Path(urlsplit(uri).path)
    is_list = uri.startswith("mirror+file:") and file.is_file()
    return re.findall(r"^\S+", file.read_text(errors="replace"), re.MULTILINE) if is_list else [uri]


def _proxy(url: str, settings: dict[str, str]) -> str | None:
    """As apt-transport-http(1) says: the host's own setting first, and https falls back on http."""
    parts = urlsplit(url)
    for ending in (f"::{parts.hostname}", ""):
        for scheme in (parts.scheme, "http"):
            if proxy := settings.get(f"acquire::{scheme}::proxy{ending}"):
                return "" if proxy in ("DIRECT", "false") else proxy
    return None
