"""Where coats and hats are tried on."""

from collections.abc import Sequence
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
from games.shell.ui.layout import cut, inset, narrowed, spread
from games.shell.ui.widgets import Button, Widget


class Peg(Button):
    outfit: Outfit
    price: int | None
    """None once it is open."""
    worn: bool

    def describe(self) -> str:
        if self.price is not None:
            return f"{self.label}: needs {self.price} stars"
        return f"{self.label}: worn" if self.worn else self.label

    def draw_face(self, screen: pygame.Surface, face: pygame.Rect, ink: Colour) -> None:
        x, width = face.centerx, min(px(38), round(face.width * 0.66))
        y = face.centery + px(7 if self.price is None else -1)
        place(screen, portrait(CAT, self.outfit, Mood.CALM, width), (x, y))
        if self.price is not None:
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
        note = f"You have {stars} star{'s' * (stars != 1)}. You wear these in every mode."
        self.put(write, note, cut(rail, "top", px(22)).center, px(14), MIST, width=rail.width)
        for key, prices, field in (
            (saves.HAT, rewards.HATS, "hat"),
            (saves.COAT, rewards.COATS, "coat"),
        ):
            row = cut(rail, "top", rail.height // 2 if field == "hat" else rail.height - px(4))
            for (name, price), at in zip(
                prices.items(), spread(row, len(prices), gap=px(3)), strict=True
            ):
                label = rewards.spell(name) if name else "No hat" if field == "hat" else "Own coat"
                is_worn, is_open = getattr(worn, field) == name, price <= stars
                colour = SUN if is_worn else DUSK if is_open else NIGHT
                peg = Peg(at, label, partial(self._wear, key, name, price), colour=colour)
                peg.outfit, peg.worn = worn._replace(**{field: name}), is_worn
                peg.price = None if is_open else price
                pegs.append(peg)
        return pegs

    def _put_models(self, area: pygame.Rect, outfit: Outfit) -> None:
        zoom = min(area.width / 190, area.height / FIGURE, px(300) / FIGURE)
        self.put(place, glow((round(220 * zoom), round(150 * zoom)), SUN, 0.3), area.center)
        for kind, side, facing in ((CAT, -1, 1), (DOG, 1, 5)):
            model = figure(kind, outfit, "stand", 1, facing, Mood.HAPPY, zoom)
            self.put(place, model, (area.centerx + side * 46 * zoom, area.centery + 8 * zoom))

    def _wear(self, key: str, name: str, price: int) -> None:
        if price > rewards.earned(self.app.saves):
            self.app.notify(f"The {rewards.spell(name)} needs {price} stars.")
        else:
            self.app.saves.put(key, name)
            self.refresh()
            self.app.say(self.form.focus.describe())
