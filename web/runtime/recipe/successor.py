"""What has replaced a source package that left the mirrors, on the word of Debian's signature.

A signed InRelease file gives the hash of the index of sources, which gives each archive's hash.
"""

import email.utils
import hashlib
import lzma
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath

from recipe import download, mirrors, toolchain
from recipe.download import Address, Archive, UnavailableError

SUITES = ("trixie", "trixie-security")
# The archive's and the security archive's signing keys for Debian 13, from debian-archive-keyring:
# 04B54C3CDCA79751B16BC6B5225629DF75B188BD and 5E04A1E3223A19A20706E20F9904613D4CCE68C6.
KEYS = Path(__file__).parent.parent / "debian-keys.asc"
INDEX = "main/source/Sources.xz"
UPSTREAM = re.compile(r"[^_]+_(.+)\.orig\.tar\.\w+")
FIXES = re.compile(r"[^_]+_(.+)\.debian\.tar\.\w+")


def find(pinned: Archive, work: Path) -> tuple[Archive, Archive]:
    """The upstream archive and the fixes of the newest version, which is not older than the pin."""
    from debian.debian_support import Version

    package = PurePosixPath(pinned.path).parent.name
    versions: dict[Version, tuple[Archive, Archive]] = {}
    answers = []
    for mirror in mirrors.find():
        for suite in SUITES:
            try:
                index = _signed_index(mirror / f"dists/{suite}", suite, work)
            except UnavailableError as error:
                answers.append(f"\n  {error}")
                continue
            versions |= {Version(_version(pair[1])): pair for pair in _releases(package, index)}
    if not versions:
        raise UnavailableError(f"No signed index names a successor.{''.join(answers)}")
    newest = max(versions)
    if newest < Version(_version(pinned)):
        raise UnavailableError(f"The mirror is out of date: it has only version {newest}.")
    return versions[newest]


def _version(archive: Archive) -> str:
    match = FIXES.fullmatch(archive.name) or UPSTREAM.fullmatch(archive.name)
    if not match:
        raise UnavailableError("It is no source archive, so it has no successor.")
    return match[1]


def _releases(package: str, index: str) -> Iterator[tuple[Archive, Archive]]:
    from debian.deb822 import Sources

    for paragraph in index.split("\n\n"):
        if paragraph.startswith(f"Package: {package}\n"):
            entry = Sources(paragraph)
            files = [
                Archive(f"{entry['Directory']}/{file['name']}", file["sha256"])
                for file in entry["Checksums-Sha256"]
            ]
            upstream = [file for file in files if UPSTREAM.fullmatch(file.name)]
            fixes = [file for file in files if FIXES.fullmatch(file.name)]
            yield from zip(upstream, fixes, strict=False)


def _signed_index(folder: Address, suite: str, work: Path) -> str:
    from debian.deb822 import Release

    release = Release(_verified(folder / "InRelease", work))
    if release.get("Codename") != suite:
        raise UnavailableError(f"{folder}: it is the index of {release.get('Codename')}")
    until = release.get("Valid-Until")
    if until and email.utils.parsedate_to_datetime(until) < datetime.now(UTC):
        raise UnavailableError(f"{folder}: its signature ran out on {until}")
    data = download.read(folder / INDEX)
    hashes = [file["sha256"] for file in release.get("SHA256", ()) if file["name"] == INDEX]
    if hashlib.sha256(data).hexdigest() not in hashes:
        raise UnavailableError(f"{folder / INDEX}: it is not the index that was signed")
    return lzma.decompress(data).decode()


def _verified(address: Address, work: Path) -> bytes:
    """The signed part of the file, and nothing around it."""
    message = download.read(address)
    toolchain.require("tools-verifier", work)
    import pysequoia

    keys = pysequoia.Cert.split_file(str(KEYS))
    try:
        result = pysequoia.verify(message, lambda _: keys)
    except RuntimeError:
        result = None
    if not (result and result.valid_sigs and result.bytes):
        raise UnavailableError(f"{address}: it does not bear Debian's signature")
    return result.bytes
