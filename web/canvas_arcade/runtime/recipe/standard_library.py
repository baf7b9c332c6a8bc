"""The Python half of the runtime: the standard library, pygame's modules and our own."""

import json
from fnmatch import fnmatchcase
from pathlib import Path

from canvas_arcade.runtime import bytecode, imports, manifest, packs
from canvas_arcade.runtime.manifest import Module
from canvas_arcade.runtime.packs import LateFile
from canvas_arcade.runtime.recipe.tools import BUILD_PYTHON, RECIPE, TOOLCHAIN_ENV, digest, run

ROOT = "/lib/python3.11"

# Development tools, and modules that need something that a page does not have.
LEFT_OUT = """
    __hello__ __phello__* _aix_support _bootsubprocess _osx_support _pydecimal _pyio antigravity
    *.__main__ asyncio.proactor_events asyncio.windows_* bz2 concurrent.futures.process crypt
    ctypes* curses* dbm.gnu dbm.ndbm distutils* encodings.mbcs encodings.oem ensurepip* idlelib*
    lib2to3* lzma msilib* multiprocessing* pty pydoc_data* site-packages* sqlite3* ssl test test.*
    tkinter* tty turtle turtledemo* unittest.test* venv* pygame.__* pygame._camera_opencv
    pygame.camera pygame.macosx pygame.midi
""".split()  # noqa: SIM905
# Our files that take the place of a module, or add one.
FRONTS = {
    "asyncio/__init__.py": "asyncio_front.py",
    "datetime.py": "datetime_front.py",
    "platform.py": "platform_front.py",
    "pygame/__init__.py": "pygame_front.py",
    "_sysconfigdata__emscripten_wasm32-emscripten.py": "sysconfigdata_front.py",
}
DATA_FILES = ("freesansbold.ttf", "pygame_icon.bmp")
# CPython hides these two modules' frames from tracebacks by their names.
FROZEN = ("importlib._bootstrap", "importlib._bootstrap_external")


def pack(
    tree: Path, cache: Path, out: Path, c_names: set[str]
) -> tuple[dict[str, Module], dict[str, LateFile]]:
    """Write the whole library as a late pack. Returns its modules and where its files lie."""
    sources = _sources(tree)
    compiled = _compile(sources, cache)
    files = {f"{ROOT}/{name}c": path.read_bytes() for name, path in compiled.items()}
    for name in DATA_FILES:
        files[f"{ROOT}/pygame/{name}"] = (tree / "pygame/src_py" / name).read_bytes()
    modules = {}
    for name, source in sources.items():
        package = name.rpartition("/")[0].replace("/", ".")
        syntax = imports.parse(source.read_bytes())
        modules[_module_name(name)] = Module(
            path=f"{ROOT}/{name}c",
            imports=sorted(imports.imported_names(syntax, package, in_functions=False)),
            c_names=sorted(imports.mentioned_names(syntax) & c_names),
        )
    return modules, packs.write_late(out / manifest.LIBRARY, "lateLibrary", files)


def _sources(tree: Path) -> dict[str, Path]:
    """Each source file, by its name under ROOT."""
    standard, ours = tree / "cpython/Lib", RECIPE / "page-python"
    folders = {"": standard, "pygame/": tree / "pygame/src_py", "_runtime/": ours / "_runtime"}
    found = {
        prefix + path.relative_to(folder).as_posix(): path
        for prefix, folder in folders.items()
        for path in folder.rglob("*.py")
    }
    found["_platform.py"] = standard / "platform.py"
    found |= {name: ours / "fronts" / front for name, front in FRONTS.items()}
    return {
        name: found[name]
        for name in sorted(found)
        if not any(fnmatchcase(_module_name(name), pattern) for pattern in LEFT_OUT)
    }


def _module_name(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _compile(sources: dict[str, Path], cache: Path) -> dict[str, Path]:
    """Compile all in one fresh process, which makes the bytes repeatable."""
    compiler = Path(bytecode.__file__)
    folder = cache / f"bytecode-{digest(compiler, *sources, *sources.values())}"
    outputs = {name: folder / name.replace("/", ".") for name in sources}
    if not (folder / "done").exists():
        folder.mkdir(exist_ok=True)
        jobs = [(str(sources[name]), _traceback_name(name), str(outputs[name])) for name in sources]
        (folder / "jobs").write_text(json.dumps(jobs), encoding="utf-8")
        run([BUILD_PYTHON, "-P", compiler, "jobs"], cwd=folder, env=TOOLCHAIN_ENV)
        (folder / "done").touch()
    return outputs


def _traceback_name(file: str) -> str:
    module = _module_name(file)
    return f"<frozen {module}>" if module in FROZEN else f"{ROOT}/{file}"
