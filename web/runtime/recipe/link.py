"""Links the objects into one WebAssembly module, with the table of Python's built-in modules."""

import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from recipe.compiler import Compiler
from recipe.linked import Linked

STACK_BYTES = 2 << 20  # as in c/system/threads.c
FLAGS = (
    *("--no-entry", "--stack-first", "-z", f"stack-size={STACK_BYTES}", "--strip-debug"),
    "--allow-multiple-definition",
    "--emit-relocs",  # They tell linked.py what refers to what.
    "-O0",  # Each function keeps its own strings, so that they can load with it.
    "--export=__wasm_call_ctors",  # Otherwise the linker wraps every export in a call of it.
    *("--Map=program.map", "--no-demangle"),
)
# The modules that the interpreter holds, and those whose function has an unusual name.
INIT_FUNCTIONS = {
    **{name: f"PyInit_{name}" for name in ("_ast", "_imp", "_string", "_tokenize", "gc")},
    "builtins": "NULL",
    "sys": "NULL",
    "marshal": "PyMarshal_Init",
    "_warnings": "_PyWarnings_Init",
    "pygame.math": "PyInit_pygame_math",
    "pygame.time": "PyInit_pygame_time",
}


def link(
    objects: Sequence[Path], modules: Iterable[str], compiler: Compiler, *, keep: Iterable[str] = ()
) -> Linked:
    """`keep` names functions to keep although nothing calls them."""
    with tempfile.TemporaryDirectory(dir=compiler.work) as name:
        folder = Path(name)
        (folder / "modules.c").write_text(_init_table(modules), encoding="utf-8")
        compiler.compile(["modules.c", "-o", "modules.o"], cwd=folder)
        flags = [*FLAGS, *(f"--export={function}" for function in keep)]
        inputs: list[str | Path] = [*objects, "modules.o", *compiler.system_libraries()]
        compiler.link([*flags, *inputs, "-o", "program.wasm"], cwd=folder)
        return Linked(folder)


def init_function(module: str) -> str:
    return INIT_FUNCTIONS.get(module, f"PyInit_{module.rpartition('.')[2]}")


def _init_table(modules: Iterable[str]) -> str:
    functions = {name: init_function(name) for name in modules}
    return "\n".join(
        [
            "#include <stddef.h>",
            *(f"void *{name}(void);" for name in functions.values() if name != "NULL"),
            "struct { const char *name; void *(*init)(void); } _PyImport_Inittab[] = {",
            *(f'    {{"{module}", {name}}},' for module, name in functions.items()),
            "    {NULL, NULL}};\n",
        ]
    )
