"""Names the package behind an import that the author has not declared, without guessing.

A module's name says little of its package's, and anyone may publish a package of a like name.
"""

from functools import cache
from importlib import metadata

from packaging.requirements import Requirement

# What games commonly import, by module.
WELL_KNOWN = {
    **{name: name for name in ("pgzero", "pygame_gui", "pyscroll", "pytmx", "pytweening")},
    **{name: name for name in ("platformdirs", "requests", "tqdm", "typing_extensions")},
    "pgzrun": "pgzero",
    "pygame_menu": "pygame-menu-ce",
    "pygame_widgets": "pygame-widgets",
    "yaml": "PyYAML",
}


def requirement_for(module: str) -> Requirement | None:
    """What is installed beside this command, if an index gave it, or else a well-known package."""
    if len(names := {*_installed().get(module, ())}) == 1:
        found = metadata.distribution(names.pop())
        if not found.read_text("direct_url.json"):
            return Requirement(f"{found.name}=={found.version}")
    return Requirement(WELL_KNOWN[module]) if module in WELL_KNOWN else None


_installed = cache(metadata.packages_distributions)
