"""CPython, with the standard modules that need no operating system."""

from recipe.package import Code, Package
from recipe.packages import expat
from recipe.sources import Archive, Source

_DEBIANS_OWN_LAYOUT = """
    deb-locations.diff distutils-install-layout.diff sysconfig-debian-schemes.diff
    tkinter-import.diff gdbm-import.diff link-opt.diff setup-modules.diff profiled-build.diff
    langpack-gettext.diff disable-sem-check.diff multiarch.diff ensurepip-disabled.diff
    destshared-location.diff min-tempfile.diff min-lib-argparse.diff min-argparse-no-shutil.diff
    min-ntpath-import.diff min-compileall.diff min-pyrepl-import.dff makefile-bootstrap.diff
    test-freeze-strip-libdir.diff stable-abi-multiarch.diff no-sphinx-8.2.diff
    Add-Debian-specific-documentation-path-to-IDLE-menu.diff
"""
SOURCE = Source(
    "cpython",
    "CPython 3.13.5",
    ("LICENSE", "Doc/license.rst"),
    Archive(
        "pool/main/p/python3.13/python3.13_3.13.5.orig.tar.xz",
        "93e583f243454e6e9e4588ca2c2662206ad961659863277afcdb96801647d640",
    ),
    Archive(
        "pool/main/p/python3.13/python3.13_3.13.5-2+deb13u5.debian.tar.xz",
        "a51f456e654ce2c9b40cc1db8005e5041cdb0b2c3aa96ab0871c49fe95280366",
    ),
    tuple(_DEBIANS_OWN_LAYOUT.split()),
)
HEADERS = "-I{runtime}/include/cpython -I{cpython}/Include"
_INTERNALS = f"{HEADERS} -I{{cpython}}/Include/internal -std=c11"
MODULE_FLAGS = f"{_INTERNALS} -DPy_BUILD_CORE_BUILTIN"

_INTERPRETER = Code(
    folder="{cpython}",
    files="Parser/*.c Parser/*/*.c Objects/*.c Python/*.c Modules/gcmodule.c "
    "Modules/getbuildinfo.c",
    without="Python/*bytecodes.c Python/dup2.c Python/dynload_*.c Python/emscripten_*.c "
    "Python/frozen*.c",
    fast="Python/ceval.c Python/frame.c Python/pystate.c Python/pyhash.c Python/gc.c "
    "Objects/abstract.c Objects/boolobject.c Objects/call.c Objects/cellobject.c "
    "Objects/classobject.c Objects/descrobject.c Objects/dictobject.c Objects/enumobject.c "
    "Objects/floatobject.c Objects/funcobject.c Objects/genobject.c Objects/iterobject.c "
    "Objects/listobject.c Objects/longobject.c Objects/methodobject.c Objects/object.c "
    "Objects/obmalloc.c Objects/rangeobject.c Objects/setobject.c Objects/sliceobject.c "
    "Objects/tupleobject.c Objects/typeobject.c Python/bltinmodule.c Python/getargs.c "
    "Python/structmember.c Objects/unicodectype.c Python/formatter_unicode.c "
    "Objects/unicodeobject.c",
    rare="Python/crossinterp.c Python/tracemalloc.c",
    flags=f'{_INTERNALS} -DPy_BUILD_CORE -DPLATFORM="emscripten" -DABIFLAGS="" '
    '-DMULTIARCH="wasm32-emscripten" -DDATE="Jun_11_2025" -DTIME="00:00:00" -DPLATLIBDIR="lib"',
)
_MODULES = Code(
    folder="{cpython}/Modules",
    modules={
        "_abc": "_abc.c",
        "_bisect": "_bisectmodule.c",
        "_blake2": "_blake2/blake2module.c _blake2/blake2?_impl.c",
        "_codecs": "_codecsmodule.c",
        "_codecs_cn": "cjkcodecs/_codecs_cn.c",
        "_codecs_hk": "cjkcodecs/_codecs_hk.c",
        "_codecs_iso2022": "cjkcodecs/_codecs_iso2022.c",
        "_codecs_jp": "cjkcodecs/_codecs_jp.c",
        "_codecs_kr": "cjkcodecs/_codecs_kr.c",
        "_codecs_tw": "cjkcodecs/_codecs_tw.c",
        "_collections": "_collectionsmodule.c",
        "_contextvars": "_contextvarsmodule.c",
        "_csv": "_csv.c",
        "_datetime": "_datetimemodule.c",
        "_decimal": "_decimal/_decimal.c _decimal/libmpdec/*.c",
        "_elementtree": "_elementtree.c",
        "_functools": "_functoolsmodule.c",
        "_heapq": "_heapqmodule.c",
        "_io": "_io/*.c",
        "_json": "_json.c",
        "_locale": "_localemodule.c",
        "_lsprof": "_lsprof.c rotatingtree.c",
        "_md5": "md5module.c _hacl/Hacl_Hash_MD5.c",
        "_multibytecodec": "cjkcodecs/multibytecodec.c",
        "_opcode": "_opcode.c",
        "_operator": "_operator.c",
        "_pickle": "_pickle.c",
        "_queue": "_queuemodule.c",
        "_random": "_randommodule.c",
        "_sha1": "sha1module.c _hacl/Hacl_Hash_SHA1.c",
        "_sha2": "sha2module.c _hacl/Hacl_Hash_SHA2.c",
        "_sha3": "sha3module.c _hacl/Hacl_Hash_SHA3.c",
        "_signal": "signalmodule.c",
        "_sre": "_sre/sre.c",
        "_stat": "_stat.c",
        "_statistics": "_statisticsmodule.c",
        "_struct": "_struct.c",
        "_suggestions": "_suggestions.c",
        "_symtable": "symtablemodule.c",
        "_sysconfig": "_sysconfig.c",
        "_thread": "_threadmodule.c",
        "_tracemalloc": "_tracemalloc.c",
        "_typing": "_typingmodule.c",
        "_weakref": "_weakref.c",
        "_zoneinfo": "_zoneinfo.c",
        "array": "arraymodule.c",
        "atexit": "atexitmodule.c",
        "binascii": "binascii.c",
        "cmath": "cmathmodule.c",
        "errno": "errnomodule.c",
        "faulthandler": "faulthandler.c",
        "itertools": "itertoolsmodule.c",
        "math": "mathmodule.c",
        "posix": "posixmodule.c",
        "pyexpat": "pyexpat.c",
        "select": "selectmodule.c",
        "time": "timemodule.c",
        "unicodedata": "unicodedata.c",
        "zlib": "zlibmodule.c",
    },
    without="_decimal/libmpdec/bench*.c",
    fast="mathmodule.c _randommodule.c _heapqmodule.c _collectionsmodule.c itertoolsmodule.c",
    rare="cjkcodecs/*.c _decimal/**/*.c unicodedata.c _elementtree.c pyexpat.c _lsprof.c "
    "_tracemalloc.c faulthandler.c cmathmodule.c",
    flags=f"{_INTERNALS} -Wno-int-conversion -DPy_BUILD_CORE_BUILTIN -I{{zlib}} {expat.HEADERS} "
    "-I{cpython}/Modules/_hacl/include -I{cpython}/Modules/_decimal/libmpdec -DCONFIG_32 -DANSI",
)
PACKAGE = Package(sources=(SOURCE,), code=(_INTERPRETER, _MODULES))
