"""pymunk, twice: version 7 dropped the collision handlers that most games were written with."""

from dataclasses import replace

from recipe.libraries.description import Files, Library, Workshop
from recipe.package import Code
from recipe.packages import cpython
from recipe.sources import Archive, Source

# Its build script asks for the system, to leave out threads on Windows.
_WRAP = """
import platform, runpy, sys
platform.system = lambda: "Emscripten"
runpy.run_path("pymunk/pymunk_extension_build.py")["ffibuilder"].emit_c_code(sys.argv[1])
"""


def _library(name: str, version: str, engine: str, archive: Archive) -> Library:
    def generate(shop: Workshop) -> None:
        shop.python("-c", _WRAP, shop.out / "wrapper.c", cwd=shop.trees[name])

    licences = ("LICENSE.txt", f"{engine}/LICENSE.txt")
    flags = f"-I{{{name}}}/{engine}/include -DCP_OVERRIDE_MESSAGE"
    return Library(
        name=name,
        modules="pymunk",
        distribution="pymunk",
        version=version,
        needs="cffi",
        sources=(Source(name, f"pymunk {version}, with {engine}", licences, archive),),
        generate=generate,
        code=(
            Code(folder=f"{{{name}}}/{engine}/src", files="*.c", fast="*.c", flags=flags),
            Code(
                folder="{made}",
                modules={"pymunk._chipmunk": "wrapper.c"},
                flags=f"{flags} {cpython.HEADERS}",
            ),
        ),
        files=(Files(folder=f"{{{name}}}", files="pymunk/*.py", without="pymunk/*_build.py"),),
    )


VERSION_7 = _library(
    "pymunk7",
    "7.4.0",
    "Munk2D",
    Archive(
        "pypi/pymunk/pymunk-7.4.0.tar.gz",
        "55cae33c60523e9120ac9004a074ea472af36f7a0be72bc4f4b93b25787c5689",
    ),
)
VERSION_6 = replace(
    _library(
        "pymunk6",
        "6.11.1",
        "Chipmunk2D",
        Archive(
            "pypi/pymunk/pymunk-6.11.1.tar.gz",
            "1917849f63e1f699df21d6a1f5d1c250adddbae25e9c124f0bed765154c94ef8",
        ),
    ),
    names="pymunk.add_collision_handler pymunk.add_default_collision_handler "
    "pymunk.add_wildcard_collision_handler",
)
