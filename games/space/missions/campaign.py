"""The campaign, and the first voyage before it: boards in order, chosen on a star map."""

from collections.abc import Sequence
from functools import partial

from games.shell.app import App
from games.shell.game import Setup
from games.shell.scene import Scene
from games.shell.screens.dialog import Action
from games.space import saves
from games.space.boards.archive import ARCHIVE
from games.space.boards.campaign import CAMPAIGN
from games.space.boards.level import PER_SECTOR, Voyage
from games.space.mission import Mission
from games.space.pages.starmap import StarMap
from games.space.players.work import Task
from games.space.rules.board import Board
from games.space.saves import Outcome
from games.space.scene import Puzzle
from games.space.view.art.sky import SECTOR_COLOURS


class CampaignFlight(Mission):
    def __init__(self, app: App, setup: Setup, voyage: Voyage, number: int) -> None:
        super().__init__(app, setup)
        self._voyage, self._number = voyage, number
        self._level = level = voyage.levels[number]
        self.tune = sector = number // PER_SECTOR
        self.heading, self.colour = voyage.sectors[sector], SECTOR_COLOURS[sector]
        self.title, self.tip = f"{number + 1}. {level.name}", level.tip

    def load(self) -> Task[Board]:
        self.app.saves.put(saves.LAST_LEVEL, self._level.name)
        yield
        return self._level.board

    def side_action(self, board: Board) -> Action:
        return Action(
            "Star map", partial(show_map, self.app, self.setup, self._voyage, self._number)
        )

    def record(self, outcome: Outcome) -> None:
        saves.record_level(self.app.saves, self._level.name, outcome)

    def remark(self) -> str:
        done, voyage = saves.campaign(self.app.saves), self._voyage
        if voyage.waiting(done) is None:
            return f"Every board is flown, with {saves.star_count(self.app.saves, voyage)}."
        sector = voyage.levels[self._number - self._number % PER_SECTOR :][:PER_SECTOR]
        return f"{self.heading} is clear!" if all(level.name in done for level in sector) else ""

    def next_actions(self, board: Board) -> Sequence[Action]:
        app, voyage, following = self.app, self._voyage, self._number + 1
        if following == len(voyage.levels) or not voyage.is_open(
            following, saves.campaign(app.saves)
        ):
            return (self.side_action(board),)
        onward = Action("Next", partial(_fly, app, self.setup, voyage, following))
        return onward, self.side_action(board)


def start(app: App, setup: Setup) -> Scene:
    coming = saves.next_level(app.saves)
    return (
        Puzzle(CampaignFlight(app, setup, *coming))
        if coming
        else _star_map(app, setup, CAMPAIGN, None)
    )


def show_map(app: App, setup: Setup, voyage: Voyage = CAMPAIGN, focus: int | None = None) -> None:
    app.show(_star_map(app, setup, voyage, focus))


def note(app: App, setup: Setup) -> str:
    done = saves.campaign(app.saves)
    flown = sum(level.name in done for level in CAMPAIGN.levels)
    sentence = f"{len(CAMPAIGN.levels)} boards, each with one trick."
    if flown:
        stars = saves.star_count(app.saves, CAMPAIGN)
        sentence = f"{flown} of {len(CAMPAIGN.levels)} boards flown, with {stars}."
    if any(level.name in done for level in ARCHIVE.levels):
        sentence += f" {ARCHIVE.title}: {saves.star_count(app.saves, ARCHIVE)}."
    return sentence


def _star_map(app: App, setup: Setup, voyage: Voyage, focus: int | None) -> Scene:
    other = ARCHIVE if voyage is CAMPAIGN else CAMPAIGN
    return StarMap(
        app,
        voyage,
        voyage.waiting(saves.campaign(app.saves)) or 0 if focus is None else focus,
        fly=partial(_fly, app, setup, voyage),
        back=partial(app.go, setup.link),
        other=Action(other.title, partial(show_map, app, setup, other)),
    )


def _fly(app: App, setup: Setup, voyage: Voyage, number: int) -> None:
    app.show(Puzzle(CampaignFlight(app, setup, voyage, number)))
