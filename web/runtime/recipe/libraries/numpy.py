"""NumPy, with random, linalg and fft. The compiler vectorises its loops; it has no BLAS."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor

from recipe.libraries.description import CXX, Files, Library, Workshop
from recipe.package import Code
from recipe.packages import cpython
from recipe.sources import Archive, Source

SOURCE = Source(
    "numpy",
    "NumPy 2.2.4",
    (
        "LICENSE.txt",
        "LICENSES_bundled.txt",
        "numpy/random/LICENSE.md",
        "numpy/fft/pocketfft/LICENSE.md",
        "numpy/linalg/lapack_lite/LICENSE.txt",
    ),
    Archive(
        "pool/main/n/numpy/numpy_2.2.4+ds.orig.tar.xz",
        "ac467c20fa0cc89602c2ccffef0f6c63f25e54a4fc202e66a8eea75843dc0101",
    ),
    Archive(
        "pool/main/n/numpy/numpy_2.2.4+ds-1.debian.tar.xz",
        "56460472fc26526aa3da1a4e76a2ecbc6930476ef8772d6608f725ae833e0073",
    ),
)
_RANDOM = (
    "_generator",
    "mtrand",
    "_bounded_integers",
    "_common",
    "bit_generator",
    "_mt19937",
    "_pcg64",
    "_philox",
    "_sfc64",
)
_TEMPLATES = """
import pathlib, runpy, sys
expand = runpy.run_path("numpy/distutils/conv_template.py")["process_file"]
for part in ("common", "multiarray", "npymath", "umath"):
    for file in pathlib.Path("numpy/_core/src", part).glob("[!_]*.src"):
        pathlib.Path(sys.argv[1], file.stem).write_text(expand(file.as_posix()))
"""


def _generate(shop: Workshop) -> None:
    """The steps of NumPy's meson.build files."""
    tree = shop.trees["numpy"]
    shop.python("-c", _TEMPLATES, shop.out, cwd=tree)
    for script, output in {
        "umath": "__umath_generated.c",
        "umath_doc": "_umath_doc_generated.h",
        "numpy_api": ".",
        "ufunc_api": ".",
    }.items():
        shop.python(tree / f"numpy/_core/code_generators/generate_{script}.py", "-o", output)

    manual = (shop.out / "_umath_doc_generated.h").read_text(encoding="utf-8")
    shop.write("_umath_doc_generated.h", re.sub(r'".*', '""', manual))
    dispatch = (tree / "meson_cpu/main_config.h.in").read_text(encoding="utf-8")
    dispatch = re.sub(r"@\w+_N@", "0", dispatch.replace("@P@", "NPY_"))
    shop.write("npy_cpu_dispatch_config.h", re.sub(r"@\w+@", "", dispatch))
    settings = (tree / "numpy/__config__.py.in").read_text(encoding="utf-8")
    shop.write("python/numpy/__config__.py", re.sub(r"@\w+@", "", settings))

    # RandomState has its own copy of the distributions, with narrower integers.
    shared = (tree / "numpy/random/src/distributions/distributions.c").read_text(encoding="utf-8")
    names = re.findall(r"^(?!static)\w[\w ]* (\w+)\(", shared, re.MULTILINE)
    shop.write("legacy.h", "".join(f"#define {name} narrow_{name}\n" for name in names))

    package = shop.out / "cython/numpy"
    (package / "random").mkdir(parents=True)
    for pattern in ("__init__.py", "*.pxd", "random/__init__.py", "random/*.p[xy][dx]*"):
        for file in (tree / "numpy").glob(pattern):
            copy = package / file.relative_to(tree / "numpy")
            if file.suffix == ".in":
                shop.python(
                    tree / "numpy/_build_utils/tempita.py", file, "-o", copy.with_suffix("")
                )
            else:
                shutil.copy(file, copy)
    with ThreadPoolExecutor() as pool:
        files = [f"numpy/random/{name}.pyx" for name in _RANDOM]
        list(pool.map(lambda file: shop.cython(file, cwd=package.parent), files))


