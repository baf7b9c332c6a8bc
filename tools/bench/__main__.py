"""The benchmark's command line."""

import argparse
import os
import sys
import tempfile
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path

PROGRAM = "canvas-arcade bench"
NEEDS = ("numpy", "pygal", "selenium", "websocket")
DESCRIPTION = """\
Measures the arcade and the bundled runtime, beside Pyodide with pygame-ce, and prints Markdown.
With no section named, it runs the comparison: {comparison}.
"""


def main() -> None:
    if not all(map(find_spec, NEEDS)):
        sys.exit(f"{PROGRAM} needs more packages. Run ./build.sh bench in a checkout.")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from tools.bench import peer, sections
    from tools.bench.lab import Lab
    from tools.harness import BrowserError

    parser = argparse.ArgumentParser(
        PROGRAM,
        description=DESCRIPTION.format(comparison=", ".join(sections.COMPARISONS)),
        epilog=sections.listing(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    option = parser.add_argument
    option("sections", nargs="*", metavar="SECTION", help="those below; `all` skips the last three")
    option("--peer-wheel", type=_wheel, metavar="FILE", help="pygame-ce's wheel for Pyodide")
    option("--runs", type=_positive, default=3, metavar="N", help="take medians of N (3)")
    option("--count", type=_positive, default=500, metavar="N", help="a balance run's size (500)")
    option("--write", action="store_true", help="put the figures in the docs too")
    options = parser.parse_args()
    try:
        names = sections.choose(options.sections)
    except ValueError as error:
        parser.error(str(error))
    if set(names) & set(sections.COMPARISONS):
        if not peer.PYODIDE.is_dir():
            parser.error("Pyodide is not installed. Run ./build.sh bench in a checkout.")
        if not options.peer_wheel:
            if options.write:
                parser.error("--write needs --peer-wheel, since the docs compare with the peer")
            print(peer.NO_WHEEL)

    with tempfile.TemporaryDirectory(prefix="bench-") as scratch, ExitStack() as stack:
        lab = Lab(Path(scratch), stack, options.peer_wheel, options.runs, options.count)
        try:
            sections.run(lab, names, write=options.write)
        except (BrowserError, RuntimeError) as error:
            sys.exit(f"{PROGRAM}: {error}")


def _wheel(text: str) -> Path:
    path = Path(text)
    if not (path.is_file() and path.match("pygame_ce-*wasm32.whl")):
        raise argparse.ArgumentTypeError(f"{text} is no file named pygame_ce-...wasm32.whl")
    return path.resolve()


def _positive(text: str) -> int:
    if not (text.strip().isdecimal() and int(text) > 0):
        raise argparse.ArgumentTypeError(f"{text} is not a whole number above 0")
    return int(text)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
