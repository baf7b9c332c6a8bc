"""Chooses the packages that a site carries, from what the author declares and the game imports.

pip's own resolver will not do: it follows markers for this machine, would look for a pure-Python
pygame, and would ship a project's tools.
"""

import re
from collections import deque
from collections.abc import Callable, Mapping
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from canvas_arcade.app import wheels
from canvas_arcade.app.declared import PYGAME, Declared, Wanted
from canvas_arcade.app.undeclared import NEED_ONLY_AN_IMPORT
from canvas_arcade.app.wheels import PYTHON, NoWheelError, Package
from canvas_arcade.problems import Problem
from canvas_arcade.runtime.libraries.shelf import Offer

TOOLS = re.compile(
    r"(py)?(test|installer|lint|right|flakes|codestyle|2exe|2app)\b.*|(flake8|sphinx|mkdocs|types)\b.*"
    r"|black|ruff|mypy|isort|autopep8|yapf|coverage|tox|nox|pre-commit|nuitka|cx-freeze|cython"
    r"|auto-py-to-exe|pip|setuptools|wheel|build|twine|poetry|ipython|jupyter|canvas-arcade"
)
BROWSER = {
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": "wasm32",
    "os_name": "posix",
    "python_version": PYTHON,
    "python_full_version": f"{PYTHON}.0",
    "implementation_name": "cpython",
    "platform_python_implementation": "CPython",
}


class Dependencies:
    def __init__(
        self,
        declared: Declared,
        libraries: Mapping[str, Offer],
        *,
        is_pointless: Callable[[str], bool],
        cache: Path,
        say: Callable[[str], None],
    ) -> None:
        """`is_pointless` tells the names that the runtime has, and those that cannot work on it."""
        self.where = declared.where
        self.in_header = {_key(wanted) for wanted in declared.header}
        self.packages: dict[str, Package] = {}
        self.failures: dict[str, Problem] = {}  # by name, the packages that could not be had
        self.notes: set[Problem] = set(declared.problems)
        self._libraries = {canonicalize_name(name): found for name, found in libraries.items()}
        self._is_pointless = is_pointless
        self._cache = cache
        self._say = say
        self._required: dict[str, Wanted] = {}  # by the header, and by the packages
        self._followed: set[tuple[str, str]] = set()
        self._declared = {
            _key(wanted): wanted
            for wanted in (*declared.listed, *declared.header)
            if _applies(wanted.requirement, "")
        }
        for wanted in declared.header:
            if _applies(wanted.requirement, "") and not TOOLS.fullmatch(_key(wanted)):
                self._add(wanted)

    def meet(self, modules: Mapping[str, bool]) -> bool:
        """Add the declared packages that hold these top-level modules. Returns whether any did.

        A module's value says whether the game needs it. Only then is a package of an unlike name
        fetched to look inside.
        """
        before = len(self.packages)
        for module, is_needed in sorted(modules.items()):
            if self._is_met(module):
                continue
            keys = sorted(self._declared, key=lambda key: (not is_like(key, module), len(key)))
            for key in keys:
                may_hold = is_like(key, module) or (is_needed and not TOOLS.fullmatch(key))
                if may_hold and self._holds(self._declared[key], module):
                    self._add(self._declared[key])
                    break
        return len(self.packages) > before

    def meet_undeclared(self, modules: Mapping[str, object]) -> None:
        """For the modules that the game's own code imports, and that `meet` has left."""
        for module, name in NEED_ONLY_AN_IMPORT.items():
            wanted = Wanted(Requirement(name), module)
            if (
                module in modules
                and not self._is_met(module)
                and _key(wanted) not in self._declared
            ):
                self._add(wanted)

    def _is_met(self, module: str) -> bool:
        return self._is_pointless(module) or any(
            module in p.modules for p in self.packages.values()
        )

    def libraries_for(self, modules: Mapping[str, bool]) -> dict[str, str]:
        """The runtime's libraries that hold these modules, and the versions asked for.

        A module's value says whether to have it even if nothing declares its library.
        """
        used: dict[str, str] = {}
        for key, offer in self._libraries.items():
            wanted = self._declared.get(key) or self._required.get(key)
            if any(name in modules and (modules[name] or wanted) for name in offer.modules):
                used[key] = str(wanted.requirement.specifier) if wanted else ""
                if wanted and not any(map(wanted.requirement.specifier.contains, offer.versions)):
                    own = " or ".join(offer.versions)
                    text = f"{wanted.requirement} is met by the runtime's own {key} {own}."
                    self.notes.add(Problem(wanted.file, 0, text))
        return used

    def _holds(self, wanted: Wanted, module: str) -> bool:
        package = self._fetch(wanted)
        return package is not None and module in package.modules

    def _fetch(self, wanted: Wanted) -> Package | None:
        key = _key(wanted)
        if key in PYGAME or key in self._libraries or self._is_pointless(key):
            return None
        try:
            return self.packages.get(key) or wheels.fetch(
                wanted.requirement, self._cache, self._say
            )
        except NoWheelError as error:
            self.failures[key] = Problem(wanted.file, 0, str(error))
            return None

    def _add(self, first: Wanted) -> None:
        """A package, and all that it needs in a browser, at the author's versions if any."""
        waiting = deque([first])
        while waiting:
            wanted = waiting.popleft()
            key = _key(wanted)
            self._required.setdefault(key, wanted)
            if not (package := self._fetch(self._declared.get(key, wanted))):
                continue
            self.packages[key] = package
            version = package.distribution.version
            if not wanted.requirement.specifier.contains(version, prereleases=True):
                text = f"{key} {version} is shipped, though {wanted.requirement} is asked for too."
                self.notes.add(Problem(wanted.file, 0, text))
            for extra in ("", *sorted(wanted.requirement.extras)):
                if (key, extra) not in self._followed:
                    self._followed.add((key, extra))
                    needs = map(Requirement, package.distribution.requires or ())
                    waiting += (Wanted(n, wanted.file) for n in needs if _applies(n, extra))


def is_like(package: str, module: str) -> bool:
    """As PyYAML is to yaml."""
    package, module = (re.sub(r"[-_.]", "", name.lower()) for name in (package, module))
    return module in package or package in module


def _key(wanted: Wanted) -> str:
    return canonicalize_name(wanted.requirement.name)


def _applies(requirement: Requirement, extra: str) -> bool:
    return not requirement.marker or requirement.marker.evaluate(BROWSER | {"extra": extra})
