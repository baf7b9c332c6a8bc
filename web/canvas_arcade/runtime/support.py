"""What cannot work in a page, and what to do instead."""

from fnmatch import fnmatchcase

_STORAGE = "Keep saves in platform.window.localStorage, as JSON."
_FETCH = "A page has no sockets. Use urllib.request or requests, or the browser's WebSocket."

# Space-separated patterns of dotted names. Each also covers the names inside it.
_ADVICE = {
    "multiprocessing.Process multiprocessing.Pool concurrent.futures.ProcessPoolExecutor": (
        "A page cannot start processes. Use threading, or ThreadPoolExecutor."
    ),
    "subprocess.run subprocess.Popen subprocess.call subprocess.check_* os.system os.fork "
    "os.popen": "A page cannot start programs. Do the work in Python.",
    "ssl socket.socket socket.create_* asyncio.open_connection asyncio.start_server": _FETCH,
    "sqlite3 dbm.gnu dbm.ndbm": f"This database is not in the runtime. {_STORAGE}",
    "bz2 lzma encodings.bz2_codec": (
        "This compression is not in the runtime. Use zlib, gzip or zipfile."
    ),
    "tkinter turtle turtledemo idlelib curses": "A page has only the canvas. Draw with pygame.",
    "ctypes cffi mmap": "A page cannot load native code. Do the work in Python.",
    "numpy scipy pygame.surfarray pygame.sndarray": (
        "NumPy is a C extension that is not in the runtime. Use the array module, "
        "pygame.PixelArray, Surface.get_buffer or Sound(buffer=...)."
    ),
    "OpenGL moderngl zengl pygame._sdl2.video pygame._sdl2.window": (
        "The runtime has no GPU renderer. Draw on the Surface that set_mode returns."
    ),
    "pygame._sdl2.audio pygame._sdl2.mixer pygame._sdl2.sdl2": (
        "This experimental module is not in the runtime. Use pygame.mixer and pygame.display."
    ),
    "pygame.midi pygame.pypm pygame.camera pygame._camera": (
        "The runtime has no MIDI or camera. Reach the browser's own through platform.window."
    ),
    "crypt fcntl grp pty pwd readline resource termios tty msvcrt winreg winsound": (
        "This module needs a desktop system. Import it only if sys.platform != 'emscripten'."
    ),
}


def unavailable(name: str) -> str | None:
    """Why the dotted name cannot work and what to do instead, or None if nothing is known."""
    for patterns, advice in _ADVICE.items():
        if any(fnmatchcase(f"{name}.", f"{pattern}.*") for pattern in patterns.split()):
            return advice
    return None
