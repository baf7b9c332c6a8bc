"""Names the package behind an import that the author has not declared.

Only a few are fetched unasked: anyone may publish a package under a module's name.
"""

from functools import cache
from importlib import metadata

from canvas_arcade.app.declared import PACKAGE_NAMES

# The packages that need only an import, by module.
NEED_ONLY_AN_IMPORT = {
    **{name: name for name in ("pgzero", "pygame_gui", "pytmx")},
    "pgzrun": "pgzero",
    "pygame_menu": "pygame-menu-ce",
}
_installed = cache(metadata.packages_distributions)


def what_to_add(module: str) -> str:
    """Exactly, if the package is installed beside this command."""
    if len(names := {*_installed().get(module, ())}) == 1:
        found = metadata.distribution(names.pop())
        return f"{found.name}=={found.version}"
    return PACKAGE_NAMES.get(module, f"the package that holds it (perhaps {module})")
