"""The house at night, cut open: a tall one on an upright screen and a wide one otherwise."""

from collections.abc import Collection, Generator, Iterator

import pygame

from games.chase.rules.room import HEIGHT, WIDTH
from games.chase.view.art.looks import LOOKS
from games.chase.view.art.stage import Stage
from games.chase.view.layout import WALL, Layout
from games.shell.draw.art import Size, draw_gradient, draw_panel
from games.shell.draw.cache import cached_work
from games.shell.draw.palette import CORAL, CREAM, DUSK, INK, LILAC, mix, shade, tint
from games.shell.draw.viewport import px
from games.shell.game import Still
from games.shell.ui.layout import cut, inset, spread, stack

ORDER = ("garden", "hall", "lounge", "kitchen", "playroom")
BEAM = 4
"""Units."""
TIMBER = mix(CREAM, LILAC, 0.55)
TILES = shade(CORAL, 0.4)
LEAST_WALL = 620
"""How much of a back wall is shown, in its own pixels."""
UNLIT = 88, 84, 140


class House:
    def __init__(self, area: pygame.Rect) -> None:
        area = area.copy()
        self._roof = cut(area, "top", min(px(64), area.height * 0.13), gap=0)
        if area.height > area.width * 0.9:
            places = stack(area, len(ORDER), height=area.height, gap=0)[::-1]
        else:
            garden, *wings = spread(area, 3, gap=0)
            floors = [stack(wing, 2, height=area.height, gap=0)[::-1] for wing in wings]
            cut(garden, "top", garden.height * 0.2, gap=0)
            places = [garden, *floors[0], *floors[1]]
        self.floor_depth = round(places[1].height * 0.5)
        self._walls = places[1].unionall(places[2:])
        self._roof.update(self._walls.left, self._roof.top, self._walls.width, self._roof.height)
        self.rooms = {look: inset(at, px(BEAM / 2)) for look, at in zip(ORDER, places, strict=True)}
        self._pictures: dict[str, pygame.Surface] = {}

    def bake(self, lit: Collection[str]) -> Iterator[None]:
        """The rooms that are not `lit` are dark."""
        for look, area in self.rooms.items():
            self._pictures[look] = yield from _room(look, area.size, self.floor_depth, look in lit)

    def draw(self, screen: pygame.Surface) -> None:
        roof, eave = self._roof, px(6)
        chimney = pygame.Rect(roof.right - roof.width // 4, roof.top, px(22), roof.height)
        draw_panel(screen, chimney, TILES, px(2))
        draw_panel(screen, chimney.inflate(px(6), 0).move_to(height=px(6)), TIMBER, px(2))
        for row in range(4):
            top, bottom = (roof.top + roof.height * (0.2 + 0.2 * at) for at in (row, row + 1))
            narrow, wide = ((1 - at / 4) * roof.height * 1.3 - eave for at in (row, row + 1))
            band = [
                (roof.left + narrow, top),
                (roof.right - narrow, top),
                (roof.right - wide, bottom),
                (roof.left + wide, bottom),
            ]
            pygame.draw.polygon(screen, tint(TILES, 0.1 * (row % 2)), band)
            pygame.draw.aalines(screen, shade(TILES, 0.4), True, band)
        draw_panel(screen, inset(self.rooms[ORDER[0]], -px(BEAM)), DUSK, px(4))
        draw_panel(screen, inset(self._walls, -px(BEAM / 2)), TIMBER, px(3))
        for look, area in self.rooms.items():
            screen.fill(INK, inset(area, -px(1)))
            if look in self._pictures:
                screen.blit(self._pictures[look], area)


class HousePicture(Still):
    """For the start card."""

    def __init__(self, size: Size) -> None:
        super().__init__(self._draw)
        self._house = House(inset(pygame.Rect((0, 0), size), px(10)))

    def prepare(self) -> Iterator[None]:
        return self._house.bake(ORDER)

    def _draw(self, screen: pygame.Surface) -> None:
        draw_gradient(screen, screen.get_rect(), INK, DUSK)
        self._house.draw(screen)


@cached_work
def _room(look: str, size: Size, floor: int, lit: bool) -> Generator[None, None, pygame.Surface]:
    """The middle of its back wall, over a strip of its floor."""
    zoom = max(min(1.1 * floor / WALL, size[0] / LEAST_WALL), size[0] / WIDTH, floor / HEIGHT)
    stage = Stage(Layout(size, zoom, ((size[0] - WIDTH * zoom) / 2, size[1] - floor)))
    yield from LOOKS[look].floor(stage)
    yield from LOOKS[look].wall(stage)
    if not lit:
        stage.picture.fill(UNLIT, special_flags=pygame.BLEND_RGB_MULT)
    return stage.picture
