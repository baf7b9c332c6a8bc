"""Where coats and hats are tried on."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from games.chase import saves
from games.chase.campaign import rewards
from games.chase.rules.tuning import CAT, DOG
from games.chase.view.art.coats import Outfit
from games.chase.view.art.figures import FIGURE, figure, portrait
from games.chase.view.art.heads import Mood
from games.shell.app import App
from games.shell.draw.art import glow, place
from games.shell.draw.icons import icon
from games.shell.draw.palette import DUSK, MIST, NIGHT, SUN, TANGERINE, Colour
from games.shell.draw.text import SMALLEST, write
from games.shell.draw.viewport import px
from games.shell.screens import chrome
from games.shell.screens.page import Page
from games.shell.status import counted
from games.shell.ui.layout import cut, inset, narrowed, spread, stack
from games.shell.ui.widgets import Button, Widget

RAILS = {
    "hat": (saves.HAT, rewards.HATS, "No hat"),
    "coat": (saves.COAT, rewards.COATS, "Own coat"),
}


class Peg(Button):
    def __init__(
        self,
        area: pygame.Rect,
        label: str,
        wear: Callable[[], object],
        outfit: Outfit,
        price: int,
        *,
        worn: bool,
    ) -> None:
        """`price` is the stars that it needs, or 0 once it is open."""
        super().__init__(area, label, wear, colour=SUN if worn else NIGHT if price else DUSK)
        self.outfit = outfit
        self.price = price
        self.worn = worn

    def describe(self) -> str:
        if self.price:
            return f"{self.label}: needs {self.price} stars"
        return f"{self.label}: worn" if self.worn else self.label

    def draw_face(self, screen: pygame.Surface, face: pygame.Rect, ink: Colour) -> None:
        x, width = face.centerx, min(px(38), round(face.width * 0.66))
        y = face.centery + px(-1 if self.price else 7)
        place(screen, portrait(CAT, self.outfit, Mood.CALM, width), (x, y))
        if self.price:
            y = face.bottom - px(9)
            place(screen, icon("star", px(12), SUN), (x - px(9), y))
            write(screen, str(self.price), (x + px(6), y), px(SMALLEST), MIST)


class Wardrobe(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Wardrobe", TANGERINE)

    def arrange(self, area: pygame.Rect) -> Sequence[Widget]:
        store, upright = self.app.saves, self.app.viewport.upright
        worn, stars = rewards.outfit(store), rewards.earned(store)
        rail = cut(area, "bottom", px(222)) if upright else cut(area, "right", area.width * 0.6)
        rail = narrowed(rail, px(520), px(240))
        self.put(chrome.draw_card, rail)
        self._put_models(area, worn)
        rail, pegs = inset(rail, px(6)), []
        note = f"You have {counted(stars, 'star')}. You wear these in every mode."
        self.put(write, note, cut(rail, "top", px(22)).center, px(14), MIST, width=rail.width)
        for row, field in zip(stack(rail, 2, height=rail.height), RAILS, strict=True):
            key, prices, bare = RAILS[field]
            for name, at in zip(prices, spread(row, len(prices), gap=px(3)), strict=True):
                label, price = (
                    rewards.spell(name) if name else bare,
                    prices[name] * (prices[name] > stars),
                )
                wear, outfit = partial(self._wear, key, name, price), worn._replace(**{field: name})
                pegs.append(Peg(at, label, wear, outfit, price, worn=outfit == worn))
        return pegs

    def _put_models(self, area: pygame.Rect, outfit: Outfit) -> None:
        zoom = min(area.width / 190, area.height / FIGURE, px(300) / FIGURE)
        self.put(place, glow((round(220 * zoom), round(150 * zoom)), SUN, 0.3), area.center)
        for kind, side, facing in ((CAT, -1, 1), (DOG, 1, 5)):
            model = figure(kind, outfit, "stand", 1, facing, Mood.HAPPY, zoom)
            self.put(place, model, (area.centerx + side * 46 * zoom, area.centery + 8 * zoom))

    def _wear(self, key: str, name: str, price: int) -> None:
        if price:
            self.app.notify(f"The {rewards.spell(name)} needs {price} stars.")
        else:
            self.app.saves.put(key, name)
            self.refresh()
            self.app.say(self.form.focus.describe())
