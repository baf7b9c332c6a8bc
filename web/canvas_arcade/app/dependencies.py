"""Fetches the pure-Python packages that main.py's PEP 723 header names."""

import re
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from collections import deque
from collections.abc import Callable
from importlib.metadata import Distribution
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from canvas_arcade.app.files import MAIN, File
from canvas_arcade.hashing import short_hash
from canvas_arcade.problems import BuildError

# "pyproject" is the draft's spelling, which pygbag still reads.
HEADER_START = re.compile(r"#\s*///\s*(script|pyproject)", re.IGNORECASE)
HEADER_END = re.compile(r"#\s*///")
PROVIDED = {"pygame", "pygame-ce", "pygame-base", "pygbag", *sys.stdlib_module_names}
PYTHON = "3.11"
BROWSER = {
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": "wasm32",
    "os_name": "posix",
    "python_version": PYTHON,
    "python_full_version": f"{PYTHON}.2",
    "implementation_name": "cpython",
    "platform_python_implementation": "CPython",
}
PIP_SECONDS = 180


def read_header(source: str) -> list[str]:
    """The header's dependencies, as written."""
    lines = iter(line.strip() for line in source.splitlines())
    if not any(HEADER_START.fullmatch(line) for line in lines):
        return []
    block = []
    for line in lines:
        if HEADER_END.fullmatch(line):
            break
        if line and not line.startswith("#"):
            raise BuildError(f"{MAIN}: the `# /// script` header has no closing `# ///` line.")
        block.append(line.removeprefix("#"))
    try:
        table = tomllib.loads("\n".join(block))
    except tomllib.TOMLDecodeError as error:
        raise BuildError(f"{MAIN}: the `# /// script` header is not TOML: {error}") from None
    match {key.lower(): value for key, value in table.items()}:
        case {"dependencies": names} | {"project": {"dependencies": names}}:
            if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
                raise BuildError(f"{MAIN}: dependencies must be a list of names in quotes.")
            return [name.strip() for name in names]
    return []


def fetch_packages(names: list[str], *, cache: Path, say: Callable[[str], None]) -> list[Path]:
    """One unpacked wheel for each package named, and for each that those need in a browser.

    pip's own resolver will not do: it follows markers for this machine, and would look for a
    pure-Python pygame.
    """
    # To pygbag, "!name" means: do not fetch this.
    waiting = deque((_parse(name), "") for name in names if not name.startswith("!"))
    chosen: dict[str, Path] = {}
    followed: set[tuple[str, str]] = set()
    while waiting:
        wanted, asked_extra = waiting.popleft()
        key = canonicalize_name(wanted.name)
        if key in PROVIDED or (
            wanted.marker and not wanted.marker.evaluate(BROWSER | {"extra": asked_extra})
        ):
            continue
        if key not in chosen:
            chosen[key] = _fetch(wanted, cache, say)
        package = distribution(chosen[key])
        if not wanted.specifier.contains(package.version, prereleases=True):
            raise BuildError(
                f"{MAIN}: {key} {package.version} was chosen, but {wanted} is needed too. "
                "Name a version that suits both in the header's dependencies."
            )
        for extra in ("", *sorted(wanted.extras)):
            if (key, extra) not in followed:
                followed.add((key, extra))
                waiting.extend((_parse(text), extra) for text in package.requires or ())
    return list(chosen.values())


def distribution(folder: Path) -> Distribution:
    return Distribution.at(next(folder.glob("*.dist-info")))


def package_files(folder: Path) -> dict[str, File]:
    """What a package needs when it runs; of its records, only the one that holds its version."""
    files = {}
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        top = name.partition("/")[0]
        is_record = top.endswith((".dist-info", ".data")) and path.name != "METADATA"
        if path.is_file() and not is_record:
            files[name] = File.at(path)
    return files


def _parse(text: str) -> Requirement:
    try:
        return Requirement(text)
    except InvalidRequirement:
        raise BuildError(f'{MAIN}: {text!r} is not a dependency such as "pytmx==3.32".') from None


def _fetch(wanted: Requirement, cache: Path, say: Callable[[str], None]) -> Path:
    name = canonicalize_name(wanted.name)
    request = f"{name} @ {wanted.url}" if wanted.url else f"{name}{wanted.specifier}"
    folder = cache / f"{name}-{short_hash(request.encode())}"
    if folder.is_dir() and not wanted.url:
        return folder
    say(f"Fetching {request}")
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        unpacked = Path(scratch, "unpacked")
        wheel = _download(request, Path(scratch))
        if wanted.url:  # the same address may hold another wheel next time
            folder = cache / f"{name}-{short_hash(wheel)}"
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(unpacked)
        if not folder.is_dir():  # another build may have been quicker
            unpacked.rename(folder)
    return folder


def _download(request: str, folder: Path) -> Path:
    command = [sys.executable, "-P", "-m", "pip", "download", request, "--dest", str(folder)]
    command += ["--no-deps", "--no-input", "--disable-pip-version-check", "--retries=1"]
    command += ["--only-binary=:all:", "--platform=any", "--implementation=py", "--abi=none"]
    command += [f"--python-version={PYTHON}"]
    try:
        pip = subprocess.run(
            command, capture_output=True, text=True, errors="replace", timeout=PIP_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise BuildError(f"pip took over {PIP_SECONDS} s to fetch {request}.") from None
    if wheel := next(folder.glob("*-none-any.whl"), None):
        return wheel
    if "connection broken" in pip.stderr:
        raise BuildError(f"pip could not reach the package index to fetch {request}.")
    raise BuildError(
        f"{MAIN}: pip found no pure-Python wheel of {request}. Check the name and version. "
        "If it is a C extension, as numpy is, it cannot run on the bundled runtime: do without "
        "it, or try --runtime cdn. If it is plain Python, copy its source into the game's folder."
    )
