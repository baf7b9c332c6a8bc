"""Joins the modules of web/page/runtime into one small classic script.

No JavaScript bundler comes from PyPI for every platform, so each module is wrapped in a function
here, and only the plain forms of `import` and `export` are understood.
"""

import re
from graphlib import TopologicalSorter

from canvas_arcade.places import PAGE_SOURCES

FOLDER = PAGE_SOURCES / "runtime"
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./([\w-]+)\.js";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async function|function|const) (\w+))", re.MULTILINE)


def bundle() -> bytes:
    from rjsmin import jsmin

    texts = {path.stem: path.read_text(encoding="utf-8") for path in sorted(FOLDER.glob("*.js"))}
    needs = {name: [other for _, other in _IMPORT.findall(text)] for name, text in texts.items()}
    body = "".join(_wrap(name, texts[name]) for name in TopologicalSorter(needs).static_order())
    script = f'var startRuntime = (() => {{"use strict"; const modules = {{}};{body}'
    return str(jsmin(script + "return modules.start.startRuntime;})();")).encode()


def _wrap(name: str, text: str) -> str:
    exported = ", ".join(_EXPORT.findall(text))
    text = _EXPORT.sub("", _IMPORT.sub(r'const \1 = modules["\2"];', text))
    return f'modules["{name}"] = (() => {{\n{text}\nreturn {{{exported}}};}})();\n'