_HEADERS = (
    f"{cpython.HEADERS} -fno-strict-aliasing -DNPY_DISABLE_OPTIMIZATION "
    "-I{runtime}/libraries/numpy -I{made} -I{numpy}/numpy/_core/include "
    "-I{numpy}/numpy/_core/src/common -I{numpy}/numpy/_core/src/npymath"
)
_CORE = (
    f"{_HEADERS} -DNPY_INTERNAL_BUILD -DHAVE_NPY_CONFIG_H -msimd128 "
    "-I{numpy}/numpy/_core/src/multiarray -I{numpy}/numpy/_core/src/umath "
    "-I{numpy}/numpy/_core/src/highway"
)
_CYTHON = (
    f"{_HEADERS} -DNPY_NO_DEPRECATED_API=0 -I{{numpy}}/numpy/random -I{{numpy}}/numpy/random/src"
)
_LEGACY = f"{_CYTHON} -DNP_RANDOM_LEGACY -include {{made}}/legacy.h"

LIBRARY = Library(
    name="numpy",
    modules="numpy",
    names="surfarray sndarray",
    distribution="numpy",
    version="2.2.4",
    sources=(SOURCE,),
    generate=_generate,
    code=(
        Code(
            folder="{numpy}/numpy/_core/src",
            modules={"numpy._core._multiarray_umath": "multiarray/**/*.c umath/*.c common/*.c"},
            files="npymath/npy_math.c",
            without="common/cblasfuncs.c common/python_xerbla.c umath/_*_tests*.c",
            fast="multiarray/mapping.c multiarray/item_selection.c npymath/npy_math.c",
            flags=_CORE,
        ),
        Code(
            folder="{numpy}/numpy/_core/src",
            files="common/*.cpp multiarray/*/*.cpp npymath/halffloat.cpp npysort/*.cpp umath/*.cpp",
            without="npysort/*.dispatch.cpp",
            fast="umath/clip.cpp umath/loops_*.cpp",
            flags=f"{CXX} {_CORE}",
        ),
        Code(
            folder="{made}",
            files="[!_]*.c",
            without="ieee754.c",
            fast="loops_a*.c loops_comparison.*.c loops_logical.*.c loops_minmax.*.c "
            "loops_unary_fp.*.c lowlevel_strided_loops.c",
            flags=_CORE,
        ),
        Code(folder="{made}", files="ieee754.c", flags=f"{_CORE} -include float_status.h"),
        Code(
            folder="{numpy}/numpy",
            modules={
                "numpy.fft._pocketfft_umath": "fft/*.cpp",
                "numpy.linalg._umath_linalg": "linalg/*.cpp",
            },
            flags=f"{CXX} {_HEADERS} -DPOCKETFFT_NO_MULTITHREADING",
        ),
        Code(
            folder="{numpy}/numpy/linalg",
            modules={"numpy.linalg.lapack_lite": "*.c lapack_lite/*.c"},
            flags=_HEADERS,
        ),
        Code(
            folder="{made}/numpy/random",
            modules={f"numpy.random.{name}": f"{name}.c" for name in _RANDOM},
            without="mtrand.c",
            flags=_CYTHON,
        ),
        Code(folder="{made}/numpy/random", files="mtrand.c", flags=_LEGACY),
        Code(
            folder="{numpy}/numpy/random/src",
            files="distributions/distributions.c legacy/*.c",
            flags=_LEGACY,
        ),
        Code(
            folder="{numpy}/numpy/random/src",
            files="distributions/*.c mt19937/mt19937.c mt19937/mt19937-jump.c "
            "pcg64/pcg64.c philox/philox.c sfc64/sfc64.c",
            flags=_CYTHON,
        ),
        Code(folder="{runtime}/libraries/cxx", files="new.cpp", flags=CXX),
        Code(
            folder="{zig}/lib/libcxx/src",
            files="memory.cpp",
            flags=f"{CXX} -std=c++23 -D_LIBCPP_BUILDING_LIBRARY",
        ),
    ),
    files=(
        Files(
            folder="{numpy}",
            files="numpy/**/*.py",
            without="numpy/**/tests/**/* numpy/**/code_generators/* numpy/**/src/**/* "
            "numpy/_build_utils/**/* numpy/_pyinstaller/* numpy/distutils/**/* numpy/f2py/**/* "
            "numpy/linalg/lapack_lite/* numpy/random/_examples/**/* numpy/conftest.py "
            "numpy/_core/_add_newdocs*.py",
        ),
        Files(folder="{numpy}", files="numpy/_core/tests/_natype.py"),  # numpy.testing imports it
        Files(folder="{made}/python", files="numpy/*.py"),
    ),
)
