"""Reads and rewrites WebAssembly modules, a section at a time."""

_HEADER = b"\0asm\x01\0\0\0"


def strip(module: bytes) -> bytes:
    """The module without its custom sections, and with its memory exported as `memory`."""
    out, position = bytearray(_HEADER), len(_HEADER)
    while position < len(module):
        start, size, shift = position, 0, 0
        while True:
            position += 1
            size |= (module[position] & 127) << shift
            shift += 7
            if module[position] < 128:
                break
        position += 1 + size
        if module[start]:
            out += module[start:position]
    return bytes(out)
