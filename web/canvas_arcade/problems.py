"""What a build tells its user when something is wrong."""

from dataclasses import dataclass


class BuildError(Exception):
    """A failure that the user can mend. Its text names the cause and needs no traceback."""


@dataclass(frozen=True, order=True)
class Problem:
    """Something in an app that will not work in a browser. A fatal one stops the build."""

    file: str
    line: int  # 0 for the file as a whole
    text: str
    fatal: bool = False

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {self.text}"


def describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}."
    return str(error)
