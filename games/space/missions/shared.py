"""A board that came as a link, or as a code to paste."""

from collections.abc import Callable

import pygame

from games.shell.app import App
from games.shell.draw.art import Size
from games.shell.game import Demo, LinkError, Setup
from games.shell.input.controls import Controls
from games.shell.links import LONGEST
from games.shell.scene import Scene
from games.shell.screens import chrome
from games.shell.screens.entry import Entry
from games.space import demo
from games.space.boards import codes
from games.space.mission import Mission
from games.space.players.solver import Unsolved, solve
from games.space.players.work import Task, finish
from games.space.rules.board import Board
from games.space.scene import Puzzle


class SharedFlight(Mission):
    heading = "Shared board"
    title = "Can you make par?"

    def load(self) -> Task[Board]:
        yield
        board: Board = self.setup.argument
        return board


class Prompt(Scene):
    """Stands behind the dialog that asks for a code, and leaves when that closes."""

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app)
        self._setup = setup
        self._asked = False

    def enter(self) -> None:
        if self._asked:
            self.app.go(self._setup.link)
        else:
            self._asked = True
            paste(self.app, self._setup)

    def step(self, controls: Controls) -> None:
        """The dialog takes all input."""

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        chrome.draw_backdrop(screen)


def ask_for_board(
    app: App, done: Callable[[Board], None], *, read: Callable[[str], Board] = codes.decode
) -> None:
    def accept(text: str) -> None:
        try:
            board = read(text)
        except LinkError as error:
            app.notify(str(error))
        else:
            done(board)

    app.push(Entry(app, "Paste a board's code or link", "", accept, limit=2 * LONGEST + 1))


def paste(app: App, setup: Setup) -> None:
    ask_for_board(app, lambda board: app.go(codes.link_to(board)), read=read_playable)


def read_playable(text: str) -> Board:
    """A board that changes may take long to solve, so that waits until it is flown."""
    board = codes.decode(text)
    if board.is_fixed and finish(solve(board)) is Unsolved.NO_WAY:
        raise LinkError("This board has no way to its base.")
    return board


def start(app: App, setup: Setup) -> Scene:
    return Puzzle(SharedFlight(app, setup)) if setup.argument else Prompt(app, setup)


def parse(tail: str) -> Board | None:
    return read_playable(tail) if tail else None


def note(app: App, setup: Setup) -> str:
    if board := setup.argument:
        return f"This board is {board.width} by {board.height}. Can you make par?"
    return "Press Play, then paste the code."


def picture(size: Size, setup: Setup) -> Demo:
    return demo.Preview(setup.argument, size) if setup.argument else demo.Demo(size)
