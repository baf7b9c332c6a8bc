"""Puts a finished site in place. Only files that an earlier build wrote are ever removed."""

import contextlib
import shutil
import zipfile
from collections.abc import Iterable
from pathlib import Path

from canvas_arcade.app.clutter import SITE_RECORD
from canvas_arcade.hashing import short_hash
from canvas_arcade.locks import locked
from canvas_arcade.places import cache_folder
from canvas_arcade.problems import BuildError
from canvas_arcade.scratch import scratch_folder, writing_in
from canvas_arcade.site.contents import HOSTS_COMPRESS, PAGE, Entry, Site

ZIP_COMMENT = b"Built by canvas-arcade"
PAGE_MARK = b'<meta name="generator" content="canvas-arcade">'
MARK_WITHIN_BYTES = 1000
ZIP_DATE = (1980, 1, 1, 0, 0, 0)


def zip_beside(out: Path) -> Path:
    return out.with_name(f"{out.name}.zip")


def is_page_file(out: Path) -> bool:
    return out.suffix.lower() in (".html", ".htm")


def check_destination(out: Path) -> None:
    """Refuse, before any work is done, to write over what is not ours."""
    if is_page_file(out):
        if out.exists() and not _is_our_page(out):
            raise BuildError(f"{out} exists and is not a page built here. Choose another --out.")
        return
    if out.exists() and not out.is_dir():
        raise BuildError(f"{out} is a file, and a site needs a folder. Choose another --out.")
    if out.is_dir() and not (out / SITE_RECORD).is_file() and any(out.glob("[!.]*")):
        raise BuildError(
            f"{out} holds files that are not a site built here, and was left alone. "
            "Empty it yourself, or choose another folder with --out."
        )
    if zip_beside(out).exists() and not _is_our_zip(zip_beside(out)):
        raise BuildError(
            f"{zip_beside(out)} is not a zip built here, and was left alone. "
            "Move it, or choose another folder with --out."
        )


def publish(site: Site, out: Path, *, with_zip: bool) -> None:
    """All is written before any is moved in, so a failure leaves the last site and its zip."""
    archive = zip_beside(out)
    out.mkdir(parents=True, exist_ok=True)
    # A draft must be on its target's disk, to take its place in one step.
    is_own_disk = out.stat().st_dev != out.parent.stat().st_dev
    with (
        writing_in(out, out.parent),
        scratch_folder(out.parent) as beside,
        scratch_folder(out if is_own_disk else beside) as drafts,
    ):
        for number, entry in enumerate(site.entries.values()):
            _write(entry, drafts / str(number))
        if with_zip:
            _write_zip(site, beside / "zip")
        with contextlib.ExitStack() as turn:
            with contextlib.suppress(OSError):  # a cache that cannot be written need not stop us
                lock = cache_folder() / "locks" / short_hash(bytes(out))
                turn.enter_context(locked(lock, lambda: None))
            _move_in(list(site.entries), drafts, out)
            if with_zip:
                (beside / "zip").replace(archive)
            else:
                archive.unlink(missing_ok=True)


def publish_page(site: Site, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with writing_in(target.parent), scratch_folder(target.parent) as drafts:
        _write(site.entries[PAGE], drafts / PAGE)
        (drafts / PAGE).replace(target)


def _move_in(names: list[str], drafts: Path, out: Path) -> None:
    """The page goes in after its files, and old files go last, so the folder always plays."""
    before = _recorded_files(out)
    for name in {*names} - before:
        if (out / name).exists():
            raise BuildError(f"{out / name} was not written by a build. Move it, and build again.")
    _record(out, before.union(names), drafts)
    for number, name in sorted(enumerate(names), key=lambda pair: pair[1] == PAGE):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (drafts / str(number)).replace(out / name)
    for name in before.difference(names):
        (out / name).unlink(missing_ok=True)
        for parent in Path(name).parents[:-1]:
            with contextlib.suppress(OSError):
                (out / parent).rmdir()
    _record(out, names, drafts)


def _write(entry: Entry, target: Path) -> None:
    with entry.open() as source, target.open("wb") as stream:
        shutil.copyfileobj(source, stream)


def _write_zip(site: Site, target: Path) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        archive.comment = ZIP_COMMENT
        for name in sorted(site.entries):
            member = zipfile.ZipInfo(name, ZIP_DATE)
            member.create_system, member.external_attr = 3, 0o100644 << 16  # Unix, a plain file
            if name.endswith(HOSTS_COMPRESS):
                member.compress_type = zipfile.ZIP_DEFLATED
            with site.entries[name].open() as source, archive.open(member, "w") as stream:
                shutil.copyfileobj(source, stream)


def _recorded_files(out: Path) -> set[str]:
    record = out / SITE_RECORD
    lines = record.read_text(encoding="utf-8").splitlines() if record.is_file() else []
    return {name for name in lines if out.resolve() in (out / name).resolve().parents}


def _record(out: Path, names: Iterable[str], drafts: Path) -> None:
    (drafts / SITE_RECORD).write_bytes("".join(f"{name}\n" for name in sorted(names)).encode())
    (drafts / SITE_RECORD).replace(out / SITE_RECORD)


def _is_our_page(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as page:
        return PAGE_MARK in page.read(MARK_WITHIN_BYTES)


def _is_our_zip(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == ZIP_COMMENT
    except (OSError, zipfile.BadZipFile):
        return False
