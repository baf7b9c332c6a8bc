"""Joins Emscripten's JavaScript and the modules under js/ into one classic script."""

import re
from pathlib import Path

from canvas_arcade.runtime import manifest
from canvas_arcade.runtime.recipe.tools import RECIPE

# Each module comes after those whose values it needs as it loads. Top-level names are unique.
MODULES = ("machine", "scancodes", "late", "files", "display", "audio", "frames", "input", "proxy")
_MODULE_SYNTAX = re.compile(r"^import .*\n|^export ", re.MULTILINE)
_COMMENTS_AND_INDENTS = re.compile(r"^ *(//|/\*| ?\*).*\n|^ +", re.MULTILINE)


def write(linked: Path, out: Path) -> None:
    generated = (linked / "program.js").read_text(encoding="utf-8")
    # What follows is the export to CommonJS and AMD, which a page must not trigger.
    generated = generated[: generated.rindex("\nif (typeof exports ===")]
    ours = "".join(
        (RECIPE / "js" / f"{name}.js").read_text(encoding="utf-8") for name in (*MODULES, "start")
    )
    body = _COMMENTS_AND_INDENTS.sub("", generated + _MODULE_SYNTAX.sub("", ours))
    text = f"var startRuntime = (() => {{\n{body}return startRuntime;\n}})();\n"
    (out / manifest.SCRIPT).write_text(text, encoding="utf-8")
