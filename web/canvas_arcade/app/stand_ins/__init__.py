"""Files that take the place of modules which a browser lacks, so that a game can import them.

They run in the page. Most fail when they are used; a few do what games commonly want of them.
"""

import sys
from collections.abc import Collection, Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from canvas_arcade.analysis.module import Call, Doubt, Import, lineage
from canvas_arcade.analysis.program import Program
from canvas_arcade.runtime.support import SIDELINES

# With what later versions have dropped, so that every host Python gives the same site.
STANDARD = sys.stdlib_module_names | {
    *("aifc", "asynchat", "asyncore", "audioop", "cgi", "cgitb", "chunk", "crypt", "distutils"),
    *("imghdr", "imp", "lib2to3", "mailcap", "msilib", "nis", "nntplib", "ossaudiodev", "pipes"),
    *("smtpd", "sndhdr", "spwd", "sunau", "telnetlib", "uu", "xdrlib"),
}
# By module, patterns of the calls that its own stand-in answers.
WORKING = {
    "ctypes": "windll.*.Set*DPI* windll.*.Set*Dpi* windll.*.Set*ModelID windll.*.GetSystemMetrics",
    "pyautogui": "size",
    "screeninfo": "get_monitors",
    "tkinter": "Tk messagebox.* simpledialog.ask*",
}
HERE = Path(__file__).parent


def needed_by(program: Program, own: Collection[str], compiled: Collection[str]) -> set[str]:
    """`compiled` are the modules of the game's packages that cannot do without C."""
    lacking: dict[str, list[tuple[str, Import]]] = {}
    for module, found in program.unmet_imports():
        top = found.module.partition(".")[0]
        is_standard = top in STANDARD and not program.is_provided(top)
        if is_standard or (top in (*SIDELINES, *WORKING, *compiled) and module.file in own):
            lacking.setdefault(top, []).append((module.file, found))
    return {
        name
        for top, imports in lacking.items()
        if _would_help(program, top, imports)
        for _, found in imports
        for name in lineage(found.module)
    }


def _would_help(program: Program, top: str, imports: list[tuple[str, Import]]) -> bool:
    """Not if the game would fail at the start all the same, nor if it is ready for the lack."""

    def is_sure(file: str, doubt: Doubt) -> bool:
        return file in program.at_start and not doubt

    may_work = top in WORKING and not program.mentions({"mainloop"})
    if any(is_sure(file, call.doubt) for file, call in failing(program, top)):
        return False
    if not may_work and any("*" in found.names for _, found in imports):
        return False
    if any(Doubt.GUARDED in found.doubt for _, found in imports):
        return any(is_sure(file, found.doubt) for file, found in imports)
    return may_work or any(not found.doubt for _, found in imports)


def failing(program: Program, module: str) -> Iterator[tuple[str, Call]]:
    """The calls that the module's stand-in would refuse, each with its file."""
    top = module.partition(".")[0]
    for file, each in program.modules.items():
        for call in each.calls:
            owner, _, name = call.name.partition(".")
            if owner == top and not any(fnmatchcase(name, p) for p in WORKING.get(top, "").split()):
                yield file, call


def files_for(modules: Collection[str]) -> dict[str, bytes]:
    files = {}
    for name in modules:
        top = name.partition(".")[0]
        parts = [f"for_{top}.py"] * (top in WORKING) + ["for_any.py"]
        code = b"\n".join((HERE / part).read_bytes() for part in parts)
        files[f"{name.replace('.', '/')}/__init__.py"] = code
        if top in WORKING:
            files[f"{__name__.replace('.', '/')}/screen.py"] = (HERE / "screen.py").read_bytes()
    return files
