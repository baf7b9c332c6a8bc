"""The campaign's map: the house, with each heist in its room."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame

from games.chase import music, saves
from games.chase.campaign import heists, rewards
from games.chase.campaign.scene import HeistPlay
from games.chase.campaign.wardrobe import Wardrobe
from games.chase.view.art.figures import portrait
from games.chase.view.art.heads import Mood
from games.chase.view.art.props import prop
from games.chase.view.house import House
from games.shell.app import App
from games.shell.draw.art import draw_panel, place
from games.shell.draw.icons import icon
from games.shell.draw.palette import CREAM, DUSK, INK, MIST, SUN, TANGERINE, shade
from games.shell.draw.text import SMALLEST, write
from games.shell.draw.viewport import TARGET, px, scale
from games.shell.game import Setup
from games.shell.screens.page import Page
from games.shell.status import sentences
from games.shell.ui.layout import cut
from games.shell.ui.widgets import Button, Widget


class HeistStop(Widget):
    """A heist on the map. Left and right go to the one before and the one after."""

    def __init__(self, area: pygame.Rect, key: str, house: "HouseMap") -> None:
        super().__init__(area, heists.title(key), partial(house.choose, key))
        app, stars = house.app, saves.stars(house.app.saves)
        self.key = key
        self.stars = stars.get(key, 0) if heists.is_open(key, stars) else None
        """None while it is locked."""
        self.turn = partial(house.hop, key)
        best, speed = app.settings.record(saves.TIME + key)
        self.detail = sentences(
            f"{self.stars} of 3 stars" if self.stars else "",
            "Locked until you win more."
            if self.stars is None
            else f"Beat {heists.heist(key).par} s.",
            f"Your best{speed}: {best:.1f} s." if best else "",
        )

    @property
    def radius(self) -> int:
        return self.area.width // 2

    def describe(self) -> str:
        return sentences(self.label, self.detail)

    def draw(self, screen: pygame.Surface, *, focused: bool, pressed: bool) -> None:
        (x, y), radius = self.area.center, px(18)
        colour = DUSK if self.stars is None else TANGERINE if self.stars else CREAM
        top = x, y - px(0 if pressed else 2)
        pygame.draw.aacircle(screen, INK, (x, y), radius + px(2.5))
        pygame.draw.aacircle(screen, shade(colour, 0.4), (x, y), radius)
        pygame.draw.aacircle(screen, colour, top, radius - px(1.5))
        if self.stars is None:
            place(screen, icon("lock", px(16), MIST), top)
            return
        write(screen, self.label.partition(".")[0], top, px(17), INK)
        for star in range(3 if self.stars else 0):
            picture = prop("star" if star < self.stars else "no star", 0.27 * scale())
            place(screen, picture, (x + px(13) * (star - 1), y + radius - px(3) * (star != 1)))


class HouseMap(Page):
    def __init__(self, app: App, setup: Setup, focus: str) -> None:
        super().__init__(app, "The House", TANGERINE)
        self._setup = setup._replace(tail="", argument=None, challenge=None)
        self._focus = focus
        self._house_area = pygame.Rect(0, 0, 0, 0)

    def load(self) -> Iterator[None]:
        for key in heists.order():
            yield
            heists.heist(key)
        self.first_focus = heists.title(self._focus)

    def prepare(self) -> Iterator[None]:
        stars = saves.stars(self.app.saves)
        open_keys = [key for key in heists.order() if heists.is_open(key, stars)]
        return self._house.bake({heists.heist(key).room.look for key in open_keys})

    def arrange_bar(self, bar: pygame.Rect) -> Sequence[Widget]:
        wardrobe = partial(self.app.push, Wardrobe(self.app))
        button = Button(cut(bar, "right", px(96)), "Wardrobe", wardrobe)
        count = cut(bar, "right", px(72))
        words = f"{rewards.earned(self.app.saves)}/{3 * len(heists.order())}"
        self.put(place, icon("star", px(20), SUN), (count.left + px(10), count.centery - px(2)))
        self.put(write, words, (count.left + px(47), count.centery - px(1)), px(17), width=px(50))
        return [button]

    def arrange(self, area: pygame.Rect) -> Sequence[Widget]:
        self._caption = cut(area, "bottom", px(60 if self.app.viewport.upright else 42), gap=px(8))
        if area != self._house_area:
            self._house_area, self._house = area.copy(), House(area)
        self.put(self._house.draw)
        self._stops = {}
        for look, room in self._house.rooms.items():
            keys = [key for key in heists.order() if heists.heist(key).room.look == look]
            for at, key in enumerate(keys):
                self._stops[key] = HeistStop(
                    _place_in(room, self._house.floor_depth, at, len(keys)), key, self
                )
        return [self._stops[key] for key in heists.order()]

    def enter(self) -> None:
        super().enter()
        self.app.set_link(self._setup.link)
        self.app.audio.tension = 0
        self.app.audio.music(music.tune(0))
        self.app.say(sentences(self.title, self.form.focus.describe()))

    def back(self) -> None:
        self.app.go(self._setup.link)

    def draw(self, screen: pygame.Surface, blend: float) -> None:
        super().draw(screen, blend)
        if isinstance(self.form.focus, HeistStop):
            self._focus = self.form.focus.key
        stop, heist = self._stops[self._focus], heists.heist(self._focus)
        face = portrait(heist.kind, rewards.outfit(self.app.saves), Mood.CALM, px(28))
        place(screen, face, (stop.area.centerx, stop.area.top - px(10)))
        area = self._caption.copy()
        draw_panel(screen, area, INK)
        area.inflate_ip(-px(16), -px(6))
        tells = [f"{rival.name} {rival.tell}." for rival, _ in heist.posts]
        lines = [(stop.label, px(16), TANGERINE), (stop.detail, px(SMALLEST + 1), CREAM)]
        if not self.app.viewport.upright:
            lines = [(stop.describe(), px(15), CREAM)]
        lines.append((tells[self._newest(self._focus)], px(SMALLEST + 1), MIST))
        for at, (words, size, colour) in enumerate(lines):
            y = area.top + area.height * (at + 0.5) / len(lines)
            write(screen, words, (area.centerx, y), size, colour, width=area.width)

    def _newest(self, key: str) -> int:
        """Which of a heist's rivals has been met least before it."""
        earlier = heists.order()[: heists.order().index(key)]
        met = [post.rival for other in earlier for post in heists.heist(other).posts]
        counts = [met.count(post.rival) for post in heists.heist(key).posts]
        return counts.index(min(counts))

    def hop(self, key: str, direction: int) -> None:
        keys = heists.order()
        self.form.focus = self._stops[keys[(keys.index(key) + direction) % len(keys)]]

    def choose(self, key: str) -> None:
        if self._stops[key].stars is None:
            self.app.notify("That heist is locked until you win more.")
        else:
            self.app.show(play(self.app, self._setup, key))


def play(app: App, setup: Setup, key: str) -> HeistPlay:
    return HeistPlay(app, setup, key, lambda focus: app.show(HouseMap(app, setup, focus)))


def _place_in(room: pygame.Rect, floor: int, at: int, count: int) -> pygame.Rect:
    """Along the floor, or in two rows where they would touch."""
    side = px(TARGET)
    pitch = min(room.width / count, (room.width - side) / max(1, count - 1))
    x = room.centerx + pitch * (at - (count - 1) / 2)
    y = room.bottom - max(floor * 0.6, side / 2 + px(3))
    if pitch < side:
        y = room.bottom - side * (0.5 + at % 2)
    return pygame.Rect(0, 0, side, side).move_to(center=(round(x), round(y)))
