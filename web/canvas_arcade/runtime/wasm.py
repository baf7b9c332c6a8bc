"""The little of WebAssembly's binary format that splitting a program needs."""

from collections.abc import Iterable, Iterator, Mapping

HEADER = b"\0asm\x01\0\0\0"
_, TYPE, IMPORT, FUNCTION, TABLE, MEMORY, GLOBAL, EXPORT, _, ELEMENT, CODE, DATA = range(12)
FUNCTION_KIND, TABLE_KIND, MEMORY_KIND, GLOBAL_KIND = range(4)

CALL, CALL_INDIRECT, LOCAL_GET, I32_CONST, END = b"\x10", b"\x11", b"\x20", b"\x41", b"\x0b"
I32, FUNCREF, FUNCTION_TYPE = b"\x7f", b"\x70", b"\x60"
PAGE_BYTES = 65536


class Reader:
    def __init__(self, data: bytes, position: int = 0) -> None:
        self.data = data
        self.position = position

    def number(self, *, signed: bool = False) -> int:
        value = shift = 0
        while True:
            byte = self.data[self.position]
            self.position += 1
            value |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                return value - (1 << shift) if signed and byte & 0x40 else value

    def blob(self) -> bytes:
        size = self.number()
        self.position += size
        return self.data[self.position - size : self.position]

    def items(self) -> range:
        return range(self.number())

    def tagged_blobs(self) -> Iterator[tuple[int, bytes]]:
        while self.position < len(self.data):
            yield self.number(), self.blob()

    def constant(self) -> int:
        _opcode, value, _end = self.number(), self.number(signed=True), self.number()
        return value


def number(value: int) -> bytes:
    encoded = bytearray()
    while value >= 0x80:
        encoded.append(value & 0x7F | 0x80)
        value >>= 7
    encoded.append(value)
    return bytes(encoded)


def signed(value: int) -> bytes:
    encoded = bytearray()
    while not -0x40 <= value < 0x40:
        encoded.append(value & 0x7F | 0x80)
        value >>= 7
    encoded.append(value & 0x7F)
    return bytes(encoded)


def constant(value: int) -> bytes:
    return I32_CONST + signed(value)


def blob(data: bytes) -> bytes:
    return number(len(data)) + data


def vector(items: Iterable[bytes]) -> bytes:
    listed = list(items)
    return number(len(listed)) + b"".join(listed)


def segment(offset: int, contents: bytes) -> bytes:
    return b"\0" + constant(offset) + END + contents


def module(sections: Mapping[int, bytes]) -> bytes:
    return HEADER + b"".join(bytes([key]) + blob(sections[key]) for key in sorted(sections))
