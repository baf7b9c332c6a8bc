"""Puts a finished site in place. Only files that an earlier build wrote are ever removed."""

import contextlib
import shutil
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from canvas_arcade.app.files import SITE_RECORD
from canvas_arcade.problems import BuildError
from canvas_arcade.site.contents import HOSTS_COMPRESS, PAGE, Site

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


def publish(site: Site, out: Path) -> None:
    """The page goes in after its files, and old files go last, so the folder always plays."""
    out.mkdir(parents=True, exist_ok=True)
    before = recorded_files(out)
    for name in site.entries.keys() - before:
        if (out / name).exists():
            raise BuildError(f"{out / name} was not written by a build. Move it, and build again.")
    _record(out, before | site.entries.keys())
    for name in sorted(site.entries, key=lambda name: name == PAGE):
        publish_file(site.folder / name, out / name)
    for name in before - site.entries.keys():
        (out / name).unlink(missing_ok=True)
        for parent in Path(name).parents[:-1]:
            with contextlib.suppress(OSError):
                (out / parent).rmdir()
    _record(out, site.entries)


def publish_file(source: Path, target: Path) -> None:
    with _replacing(target) as draft:
        shutil.copyfile(source, draft)


def write_zip(site: Site, target: Path) -> None:
    with _replacing(target) as draft, zipfile.ZipFile(draft, "w") as archive:
        archive.comment = ZIP_COMMENT
        for name in sorted(site.entries):
            entry = zipfile.ZipInfo(name, ZIP_DATE)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # Unix, a plain file
            if name.endswith(HOSTS_COMPRESS):
                entry.compress_type = zipfile.ZIP_DEFLATED
            with (site.folder / name).open("rb") as source, archive.open(entry, "w") as stream:
                shutil.copyfileobj(source, stream)


def recorded_files(out: Path) -> set[str]:
    record = out / SITE_RECORD
    lines = record.read_text(encoding="utf-8").splitlines() if record.is_file() else []
    return {name for name in lines if out.resolve() in (out / name).resolve().parents}


def _record(out: Path, names: Iterable[str]) -> None:
    with _replacing(out / SITE_RECORD) as draft:
        draft.write_bytes("".join(f"{name}\n" for name in sorted(names)).encode())


@contextlib.contextmanager
def _replacing(target: Path) -> Iterator[Path]:
    """A draft that takes the target's place in one step, once it is whole."""
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.draft")
    try:
        yield draft
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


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
