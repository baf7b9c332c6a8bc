"""How a file under packages/ describes a part of the runtime."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from recipe.sources import Source


@dataclass(frozen=True, kw_only=True)
class Code:
    """C files that share their flags. Patterns are separated by spaces, and start at `folder`.

    In `folder` and `flags`, {NAME} is that source's tree and {runtime} is web/runtime.
    """

    folder: str
    flags: str
    files: str = ""
    modules: Mapping[str, str] = field(default_factory=dict)  # built-in modules, and their files
    without: str = ""
    fast: str = ""  # optimised for speed, where the rest is for size
    rare: str = ""  # downloaded last, since few games run it


@dataclass(frozen=True, kw_only=True)
class Package:
    sources: tuple[Source, ...]
    code: tuple[Code, ...]
