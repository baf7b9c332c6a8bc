"""What cannot work in a page, and what to do instead."""

from fnmatch import fnmatchcase

_FETCH = "A page has no sockets. Use urllib.request or requests, or the browser's WebSocket."
# Large compiled packages that games import on the side, to chart scores or to train a bot.
SIDELINES = ("cv2", "jax", "matplotlib", "pandas", "tensorflow", "torch")

# Space-separated patterns of dotted names. Each also covers the names inside it.
_ADVICE = {
    "multiprocessing.Process multiprocessing.Pool concurrent.futures.ProcessPoolExecutor "
    "multiprocessing.forkserver multiprocessing.heap multiprocessing.popen_* "
    "multiprocessing.resource_tracker multiprocessing.shared* multiprocessing.synchronize": (
        "A page cannot start processes. Use threading, or ThreadPoolExecutor."
    ),
    "subprocess.run subprocess.Popen subprocess.call subprocess.check_* os.system os.fork "
    "os.popen": "A page can start only the game's own Python scripts.",
    "ssl socket.socket socket.create_* asyncio.open_connection asyncio.start_server": _FETCH,
    "dbm.gnu dbm.ndbm": "This database is not in the runtime. Use shelve or sqlite3.",
    "tkinter turtle turtledemo idlelib curses": "A page has only the canvas. Draw with pygame.",
    "ctypes cffi mmap": "A page cannot load native code. Do the work in Python.",
    "pyautogui screeninfo": "A page cannot reach the desktop, beyond the screen's size.",
    "scipy": "SciPy is not in the runtime. NumPy is, with its linalg, fft and random.",
    "numba": "A page cannot compile native code. Drop the decorators: NumPy itself is there.",
    "OpenGL moderngl zengl": (
        "The runtime has no GPU renderer. Draw on the Surface that set_mode returns."
    ),
    "pygame.midi pygame.pypm pygame.camera pygame._camera": (
        "The runtime has no such devices. Reach the browser's own through platform.window."
    ),
    " ".join(SIDELINES): "It is compiled code that is not in the runtime.",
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
