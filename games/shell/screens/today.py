"""Today's dailies, the streak, and one result to share."""

from collections.abc import Sequence
from functools import partial

import pygame

from games.shell import daily
from games.shell.app import App
from games.shell.draw.art import draw_panel, place
from games.shell.draw.icons import icon
from games.shell.draw.palette import CREAM, DUSK, INK, MIST, SUN, TANGERINE
from games.shell.draw.text import write
from games.shell.draw.viewport import TARGET, px
from games.shell.game import Game, every_setup
from games.shell.links import TODAY, play_link
from games.shell.screens.listing import Listing, Tile
from games.shell.screens.sharing import share
from games.shell.status import sentences
from games.shell.ui.layout import cut
from games.shell.ui.widgets import Button, Widget


class Today(Listing):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Today", every_setup(app, lambda mode: mode.link == "daily"))
        waiting = (setup.game.title for setup in self.setups if not self._result(setup.game))
        self.first_focus = next(waiting, "Share")

    def arrange_bar(self, bar: pygame.Rect) -> Sequence[Widget]:
        at = cut(bar, "right", px(130)).midright
        self.put(write, daily.spell(daily.today()), at, px(18), MIST, anchor="midright")
        return ()

    def arrange(self, area: pygame.Rect) -> Sequence[Widget]:
        app, row = self.app, cut(area, "bottom", px(TARGET + 4), gap=px(10))
        results = [self._result(setup.game) for setup in self.setups]
        widgets: list[Widget] = []
        if any(results):
            place = cut(row, "right", row.width * 0.38)
            widgets.append(Button(place, "Share", self._share, colour=SUN, picture="share"))
        self.put(_draw_streak, row, daily.streak(app))
        tiles = []
        for setup, result, spot in zip(self.setups, results, self.places(area), strict=True):
            game, line = setup.game, result.capitalize() or setup.mode.blurb
            play = partial(play_link, app, setup.link, came_from=TODAY)
            tiles.append(Tile(spot, game.title, line, play, game.accent, done=bool(result)))
        return [*tiles, *widgets]

    def enter(self) -> None:
        super().enter()
        done = sum(bool(self._result(setup.game)) for setup in self.setups)
        tally = f"Today: {done} of {len(self.setups)} done"
        self.app.say(sentences(tally, daily.streak_sentence(self.app)))

    def _result(self, game: Game) -> str:
        saved = daily.finishes(self.app.saves, game.name).get(daily.today().isoformat())
        return "" if saved is None else game.daily_result(saved) or "Done"

    def _share(self) -> None:
        app, games = self.app, [setup.game for setup in self.setups]
        lines = [
            f"Canvas Arcade, {daily.spell(daily.today())}",
            *(f"{game.title}: {self._result(game)}" for game in games if self._result(game)),
            daily.streak_sentence(app),
            app.host.address(TODAY),
        ]
        share(app, "\n".join(filter(None, lines)), "Result")


def _draw_streak(screen: pygame.Surface, area: pygame.Rect, streak: int) -> None:
    draw_panel(screen, area, INK)
    x, y = area.midleft
    place(screen, icon("flame", px(26), TANGERINE if streak else DUSK), (x + px(24), y))
    words = f"{streak}-day streak" if streak else "Finish any one to start a streak"
    width = area.width - px(54)
    write(screen, words, (x + px(44), y), px(18), CREAM, anchor="midleft", width=width)
