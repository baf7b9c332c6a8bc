"""The extension modules that are linked in, each with its C files."""

CPYTHON_EXTENSIONS = {
    "_abc": "_abc.c",
    "_bisect": "_bisectmodule.c",
    "_blake2": "_blake2/blake2*.c",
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
    "_md5": "md5module.c",
    "_multibytecodec": "cjkcodecs/multibytecodec.c",
    "_opcode": "_opcode.c",
    "_operator": "_operator.c",
    "_pickle": "_pickle.c",
    "_random": "_randommodule.c",
    "_sha1": "sha1module.c",
    "_sha256": "sha256module.c",
    "_sha3": "_sha3/sha3module.c",
    "_sha512": "sha512module.c",
    "_signal": "signalmodule.c",
    "_socket": "socketmodule.c",
    "_sre": "_sre/sre.c",
    "_stat": "_stat.c",
    "_struct": "_struct.c",
    "_symtable": "symtablemodule.c",
    "_thread": "_threadmodule.c",
    "_tracemalloc": "_tracemalloc.c",
    "_typing": "_typingmodule.c",
    "_weakref": "_weakref.c",
    "array": "arraymodule.c",
    "atexit": "atexitmodule.c",
    "audioop": "audioop.c",
    "binascii": "binascii.c",
    "cmath": "cmathmodule.c",
    "errno": "errnomodule.c",
    "faulthandler": "faulthandler.c",
    "itertools": "itertoolsmodule.c",
    "math": "mathmodule.c",
    "posix": "posixmodule.c",
    "pyexpat": "pyexpat.c expat/xmlparse.c expat/xmlrole.c expat/xmltok.c",
    "select": "selectmodule.c",
    "time": "timemodule.c",
    "unicodedata": "unicodedata.c",
    "zlib": "zlibmodule.c",
}

PYGAME_EXTENSIONS = {
    "pygame._freetype": "_freetype.c freetype/*.c",
    "pygame._render": "render.c",
    "pygame._sdl2.controller": "_sdl2/controller.c",
    "pygame._sdl2.touch": "_sdl2/touch.c",
    "pygame.base": "base.c",
    "pygame.bufferproxy": "bufferproxy.c",
    "pygame.color": "color.c",
    "pygame.constants": "constants.c",
    "pygame.display": "display.c",
    "pygame.draw": "draw.c",
    "pygame.event": "event.c",
    "pygame.font": "font.c",
    "pygame.geometry": "geometry.c",
    "pygame.gfxdraw": "gfxdraw.c SDL_gfx/SDL_gfxPrimitives.c",
    "pygame.image": "image.c",
    "pygame.imageext": "imageext.c",
    "pygame.joystick": "joystick.c",
    "pygame.key": "key.c",
    "pygame.mask": "mask.c bitmask.c",
    "pygame.math": "math.c",
    "pygame.mixer": "mixer.c",
    "pygame.mixer_music": "music.c",
    "pygame.mouse": "mouse.c",
    "pygame.newbuffer": "newbuffer.c",
    "pygame.pixelarray": "pixelarray.c",
    "pygame.pixelcopy": "pixelcopy.c",
    "pygame.rect": "rect.c pgcompat_rect.c",
    "pygame.rwobject": "rwobject.c",
    "pygame.scrap": "scrap.c",
    "pygame.surface": "surface.c alphablit.c surface_fill.c simd_blitters_*.c simd_surface_*.c",
    "pygame.surflock": "surflock.c",
    "pygame.system": "system.c",
    "pygame.time": "time.c",
    "pygame.transform": "transform.c rotozoom.c scale2x.c simd_transform_*.c",
    "pygame.window": "window.c",
}

_IRREGULAR_INIT_FUNCTIONS = {
    "builtins": "NULL",
    "sys": "NULL",
    "marshal": "PyMarshal_Init",
    "_warnings": "_PyWarnings_Init",
    "pygame.math": "PyInit_pygame_math",
    "pygame.time": "PyInit_pygame_time",
}
_IN_THE_INTERPRETER = ("_ast", "_browser", "_imp", "_string", "_tokenize", "gc")

BUILT_IN_MODULES = sorted(
    {*CPYTHON_EXTENSIONS, *PYGAME_EXTENSIONS, *_IRREGULAR_INIT_FUNCTIONS, *_IN_THE_INTERPRETER}
)


def init_table() -> str:
    """The C source of CPython's table of built-in modules."""
    functions = {
        name: _IRREGULAR_INIT_FUNCTIONS.get(name, f"PyInit_{name.rpartition('.')[2]}")
        for name in BUILT_IN_MODULES
    }
    return "\n".join(
        [
            "#include <Python.h>",
            *(f"PyObject *{name}(void);" for name in functions.values() if name != "NULL"),
            "struct _inittab _PyImport_Inittab[] = {",
            *(f'    {{"{module}", {name}}},' for module, name in functions.items()),
            "    {NULL, NULL}};\n",
        ]
    )
