"""The Python half of the runtime: the standard library, pygame's modules and our own."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path

from canvas_arcade.places import PAGE_SOURCES
from canvas_arcade.problems import BuildError
from canvas_arcade.runtime.inside import compiler
from canvas_arcade.runtime.manifest import LIBRARY, RARE_LIBRARY, ROOT
from canvas_arcade.runtime.sandbox import Contents, Files, Loaded, Sandbox, held, read_from
from canvas_arcade.runtime.worker import Worker
from recipe import sealed
from recipe.packages import pygame

OURS = PAGE_SOURCES / "python"
# Development tools, and modules that need something that a page does not have.
LEFT_OUT = """
    __hello__ __phello__* _aix_support _android_support _apple_support _ios_support _osx_support
    _pydatetime _pydecimal _pyio _pyrepl.[!p]* antigravity *.__main__ asyncio.proactor_events
    asyncio.windows_* bz2 ctypes* curses* dbm.gnu dbm.ndbm dbm.sqlite3 encodings.mbcs encodings.oem
    ensurepip* idlelib* lzma pty pydoc_data* site-packages* sqlite3* ssl test test.* tkinter* tty
    turtle turtledemo* venv* pygame.__* pygame._audio pygame._camera_opencv pygame._sdl3_mixer
    pygame.camera pygame.macosx pygame.midi
"""
# What few games import once they have started. A page does not hold these in memory until then.
RARE = """
    bdb cProfile compileall doctest email* encodings.cp[!14]* encodings.cp1[!2]* encodings.iso*
    encodings.mac* ftplib html* http* imaplib ipaddress logging.?* mailbox modulefinder
    multiprocessing* optparse pdb pickletools plistlib poplib profile pstats pydoc smtplib
    socketserver stringprep symtable tarfile trace tracemalloc unittest* urllib.*request wsgiref*
    xml*
"""
# Our files that take the place of a module, amend one, or add one.
FRONTS = {
    "_socket.py": "socket_front.py",
    "_subprocess.py": "subprocess_front.py",
    "_sysconfigdata__emscripten_wasm32-emscripten.py": "sysconfigdata_front.py",
    "aio/__init__.py": "aio_front.py",
    "aio/fetch.py": "aio_fetch_front.py",
    "aio/gthread.py": "aio_gthread_front.py",
    "asyncio/__init__.py": "asyncio_front.py",
    "embed.py": "embed_front.py",
    "http/_client.py": "http_client_front.py",
    "js.py": "js_front.py",
    "platform.py": "platform_front.py",
    "pygbag/__init__.py": "aio_front.py",
    "pygbag/aio.py": "aio_front.py",
    "urllib/_request.py": "urllib_request_front.py",
    "webbrowser.py": "webbrowser_front.py",
}
# Standard modules that keep their own names, and get a last line that imports a front.
AMENDED = {
    "http/client.py": b"import http._client",
    "subprocess.py": b"import _subprocess",
    "urllib/request.py": b"import urllib._request",
}
DATA_FILES = ("freesansbold.ttf", "pygame_icon.bmp")
# These make `import` work, in the order of c/python/interpreter.c.
FROZEN = ("importlib/_bootstrap.py", "importlib/_bootstrap_external.py")
# The flags, date and size that follow a .pyc's magic number. Nothing checks them without a source.
_HEADER_BYTES = 16


def sources(trees: Mapping[str, Path]) -> dict[str, Path]:
    """Each source file, by its name under ROOT."""
    standard = trees["cpython"] / "Lib"
    folders = {"": standard, "pygame/": trees["pygame"] / "src_py", "_runtime/": OURS / "_runtime"}
    found = {
        prefix + path.relative_to(folder).as_posix(): path
        for prefix, folder in folders.items()
        for path in folder.rglob("*.py")
    }
    found["_platform.py"] = found["platform.py"]  # behind its front
    found |= {name: OURS / "fronts" / front for name, front in FRONTS.items()}
    return {name: found[name] for name in sorted(found) if not _is_among(name, LEFT_OUT)}


def module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _is_among(file: str, patterns: str) -> bool:
    return any(fnmatchcase(module_name(file), pattern) for pattern in patterns.split())


def in_parts(files: Files) -> dict[str, Files]:
    rare = {p: f for p, f in files.items() if _is_among(p[len(ROOT) + 1 : -len("c")], RARE)}
    return {LIBRARY: {p: f for p, f in files.items() if p not in rare}, RARE_LIBRARY: rare}


def compile_all(loaded: Loaded, trees: Mapping[str, Path], work: Path) -> Files:
    """The library's files, as bytecode without docstrings. The runtime compiles them itself."""
    found = sources(trees)
    key = sealed.digest(trees["cpython"].name, Path(compiler.__file__).read_bytes(), str(AMENDED))
    library: dict[str, tuple[int, Contents]] = {}
    for ours in (False, True):  # Ours change more often, and take a moment.
        some = {name: path for name, path in found.items() if path.is_relative_to(OURS) == ours}
        own_key = sealed.digest(key, *some, *(path.read_bytes() for path in some.values()))
        fill = partial(_compile_into, some, loaded, found)
        folder = sealed.ensure(work / "bytecode" / own_key, fill)
        library |= {f"{ROOT}/{name}c": read_from(folder / module_name(name)) for name in some}
    for name in DATA_FILES:
        library[f"{ROOT}/pygame/{name}"] = read_from(trees["pygame"] / "src_py" / name)
    metadata = f"Metadata-Version: 2.1\nName: pygame-ce\nVersion: {pygame.VERSION}\n"
    library[f"{ROOT}/pygame_ce-{pygame.VERSION}.dist-info/METADATA"] = held(metadata.encode())
    return dict(sorted(library.items()))


def _compile_into(
    some: Mapping[str, Path], loaded: Loaded, found: Mapping[str, Path], folder: Path
) -> None:
    files = {f"{ROOT}/{name}": read_from(path) for name, path in found.items()}
    for index, name in enumerate(FROZEN):
        freezer = Sandbox(loaded, files)
        freezer.call("python_freeze", index)
        files[f"{ROOT}/{name}c"] = held(bytes(_HEADER_BYTES) + freezer.printed)
    worker = Worker(loaded, files)
    for name, path in some.items():
        (folder / module_name(name)).write_bytes(bytecode(name, path, worker))


def bytecode(name: str, path: Path, worker: Worker) -> bytes:
    shown = f"<frozen {module_name(name)}>" if name in FROZEN else f"{ROOT}/{name}"
    source = path.read_bytes().replace(b"\r\n", b"\n")  # Git may have given ours Windows' ends.
    source += AMENDED.get(name, b"")
    code: bytes | None = worker.run(compiler.compile_module, source, shown, 2, False)
    if not code:
        raise BuildError(f"{path} does not compile.")
    return code
