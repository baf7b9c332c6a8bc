"""Finds and runs main.py, in surroundings like those of `python main.py`."""

import builtins
import os
import sys
from _frozen_importlib_external import SourceFileLoader

from _runtime import tasks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

APP = "/app"
MAIN = f"{APP}/main.py"
ALLOW_TOP_LEVEL_AWAIT = 0x2000


class _MainLoader(SourceFileLoader):
    def source_to_code(self, data: "Any", path: "Any") -> "CodeType":  # type: ignore[override]
        code: CodeType = compile(data, path, "exec", ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
        return code


def run_main() -> None:
    os.chdir(APP)
    sys.argv = ["main.py"]
    sys.path.insert(0, APP)
    sys.path_hooks.append(_import_from_zip)
    sys.pycache_prefix = "/bytecode"
    vars(builtins).update(exit=sys.exit, quit=sys.exit)

    loader = _MainLoader("__main__", MAIN)
    code = loader.get_code("__main__")
    assert code is not None
    namespace = vars(sys.modules["__main__"])
    namespace.update(__file__=MAIN, __loader__=loader)
    # `asyncio.run` returns at once, so the lines after it run before the game instead of after.
    # Those that end a desktop game, `pygame.quit()` and `sys.exit()`, must do nothing there.
    try:
        awaiting = eval(code, namespace)
    except SystemExit:
        if not tasks.has_work():
            raise
    else:
        if awaiting is not None:
            tasks.run(awaiting)


def _import_from_zip(path: str) -> "Any":
    if ".zip" not in path and not os.path.isfile(path):  # noqa: PTH113
        raise ImportError(path)
    from zipimport import zipimporter

    return zipimporter(path)
