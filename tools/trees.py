"""The sources that the runtime is compiled from, for their tests, examples and sample files."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from canvas_arcade.places import cache_folder


@cache
def tree(name: str) -> Path:
    if not find_spec("recipe"):
        raise RuntimeError("this needs the runtime's sources. Run ./build.sh bench in a checkout.")
    from recipe import sources, toolchain
    from recipe.build import SOURCES
    from recipe.libraries import LIBRARIES

    work = cache_folder() / "work"
    toolchain.install(work)
    optional = (source for library in LIBRARIES.values() for source in library.sources)
    return sources.unpack(next(each for each in (*SOURCES, *optional) if each.name == name), work)
