"""The sources that the runtime is compiled from, for their tests, examples and sample files."""

from functools import cache
from pathlib import Path

from canvas_arcade.places import cache_folder
from recipe import sources, toolchain
from recipe.build import SOURCES


@cache
def tree(name: str) -> Path:
    work = cache_folder() / "work"
    toolchain.install(work)
    return sources.unpack(next(source for source in SOURCES if source.name == name), work)
