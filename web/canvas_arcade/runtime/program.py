"""The compiled program, taken apart so that any choice of its functions can be put together."""

import pickle
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

Signature = tuple[bytes, bytes]  # the types of the parameters and of the results


class Function(NamedTuple):
    """Its body is the pieces, with a call of each callee between them. An import has none."""

    name: str
    type: int
    pieces: tuple[bytes, ...]
    callees: tuple[int, ...]
    data: tuple[int, ...]  # the data that it takes the address of
    rare: bool


class Datum(NamedTuple):
    address: int
    contents: bytes
    data: tuple[int, ...]  # the data that it points to


@dataclass(frozen=True, kw_only=True)
class Program:
    """Functions and data refer to each other by their places in these lists."""

    types: list[Signature]
    functions: list[Function]
    table: list[int]  # the function in each slot, from slot 1 on
    exports: dict[str, int]
    data: list[Datum]
    stack_top: int
    pages: int

    def write(self, file: Path) -> None:
        plain = vars(self) | {
            "functions": [*map(tuple, self.functions)],
            "data": [*map(tuple, self.data)],
        }
        file.write_bytes(pickle.dumps(plain, protocol=5))

    @classmethod
    def read(cls, file: Path) -> "Program":
        plain = pickle.loads(file.read_bytes())
        plain["functions"] = [*map(Function._make, plain["functions"])]
        plain["data"] = [*map(Datum._make, plain["data"])]
        return cls(**plain)
