"""What a flight is for: where its board comes from, and what becomes of its result."""

from collections.abc import Callable, Sequence

from games.shell.app import App
from games.shell.draw.palette import LILAC
from games.shell.game import Setup
from games.shell.screens.dialog import Action
from games.shell.screens.sharing import share
from games.space.boards import codes
from games.space.players.work import Task
from games.space.rules.board import Board
from games.space.saves import Outcome


class Mission:
    """Each mode has its own kind."""

    heading = ""
    title = ""
    tip = ""
    colour = LILAC
    """Of the sky."""
    tune = 0
    is_practice = False
    """The landing does not count."""
    take_back: Callable[[], None] | None = None
    """What Undo does before the first move."""

    def __init__(self, app: App, setup: Setup) -> None:
        self.app = app
        self.setup = setup

    def load(self) -> Task[Board]:
        raise NotImplementedError

    def slot(self, board: Board) -> str | None:
        """The name that a flight in progress is saved under, if it is saved."""
        return f"{self.setup.mode.link}/{codes.encode(board)}"

    def link(self, board: Board) -> str:
        """What a challenge opens."""
        return codes.link_to(board)

    def side_action(self, board: Board) -> Action:
        """The panel's spare button."""
        return Action("Share board", lambda: share_board(self.app, board))

    def pause_actions(self, board: Board) -> Sequence[Action]:
        return (self.side_action(board),)

    def record(self, outcome: Outcome) -> None:
        """The saucer is home."""

    def remark(self) -> str:
        """A sentence more for the results card."""
        return ""

    def next_actions(self, board: Board) -> Sequence[Action]:
        """The results card's buttons, ahead of "Again"."""
        return (self.side_action(board),)


def share_board(app: App, board: Board) -> None:
    """As an address where the game has one, and otherwise as a code to paste."""
    link = codes.link_to(board)
    address = app.host.address(link)
    share(app, address or link, "Link" if address else "Board code")
