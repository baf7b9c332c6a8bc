"""Source trees: an upstream archive, then Debian's fixes, then our patches."""

import logging
import tarfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from canvas_arcade.problems import BuildError
from recipe import download, mirrors, patching, pypi, sealed, successor
from recipe.download import Archive, UnavailableError

__all__ = ["Archive", "Source", "identity", "unpack"]

PATCHES = Path(__file__).parent.parent / "patches"
IDENTITY = ".identity"
SERIES = "debian/patches/series"


@dataclass(frozen=True)
class Source:
    """An upstream release. `name` is its folder under patches/.

    `fixes` is Debian's .debian.tar, whose patches are all applied but those named in `skip`.
    """

    name: str
    title: str
    licences: tuple[str, ...]
    archive: Archive
    fixes: Archive | None = None
    skip: tuple[str, ...] = ()


def unpack(source: Source, work: Path) -> Path:
    """The patched tree, in a folder named by all its inputs. It needs `toolchain.install`."""
    # Read as text, in case Git has given them Windows' line ends.
    ours = {
        f"{source.name}/{patch.name}": patch.read_text(encoding="utf-8").encode()
        for patch in sorted((PATCHES / source.name).glob("*.patch"))
    }
    pins = [archive.sha256 for archive in (source.archive, source.fixes) if archive]

    def fill(tree: Path) -> None:
        upstream, *fixes = files = _fetch(source, work)
        for name, data in _members(upstream):
            file = patching.inside(tree, name)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
        for archive in fixes:
            for name, patch in _series(archive):
                if name not in source.skip:
                    patching.apply(patch, f"{name} of {archive.name}", tree)
        for name, patch in ours.items():
            patching.apply(patch, name, tree)
        used = sealed.digest(*(file.read_bytes() for file in files), *source.skip)
        (tree / IDENTITY).write_text(used, encoding="ascii")

    key = sealed.digest(*pins, *source.skip, *ours.values())
    return sealed.ensure(work / "sources" / f"{source.name}-{key}", fill)


def identity(tree: Path) -> str:
    """A digest of the upstream archive and of the fixes that went into the tree, not of ours."""
    return (tree / IDENTITY).read_text(encoding="ascii")


def _fetch(source: Source, work: Path) -> list[Path]:
    """The upstream archive, and the fixes if the source has any."""
    if source.archive.path.startswith("pypi/"):
        return [download.fetch(source.archive, pypi.addresses(source.archive), work)]
    pinned = [archive for archive in (source.archive, source.fixes) if archive]
    try:
        return [download.fetch(each, mirrors.addresses(each), work) for each in pinned]
    except UnavailableError as gone:
        try:
            newer = successor.find(pinned[-1], work)[: len(pinned)]
            files = [download.fetch(each, mirrors.addresses(each), work) for each in newer]
        except UnavailableError as error:
            raise BuildError(
                f"{gone}\n{error}\nCheck the network, or name Debian's mirrors: "
                f'{mirrors.VARIABLE}="https://deb.debian.org/debian '
                'https://deb.debian.org/debian-security"'
            ) from error
    logging.getLogger(__name__).warning(
        "%s has left the mirror. Taking %s, which Debian's signed index names in its place.",
        pinned[-1].name,
        newer[-1].name,
    )
    return files


def _members(archive: Path) -> Iterator[tuple[str, bytes]]:
    """The plain files. Links are left out: Windows may refuse them, and no recipe reads one."""
    from debian.debfile import DebFile

    with (
        archive.open("rb") as file,
        DebFile(fileobj=file).data.tgz()
        if archive.suffix == ".deb"
        else tarfile.open(fileobj=file) as tar,
    ):
        for member in tar:
            if member.isfile() and (stream := tar.extractfile(member)):
                yield member.name, stream.read()


def _series(fixes: Path) -> Iterator[tuple[str, bytes]]:
    files = dict(_members(fixes))
    for line in files.get(SERIES, b"").decode().splitlines():
        if words := line.partition("#")[0].split():
            yield words[0], files[f"debian/patches/{words[0]}"]
