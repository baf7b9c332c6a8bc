"""The work tree: patched sources, CPython's configuration and our own C files."""

import re
import shutil
from pathlib import Path

from canvas_arcade.runtime.recipe import sources
from canvas_arcade.runtime.recipe.extensions import init_table
from canvas_arcade.runtime.recipe.sources import Source
from canvas_arcade.runtime.recipe.tools import BUILD_PYTHON, RECIPE, TOOLCHAIN_ENV, digest, run

CONFIGURE_OPTIONS = (
    "--host=wasm32-unknown-emscripten",
    "--with-emscripten-target=browser",
    f"--with-build-python={BUILD_PYTHON}",
    "--without-doc-strings",
    "--without-pymalloc",
    "--disable-ipv6",
    "--disable-test-modules",
)
# Without these, configure asks Emscripten to download its own ports of the two libraries.
_NO_PORTS = dict.fromkeys(("ZLIB_CFLAGS", "ZLIB_LIBS", "BZIP2_CFLAGS", "BZIP2_LIBS"), " ")


def patches_of(source: Source) -> list[Path]:
    """The patches for a source, in the order in which they apply."""
    return sorted((RECIPE / "patches" / source.name).glob("*.patch"))


def patched_files(source: Source) -> list[str]:
    """The files that the source's patches change, relative to the work tree."""
    text = "".join(patch.read_text(encoding="utf-8") for patch in patches_of(source))
    return sorted({f"{source.name}/{name}" for name in re.findall(r"(?m)^\+\+\+ b/(\S+)", text)})


def prepare(source: Source, downloads: Path, tree: Path) -> None:
    """Unpack and patch a source, unless the tree already has it with these patches."""
    folder = tree / source.name
    stamp = folder / f".ready-{digest(source.sha256, *patches_of(source))}"
    if stamp.exists():
        return
    shutil.rmtree(folder, ignore_errors=True)
    sources.unpack(source, downloads, folder)
    for patch in patches_of(source):
        run(["patch", "-p1", "--batch", "--fuzz=0", "-i", patch], cwd=folder, env=TOOLCHAIN_ENV)
    stamp.touch()


def copy_glue(tree: Path) -> None:
    """Put our own C files in the tree, with the generated table of built-in modules."""
    shutil.rmtree(tree / "glue", ignore_errors=True)
    shutil.copytree(RECIPE / "c", tree / "glue")
    (tree / "glue" / "init_table.c").write_text(init_table(), encoding="utf-8")


def configure_cpython(tree: Path) -> None:
    """Make `configured/pyconfig.h`, the only product of CPython's own build system that we use."""
    folder = tree / "configured"
    stamp = folder / f".ready-{digest(sources.CPYTHON.sha256, *CONFIGURE_OPTIONS)}"
    if stamp.exists():
        return
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    cpython = tree / "cpython"
    site = cpython / "Tools/wasm/config.site-wasm32-emscripten"
    # Any build system but the host's own makes configure cross-compile.
    command = ["emconfigure", "../cpython/configure", "--build=x86_64-pc-linux-gnu"]
    env = {**TOOLCHAIN_ENV, **_NO_PORTS, "CONFIG_SITE": str(site)}
    run([*command, *CONFIGURE_OPTIONS], cwd=folder, env=env)
    stamp.touch()
