"""Reads an app's dependencies, wherever its author has listed them."""

import re
import tomllib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import Any

from packaging.requirements import InvalidRequirement, Requirement

from canvas_arcade.app.watch import Watch
from canvas_arcade.problems import Problem

# "pyproject" is the draft's spelling, which pygbag still reads.
HEADER_START = re.compile(r"\s*#\s*///\s*(script|pyproject)\s*", re.IGNORECASE)
HEADER_END = re.compile(r"\s*#\s*///\s*")
LONGEST_HEADER = 200  # lines
PYGAME = {"pygame", "pygame-ce", "pygame-base", "pygbag"}
REQUIREMENTS = "requirements.txt"
NESTED_LIST = re.compile(r"(?:-r|--requirement)[\s=]*(.+)")
# Packages by the name of their module, which is how a header made for pygbag often has them.
PACKAGE_NAMES = {
    "PIL": "pillow",
    "attr": "attrs",
    "dotenv": "python-dotenv",
    "i18n": "python-i18n",
    "pgzrun": "pgzero",
    "yaml": "PyYAML",
}


@dataclass(frozen=True)
class Wanted:
    requirement: Requirement
    file: str  # that lists it


@dataclass
class Declared:
    entry: str
    where: str  # the place to add one
    header: list[Wanted] = field(default_factory=list)  # made for this script, so all are shipped
    listed: list[Wanted] = field(default_factory=list)  # the project's, with its tools among them
    problems: list[Problem] = field(default_factory=list)

    def parse(self, texts: Iterable[str], file: str) -> Iterator[Wanted]:
        for text in texts:
            try:
                yield Wanted(Requirement(PACKAGE_NAMES.get(text, text)), file)
            except InvalidRequirement:
                if pygbag_name(text).lower() in PYGAME:  # whose version counts for nothing
                    continue
                message = f'{text!r} is passed over: it is not a dependency such as "pytmx==3.32".'
                self.problems.append(Problem(file, 0, message))


def read_declared(root: Path, entry: str, folders: Iterable[str], watch: Watch) -> Declared:
    """The entry's header, and the lists in the first of these folders that has any."""
    declared = Declared(entry, where=f"a {REQUIREMENTS} beside {entry}")
    for folder in folders:
        files = [f"{folder}/{name}".lstrip("/") for name in LISTS]
        watch.add(*(root / file for file in files))
        for file in (file for file in files if (root / file).is_file()):
            try:
                texts = list(LISTS[(root / file).name](root / file))
            except (ValueError, OSError) as error:
                declared.problems.append(Problem(file, 0, f"this is passed over: {error}"))
                continue
            declared.listed += declared.parse(texts, file)
            if texts or file.endswith(REQUIREMENTS):
                declared.where = file
        if declared.listed:
            break
    try:
        names = read_header(_text_of(root / entry))
    except ValueError as error:
        text = f"the `# /// script` header is passed over: {error}"
        declared.problems.append(Problem(entry, 0, text))
        return declared
    # To pygbag, "!name" means: do not fetch this.
    declared.header += declared.parse((n for n in names if not n.startswith("!")), entry)
    if names:
        declared.where = f"the dependencies in {entry}'s header"
    return declared


def header_lines(lines: list[str]) -> range:
    """Which lines lie within the PEP 723 header. One that is never closed ends with the comment."""
    start = next((n + 1 for n, line in enumerate(lines) if HEADER_START.fullmatch(line)), None)
    if start is None:
        return range(0)
    block = takewhile(
        lambda line: line.strip()[:1] in ("", "#") and not HEADER_END.fullmatch(line),
        lines[start : start + LONGEST_HEADER],
    )
    return range(start, start + len(list(block)))


def read_header(source: str) -> list[str]:
    """The header's dependencies, as written. Raises ValueError."""
    lines = source.replace("\N{NO-BREAK SPACE}", " ").splitlines()
    within = header_lines(lines)
    block = [lines[number].strip().removeprefix("#") for number in within]
    is_closed = any(map(HEADER_END.fullmatch, lines[within.stop : within.stop + 1]))
    while True:
        try:
            table = tomllib.loads("\n".join(block))
            return _dependencies_in({key.lower(): value for key, value in table.items()})
        except tomllib.TOMLDecodeError as error:
            if is_closed or len(block) == 1:
                raise ValueError(f"it is not TOML: {error}") from None
            block.pop()  # an ordinary comment may follow


def pygbag_name(dependency: str) -> str:
    """pygbag's loader dies on anything but a bare name."""
    return re.split(r"(?<=\w)[^\w.-]", dependency)[0]


def _dependencies_in(table: dict[str, Any]) -> list[str]:
    match table:
        case {"dependencies": names} | {"project": {"dependencies": names}}:
            if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
                raise ValueError("dependencies must be a list of names in quotes.")
            return [name.strip() for name in names]
        case {"tool": {"poetry": {"dependencies": dict(versions)}}} | {"packages": dict(versions)}:
            return [name + _range(versions[name]) for name in versions if name != "python"]
    return []


def _range(version: object) -> str:
    """From a version as Poetry or Pipenv writes it."""
    text = str(version.get("version", "*") if isinstance(version, dict) else version).strip()
    if match := re.fullmatch(r"([~^]?)(\d+)(\.\d+)?[\d.]*", text):
        mark, major, minor = match.groups("")
        series = major if mark == "^" and major != "0" else major + minor
        return f">={text[1:]},=={series}.*" if mark else f"=={text}"
    return text if text.startswith(("<", ">", "=", "~=")) else ""


def _from_toml(path: Path) -> list[str]:
    return _dependencies_in(tomllib.loads(_text_of(path)))


def _from_requirements(path: Path, within: tuple[Path, ...] = ()) -> Iterator[str]:
    for line in _text_of(path).replace("\\\n", " ").splitlines():
        line = re.split(r"(?:^|\s)#|\s--", line.strip())[0].strip()
        if nested := NESTED_LIST.fullmatch(line):
            if (other := (path.parent / nested[1]).resolve()) not in within:
                yield from _from_requirements(other, (*within, other))
        elif line and not line.startswith(("-", ".")):  # pip's options, and the project itself
            yield line


def _text_of(path: Path) -> str:
    """PowerShell's `pip freeze > requirements.txt` writes UTF-16, which pip reads too."""
    data = path.read_bytes()
    encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    return data.decode(encoding, errors="replace").replace("\r\n", "\n")


LISTS: dict[str, Callable[[Path], Iterable[str]]] = {
    "Pipfile": _from_toml,
    "pyproject.toml": _from_toml,
    REQUIREMENTS: _from_requirements,
}
