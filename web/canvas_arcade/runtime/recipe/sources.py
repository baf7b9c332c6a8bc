"""The pinned source archives, and how to fetch them with the machine's own apt and pip."""

import hashlib
import os
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from canvas_arcade.problems import BuildError
from canvas_arcade.runtime.recipe.tools import run


@dataclass(frozen=True, kw_only=True)
class Source:
    """An upstream release. `name` is its folder in the work tree and under `patches/`."""

    name: str
    title: str
    archive: str
    sha256: str
    licences: tuple[str, ...]
    debian_package: str | None = None


PYGAME_VERSION = "2.5.7"

CPYTHON = Source(
    name="cpython",
    title="CPython 3.11.2",
    debian_package="python3.11",
    archive="python3.11_3.11.2.orig.tar.gz",
    sha256="2411c74bda5bbcfcddaf4531f66d1adc73f247f529aee981b029513aefdbf849",
    licences=("LICENSE", "Doc/license.rst"),
)
ZLIB = Source(
    name="zlib",
    title="zlib 1.2.13",
    debian_package="zlib",
    archive="zlib_1.2.13.dfsg.orig.tar.bz2",
    sha256="71feb7947e3c00ef125f83b79a4e529bde31171e5babe48b391f06758d1ab0a1",
    licences=("LICENSE",),
)
SDL = Source(
    name="sdl",
    title="SDL 2.26.5",
    debian_package="libsdl2",
    archive="libsdl2_2.26.5+dfsg.orig.tar.gz",
    sha256="b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3",
    licences=("LICENSE.txt",),
)
SDL_IMAGE = Source(
    name="sdl_image",
    title="SDL_image 2.6.3, with stb_image, NanoSVG, QOI, miniz and TinyJPEG",
    debian_package="libsdl2-image",
    archive="libsdl2-image_2.6.3+dfsg.orig.tar.gz",
    sha256="6ab05c624f6c7a5d2701e36d6b16079be8c6445fca29f6f0a85eb8e746b4b3d6",
    licences=("LICENSE.txt", "nanosvg.h", "qoi.h"),
)
WEBP = Source(
    name="webp",
    title="libwebp 1.2.4",
    debian_package="libwebp",
    archive="libwebp_1.2.4.orig.tar.gz",
    sha256="7bf5a8a28cc69bcfa8cb214f2c3095703c6b73ac5fba4d5480c205331d9494df",
    licences=("COPYING", "PATENTS"),
)
SDL_MIXER = Source(
    name="sdl_mixer",
    title="SDL_mixer 2.6.2, with stb_vorbis, dr_mp3 and dr_flac",
    debian_package="libsdl2-mixer",
    archive="libsdl2-mixer_2.6.2+dfsg.orig.tar.xz",
    sha256="648d9545a92a4839b5edecc775d54608516bc8963d609a8d2193df94518ca072",
    licences=("LICENSE.txt", "src/codecs/dr_libs/LICENSE"),
)
SDL_TTF = Source(
    name="sdl_ttf",
    title="SDL_ttf 2.20.1",
    debian_package="libsdl2-ttf",
    archive="libsdl2-ttf_2.20.1+dfsg.orig.tar.xz",
    sha256="89a5712f569ef3444b3388561eaa3cfa2ddfe2551c3146efac774a88c2e2e8af",
    licences=("LICENSE.txt",),
)
FREETYPE = Source(
    name="freetype",
    title="FreeType 2.12.1",
    debian_package="freetype",
    archive="freetype_2.12.1+dfsg.orig.tar.xz",
    sha256="7dedb6b9adf331559daea614a83b8de42a753e685ec8e1c4bdb4529eb880b0d1",
    licences=("docs/FTL.TXT",),
)
PYGAME = Source(
    name="pygame",
    title=f"pygame-ce {PYGAME_VERSION}, with SDL_gfx and the FreeSans Bold font",
    archive=f"pygame_ce-{PYGAME_VERSION}.tar.gz",
    sha256="86beb797cd73c141299a29b56f7df2b0543fbdc81d428022458329ff694aaa51",
    licences=("docs/LGPL.txt", "docs/licenses/LICENSE.sdl_gfx.txt"),
)
SOURCES = (CPYTHON, ZLIB, SDL, SDL_IMAGE, WEBP, SDL_MIXER, SDL_TTF, FREETYPE, PYGAME)

# pip will not save a source archive until its build backend has described it, and pygame-ce's
# backend would first configure a desktop build. This one answers from the archive's PKG-INFO.
_METADATA_BACKEND = """
import os, shutil
def prepare_metadata_for_build_wheel(folder, config_settings=None):
    os.mkdir(os.path.join(folder, "pygame_ce.dist-info"))
    shutil.copy("PKG-INFO", os.path.join(folder, "pygame_ce.dist-info", "METADATA"))
    return "pygame_ce.dist-info"
"""


def download(sources: tuple[Source, ...], folder: Path) -> None:
    """Put each archive in `folder`, unless it is there already with the right hash."""
    wanted = [source for source in sources if not _is_intact(source, folder)]
    if not wanted:
        return
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as name:
        scratch = Path(name)
        if packages := [source.debian_package for source in wanted if source.debian_package]:
            _download_from_debian(packages, scratch)
        if PYGAME in wanted:
            _download_pygame(scratch)
        for source in wanted:
            if not _is_intact(source, scratch):
                raise BuildError(
                    f"The download did not give {source.archive} with SHA-256 {source.sha256}. "
                    "The runtime is compiled from Debian 12's source packages."
                )
            (scratch / source.archive).replace(folder / source.archive)


def unpack(source: Source, downloads: Path, folder: Path) -> None:
    """Unpack the archive so that its top level is `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    archive = downloads / source.archive
    run(["tar", "-xf", archive, "--strip-components=1", "--no-same-owner"], cwd=folder)


def _is_intact(source: Source, folder: Path) -> bool:
    archive = folder / source.archive
    return archive.exists() and hashlib.sha256(archive.read_bytes()).hexdigest() == source.sha256


def _download_from_debian(packages: list[str], folder: Path) -> None:
    """Use the machine's mirrors through a private source list, so that root is not needed."""
    line_format = "deb-src $(REPO_URI) $(RELEASE) main"
    targets = run(
        ["apt-get", "indextargets", "--no-release-info", "--format", line_format], cwd=folder
    )
    lines = sorted({line for line in targets.splitlines() if line.endswith(" bookworm main")})
    (folder / "sources.list").write_text("\n".join(lines) + "\n", encoding="utf-8")
    (folder / "lists" / "partial").mkdir(parents=True)
    apt = [
        "apt-get",
        f"-oDir::Etc::SourceList={folder / 'sources.list'}",
        "-oDir::Etc::SourceParts=-",
        f"-oDir::State::Lists={folder / 'lists'}",
        f"-oDir::Cache={folder}",
    ]
    run([*apt, "update"], cwd=folder)
    run([*apt, "source", "--download-only", "--only-source", *packages], cwd=folder)


def _download_pygame(folder: Path) -> None:
    (folder / "mesonpy.py").write_text(_METADATA_BACKEND, encoding="utf-8")
    options = ["--no-deps", "--no-binary=pygame-ce", "--no-build-isolation"]
    run(
        [sys.executable, "-m", "pip", "download", *options, f"pygame-ce=={PYGAME_VERSION}"],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(folder)},
    )
