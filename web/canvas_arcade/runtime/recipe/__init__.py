"""The recipe that compiles CPython, SDL2 and pygame-ce to WebAssembly. See `build.py`."""
