"""The `canvas-arcade` command: its words, and its exit codes."""

import argparse
import os
import signal
import subprocess
import sys
import tomllib
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from canvas_arcade import terminal
from canvas_arcade.places import ARCADE, MAIN
from canvas_arcade.problems import BuildError, describe

DEFAULT_PORT = 8720  # not 8000: the site's service worker stays with the port it was served on
INTERRUPTED = 130  # the shell's exit code for Ctrl-C
EXAMPLES = """\
examples:
  canvas-arcade serve                   play the arcade in a browser
  canvas-arcade serve game.py           work on your own game, reloading on each save
  canvas-arcade build my-game           make build/web and build/web.zip, to publish
  canvas-arcade build --single-file     make one HTML file that plays by double-click
  canvas-arcade play pong/scored        play in a desktop window
"""


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        if words[:1] == ["bench"]:  # every later word, --help too, is the benchmark's
            return _run_python("-m", "tools.bench", *words[1:])
        options = _parser().parse_args(words)
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that drafts are removed
        status: int = options.run(options)
    except (BuildError, OSError) as error:
        terminal.complain(describe(error))
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="canvas-arcade",
        description="Play the arcade, or put any pygame-ce game on the web.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {_version()}")
    commands = parser.add_subparsers(
        title="commands", dest="command", metavar="COMMAND", required=True
    )

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")

    builder = command("build", "make a static site, and a zip of it to upload")
    _add_app_options(builder)
    builder.add_argument(
        "--out",
        type=_path,
        metavar="DIR",
        help="folder for the site, with DIR.zip beside it (default: build/web)",
    )
    builder.add_argument(
        "--single-file",
        action="store_true",
        help="make one HTML file that needs no server: build/web.html, or --out NAME.html",
    )
    builder.add_argument(
        "--url",
        type=partial(_as_setting, "url"),
        help="the site's public address, for link previews",
    )
    builder.add_argument(
        "--list", action="store_true", help="name every file that is published, and every other"
    )

    server = command("serve", "build, serve, and reload the page whenever a file is saved")
    server.set_defaults(url="", single_file=False)
    _add_app_options(server)
    server.add_argument(
        "--host",
        default="127.0.0.1",
        help="address to listen on; 0.0.0.0 lets other devices in (default: %(default)s)",
    )
    server.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        help="port to try first; 0 takes any (default: %(default)s)",
    )

    player = command("play", "play the arcade in a desktop window")
    player.set_defaults(run=_play)
    player.add_argument(
        "link", nargs="?", metavar="LINK", help="where to start, such as chase or pong/scored"
    )
    command("bench", "measure download size, start time and frame time")
    return parser


def _add_app_options(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_build_or_serve)
    parser.add_argument(
        "app",
        nargs="?",
        type=_path,
        metavar="APP",
        help="a game's folder, or the script that starts it (default: the arcade)",
    )
    parser.add_argument(
        "--entry",
        type=partial(_as_setting, "entry"),
        metavar="FILE",
        help=f"the script to start from, relative to APP (default: {MAIN}, or the evident one)",
    )
    parser.add_argument(
        "--template", metavar="FILE", help="a page of your own, with {{game}} where the game goes"
    )
    parser.add_argument(
        "--runtime",
        choices=("bundled", "cdn"),
        default="bundled",
        help="ours, inside the site, or pygbag's, from its CDN (default: bundled)",
    )
    parser.add_argument(
        "--cdn",
        type=partial(_as_setting, "url"),
        metavar="URL",
        help="with --runtime cdn, a copy of pygbag's CDN to use in its place",
    )


def _build_or_serve(options: argparse.Namespace) -> int:
    from canvas_arcade import commands  # Only these two need what is slow to import.

    getattr(commands, options.command)(options)
    return 0


def _play(options: argparse.Namespace) -> int:
    return _run_python(str(ARCADE / MAIN), *([options.link] if options.link else []))


def _run_python(*arguments: str) -> int:
    """The arcade and its benchmark run apart, so that this package never imports them."""
    search_path = os.pathsep.join(filter(None, [str(ARCADE), os.environ.get("PYTHONPATH")]))
    command = [sys.executable, "-P", *arguments]
    environment = os.environ | {"PYTHONPATH": search_path}
    if os.name == "posix":  # in this process's place, so that signals reach it
        os.execve(sys.executable, command, environment)
    return subprocess.call(command, env=environment)


def _path(text: str) -> Path:
    return Path(text).expanduser().resolve()


def _as_setting(name: str, text: str) -> object:
    from canvas_arcade.app.settings import READERS

    try:
        return READERS[name](text) if text else ""
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _port(text: str) -> int:
    if not text.strip().isdecimal() or int(text) >= 1 << 16:
        raise argparse.ArgumentTypeError("must be a number from 0 to 65535")
    return int(text)


def _version() -> str:
    project = ARCADE / "pyproject.toml"
    if project.is_file():
        return str(tomllib.loads(project.read_text(encoding="utf-8"))["project"]["version"])
    from importlib import metadata

    return metadata.version("canvas-arcade")
