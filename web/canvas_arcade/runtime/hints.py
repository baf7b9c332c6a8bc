"""What an app is likely to need that its import statements do not show.

Values are space-separated names of modules, library files and features (recipe/code_map.py).
"""

_DEFAULT_FONT = "pygame.pkgdata /lib/python3.11/pygame/freesansbold.ttf"

# What the interpreter and the runtime use as they start, or to report an error.
ALWAYS = """
    core importlib._bootstrap importlib._bootstrap_external encodings.aliases encodings.utf_8
    io os posixpath types _runtime _abc _codecs _io _thread _weakref posix time
"""

# Methods that C code calls by a name that recipe/code_map.py cannot see at the call.
CALLED_FROM_C = "_internal_mod_init _internal_mod_quit init quit keys items values readline tell"

# What a module imports from C, by a computed name, or in a function that nearly every user calls.
ALSO_IMPORTS = {
    "pygame": """
        pygame.base pygame.bufferproxy pygame.color pygame.colordict pygame.constants
        pygame.display pygame.draw pygame.event pygame.font pygame.joystick pygame.key pygame.math
        pygame.mixer pygame.mixer_music pygame.mouse pygame.rect pygame.rwobject pygame.surface
        pygame.surflock pygame.time pygame.transform pygame.version pygame.window
    """,
    "pygame.image": "pygame.imageext",
    "pygame.system": "pygame._data_classes",
    "_runtime.event_loop": "asyncio.locks asyncio.queues asyncio.timeouts asyncio.taskgroups",
    "_decimal": "numbers collections.abc",
    "_elementtree": "copy pyexpat xml.etree.ElementPath",
    "_pickle": "copyreg _compat_pickle functools",
    "array": "collections.abc",
    "zipfile": "encodings.cp437",
}

# A pattern in the app's source, and what it makes likely.
SIGNS = {
    rb"\bsprite\.(\w*(Sprite|Group|collide|Updates)|Layered)|import sprite": "pygame.sprite",
    rb"\bcursors\b|\bCursor\(|[gs]et_cursor": "pygame.cursors",
    rb"\bimage\.(from|to|load|save)": "pygame.image",
    rb"\bimage\.load": "images",
    rb"\bimage\.save": "images saving",
    rb"\bmask\.(from_|Mask)|\bMask\(": "pygame.mask",
    rb"\bPixelArray\b": "pygame.pixelarray",
    rb"\bpixelcopy\b": "pygame.pixelcopy",
    rb"\bscrap\.": "pygame.scrap",
    rb"pygame\.typing": "pygame.typing",
    rb"pygame\.system": "pygame.system",
    rb"SysFont|match_font|get_fonts": f"pygame.sysfont {_DEFAULT_FONT}",
    rb"Font\(\s*(None|\)|size)|get_default_font|freesansbold": _DEFAULT_FONT,
    rb"from pygame import \*": """
        pygame.cursors pygame.image pygame.mask pygame.pixelarray pygame.pixelcopy pygame.pkgdata
        pygame.scrap pygame.sprite pygame.sysfont pygame.system pygame.typing pygame._debug
    """,
    rb"\basyncio\.(?!(run|sleep)\b)\w|from asyncio import (?!(run|sleep|[ ,])+\r?\n)": (
        "_runtime.event_loop"
    ),
    rb"\bplatform\.(python_|machine|platform|processor|release|uname|version)": "_platform",
    rb"\bwave\.|RIFF": "wav",
    rb"strptime": "_strptime",
    rb"\b(asdict|astuple)\(": "copy",
    rb"\b(Random|seed)\((\w+\.)?(f?['\"]|str\()": "_sha512",
    rb"(?i)utf.8.sig": "encodings.utf_8_sig",
    rb"(?i)['\"]ascii['\"]": "encodings.ascii",
    rb"(?i)['\"](latin.?1|iso.8859.1)['\"]": "encodings.latin_1",
}

# The endings of an app's files, and the decoders for them.
FILE_TYPES = {
    ".bdf": "opentype bdf",
    ".flac": "wav flac",
    ".mp3": "wav mp3",
    ".ogg": "wav ogg",
    ".otf": "opentype",
    ".svg": "svg",
    ".wav": "wav",
    ".webp": "webp",
}
