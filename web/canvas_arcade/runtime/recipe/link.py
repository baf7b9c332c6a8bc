"""Links the objects into one WebAssembly module and Emscripten's JavaScript for it."""

import re
from pathlib import Path

from canvas_arcade.runtime.recipe.objects import Unit
from canvas_arcade.runtime.recipe.tools import RECIPE, TOOLCHAIN_ENV, digest, run

MEBIBYTE = 1 << 20
FLAGS = (
    "-O2",
    "--no-entry",
    "--profiling-funcs",
    "-Wl,--print-map",
    "-Wl,-O0",  # Each object keeps its own strings, so that they can load with it.
    # Code that is inlined into its only caller could no longer load later than that caller.
    "-sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=0",
    "-sALLOW_MEMORY_GROWTH",
    f"-sINITIAL_MEMORY={10 * MEBIBYTE}",
    f"-sTOTAL_STACK={2 * MEBIBYTE}",
    "-sWASM_BIGINT",
    "-sENVIRONMENT=web",
    "-sMODULARIZE",
    "-sEXPORT_NAME=createProgram",
    "-sEXPORTED_FUNCTIONS=_malloc,_free",
    "-sEXPORTED_RUNTIME_METHODS=FS",
    "-sINCOMING_MODULE_JS_API=instantiateWasm,print,printErr,stdin",
    "-sDYNAMIC_EXECUTION=0",
    "--js-library=library.js",
)

# Modules import `socket` without using it, so it is linked in, but a page has no sockets.
_ENOSYS = 52
_NO_NETWORK = """
    __syscall_accept4 __syscall_bind __syscall_connect __syscall_getpeername __syscall_getsockname
    __syscall_getsockopt __syscall_listen __syscall_recvfrom __syscall_recvmsg __syscall_sendmsg
    __syscall_sendto __syscall_socket getaddrinfo getnameinfo
""".split()  # noqa: SIM905
_FINDS_NOTHING = (
    "gethostbyaddr",
    "gethostbyname",
    "getprotobyname",
    "emscripten_get_preloaded_image_data",
    "emscripten_get_preloaded_image_data_from_FILE",
)


def link(units: list[Unit], cache: Path) -> Path:
    """Returns a folder that holds program.wasm, program.js and program.map."""
    library = _javascript_library()
    objects = [f"../objects/{unit.output.name}" for unit in units]
    folder = cache / f"link-{digest(library, *FLAGS, *objects)}"
    if not (folder / "done").exists():
        folder.mkdir(exist_ok=True)
        (folder / "library.js").write_text(library, encoding="utf-8")
        link_map = run(
            ["emcc", *FLAGS, *objects, "-o", "program.js"], cwd=folder, env=TOOLCHAIN_ENV
        )
        (folder / "program.map").write_text(link_map, encoding="utf-8")
        (folder / "done").touch()
    return folder


def _javascript_library() -> str:
    """Tells Emscripten where the functions of c/host.h are, and replaces a few of its own."""
    header = (RECIPE / "c/host.h").read_text(encoding="utf-8")
    functions = {
        **{
            f"host_{name}": f"'=Module.host.{name}'" for name in re.findall(r"host_(\w+)\(", header)
        },
        **dict.fromkeys(_NO_NETWORK, f"function() {{ return -{_ENOSYS}; }}"),
        **dict.fromkeys(_FINDS_NOTHING, "function() { return 0; }"),
        "getentropy": "function(address, size) {"
        " crypto.getRandomValues(HEAPU8.subarray(address, address + size)); return 0; }",
        "emscripten_sample_gamepad_data": "function() {"
        " JSEvents.lastGamepadState = Module.host.gamepads(); return 0; }",
    }
    entries = "".join(f"{name}: {code}, {name}__deps: [],\n" for name, code in functions.items())
    return f"mergeInto(LibraryManager.library, {{\n{entries}}});\n"
