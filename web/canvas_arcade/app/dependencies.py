"""Chooses the packages that a site carries, from what is imported, declared and installed.

pip's own resolver will not do: it follows markers for this machine, would look for a pure-Python
pygame, and would ship a project's tools.
"""

import enum
import re
from collections import deque
from collections.abc import Callable, Mapping

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from canvas_arcade.app import wheels
from canvas_arcade.app.declared import PYGAME, Declared, Wanted
from canvas_arcade.app.installed import Installed
from canvas_arcade.app.packages import Package
from canvas_arcade.app.wheels import PYTHON, NoWheelError
from canvas_arcade.problems import Problem
from canvas_arcade.runtime.libraries.shelf import Offer

# By module. No other is fetched unasked: anyone may publish a package under a module's name.
NEED_ONLY_AN_IMPORT = {
    **{name: name for name in ("pgzero", "pygame_gui", "pytmx")},
    "pgzrun": "pgzero",
    "pygame_menu": "pygame-menu-ce",
}
FIT_FOR_A_BROWSER = {"urllib3": SpecifierSet(">=2.2")}  # an installed copy may be older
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


class Need(enum.IntEnum):
    """How much a game needs a module."""

    SLIGHT = 0  # a package could do without it, or it may be no module at all
    LATER = 1  # a package may come to import it
    TRIED = 2  # the game's own code imports it, and catches a failure
    SURE = 3


class Dependencies:
    def __init__(
        self,
        declared: Declared,
        installed: Installed,
        libraries: Mapping[str, Offer],
        *,
        is_pointless: Callable[[str], bool],
        say: Callable[[str], None],
    ) -> None:
        """`is_pointless` tells the names that the runtime has, and those that cannot work on it."""
        self.where = declared.where
        self._entry = declared.entry
        self.in_header = {_key(wanted) for wanted in declared.header}
        self.packages: dict[str, Package] = {}
        self.failures: dict[str, Problem] = {}  # by name, the packages that could not be had
        self.notes: set[Problem] = set(declared.problems)
        self._libraries = {canonicalize_name(name): found for name, found in libraries.items()}
        self._is_pointless = is_pointless
        self._installed = installed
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

    def meet(self, modules: Mapping[str, Need]) -> None:
        """Add the packages that hold these modules."""
        for module, need in sorted(modules.items()):
            if not self._is_met(module) and (wanted := self._source_of(module, need)):
                self._add(wanted)

    def libraries_for(self, modules: Mapping[str, Need]) -> dict[str, str]:
        """The runtime's libraries that hold these modules, and the versions asked for."""
        used: dict[str, str] = {}
        for key, offer in self._libraries.items():
            wanted = self._declared.get(key) or self._required.get(key)
            needs = [modules[name] for name in offer.modules if name in modules]
            if needs and (wanted or max(needs) > Need.SLIGHT):
                used[key] = str(wanted.requirement.specifier) if wanted else ""
                if wanted and not any(map(wanted.requirement.specifier.contains, offer.versions)):
                    own = " or ".join(offer.versions)
                    text = f"{wanted.requirement} is met by the runtime's own {key} {own}."
                    self.notes.add(Problem(wanted.file, 0, text))
        return used

    def _is_met(self, module: str) -> bool:
        holders: list[Package | Offer] = [*self.packages.values(), *self._libraries.values()]
        return self._is_pointless(module) or any(module in each.modules for each in holders)

    def _source_of(self, module: str, need: Need) -> Wanted | None:
        """Only as a last resort are declared packages of unlike names fetched, to look inside."""
        declared = self._declared
        like = sorted((key for key in declared if is_like(key, module)), key=len)
        for key in like:
            if self._holds(declared[key], module):
                return declared[key]
        if need >= Need.TRIED and (wanted := self._undeclared_source_of(module, need)):
            return wanted
        for key in declared if need is Need.SURE and not like else ():
            if not TOOLS.fullmatch(key) and self._holds(declared[key], module, only_pure=True):
                return declared[key]
        return None

    def _undeclared_source_of(self, module: str, need: Need) -> Wanted | None:
        package = self._installed.holding(module)
        if package and package.key in self._declared:
            return self._declared[package.key]
        if package and (
            need is Need.SURE or not (package.compiled or TOOLS.fullmatch(package.key))
        ):
            pin = f"{package.key}=={package.distribution.version}"
            text = (
                f"{module} is declared nowhere, so the site takes the copy in "
                f"{package.records.parent}. To build on another machine, add {pin} to {self.where}."
            )
            self.notes.add(Problem(self._entry, 0, text))
            return Wanted(Requirement(package.key), self._entry)
        name = NEED_ONLY_AN_IMPORT.get(module)
        return Wanted(Requirement(name), self._entry) if name else None

    def _holds(self, wanted: Wanted, module: str, *, only_pure: bool = False) -> bool:
        package = self._obtain(wanted, only_pure=only_pure)
        return package is not None and module in package.modules

    def _obtain(self, wanted: Wanted, *, only_pure: bool = False) -> Package | None:
        """An installed copy is what the desktop plays, so it comes first if its version will do."""
        key = _key(wanted)
        if key in PYGAME or key in self._libraries or self._is_pointless(key):
            return None
        if key in self.packages:
            return self.packages[key]
        installed = self._installed.named(key)
        versions = wanted.requirement.specifier & FIT_FOR_A_BROWSER.get(key, "")
        if installed and versions.contains(installed.distribution.version, prereleases=True):
            return installed
        try:
            return wheels.fetch(wanted.requirement, self._say, only_pure=only_pure)
        except NoWheelError as error:
            if not (installed or only_pure):
                self.failures[key] = Problem(wanted.file, 0, str(error))
            return installed

    def _add(self, first: Wanted) -> None:
        """A package, and all that it needs in a browser, at the author's versions if any."""
        waiting = deque([first])
        while waiting:
            wanted = waiting.popleft()
            key = _key(wanted)
            self._required.setdefault(key, wanted)
            if not (package := self._obtain(self._declared.get(key, wanted))):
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
