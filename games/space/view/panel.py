"""How a screen with a board is shared out: the field, and a panel beside it or above and below."""

from collections.abc import Callable, Sequence

import pygame

from games.shell.app import App
from games.shell.commands import Command
from games.shell.draw.art import draw_panel, place
from games.shell.draw.cache import cached
from games.shell.draw.palette import DUSK, INK, MINT, MIST, NIGHT, Colour, mix
from games.shell.draw.pen import clear_surface
from games.shell.draw.sprites import Blit, centred
from games.shell.draw.text import text, write
from games.shell.draw.viewport import Viewport, px
from games.shell.ui.pictures import key_name
from games.shell.ui.widgets import Button
from games.space.view.art import marks

PAD, GAP = 8, 6
TITLE, PAUSE_ROOM = 50, 48
"""Units: the height of the row of titles, and the width that it leaves for the pause button."""
SUBTITLE = 16
"""What that row grows by at the side, where the title goes under the pause button."""


class Frame:
    """`head` and `foot` are the panel's free parts. At the side there is one: they are the same."""

    def __init__(self, viewport: Viewport, *, side: int, head: int, foot: int) -> None:
        """In units: the panel's width at the side, and upright the heights of its free parts."""
        self.upright = viewport.upright
        whole, safe, pad = viewport.area, viewport.safe, px(PAD)
        if self.upright:
            inner = safe.inflate(-2 * pad, 0)
            self._titles = inner.move_to(height=px(TITLE))
            self.head = inner.move_to(top=self._titles.bottom, height=px(head))
            self.foot = inner.move_to(height=px(foot)).move_to(bottom=safe.bottom - pad)
            top, bottom = self.head.bottom + (pad if head else 0), self.foot.top - pad
            self.field = pygame.Rect(0, top, whole.width, bottom - top)
            self.parts = [whole.move_to(height=top), whole.clip(whole.move(0, bottom))]
            """All of the screen but the field."""
        else:
            inner = pygame.Rect(safe.right - px(side) - pad, safe.top, px(side), safe.height - pad)
            self._titles = inner.move_to(height=px(TITLE + SUBTITLE))
            self.head = self.foot = inner.clip(inner.move(0, self._titles.height))
            self.field = whole.move_to(width=inner.left - pad - px(2))
            self.parts = [whole.clip(whole.move(self.field.width, 0))]
        room = self.field.clip(safe).inflate(-2 * pad, -pad)
        lines = px(36 if room.width < px(600) else 22)
        self._caption = room.move_to(height=lines).move_to(bottom=room.bottom + px(1))
        self.room = pygame.Rect(room.x, room.y + pad // 2, room.width, room.height - lines - pad)
        """For the board."""

    def bake(self, backdrop: pygame.Surface) -> None:
        for part in self.parts:
            backdrop.fill(NIGHT, part)
            backdrop.fill(DUSK, part.clip(self.field.inflate(2 * px(1.5), 2 * px(1.5))))

    def write_titles(self, screen: pygame.Surface, heading: str, title: str) -> None:
        titles = self._titles
        left, beside = titles.x + px(2), titles.width - px(PAUSE_ROOM)
        middle, width = (14, beside) if self.upright else (24, titles.width - px(2))
        write(
            screen,
            heading,
            (left, titles.y + px(middle)),
            px(13),
            MINT,
            anchor="midleft",
            width=beside,
        )
        write(screen, title, (left, titles.bottom - px(16)), px(19), anchor="midleft", width=width)

    def caption(self, sentence: str, colour: Colour, board: pygame.Rect) -> Blit:
        """Under the board."""
        place_ = self._caption.move_to(top=min(self._caption.top, board.bottom + px(10)))
        return centred(marks.caption(sentence, colour, place_.size), place_.center)


def share_out(area: pygame.Rect, weights: Sequence[float], *, across: bool) -> list[pygame.Rect]:
    """Rows or columns that fill an area, in these proportions."""
    gap, start, parts = px(GAP), 0.0, []
    unit = ((area.width if across else area.height) - gap * (len(weights) - 1)) / sum(weights)
    for weight in weights:
        near, length = round(start), round(start + weight * unit) - round(start)
        parts.append(
            pygame.Rect(area.x + near, area.y, length, area.height)
            if across
            else pygame.Rect(area.x, area.y + near, area.width, length)
        )
        start += weight * unit + gap
    return parts


def table(area: pygame.Rect, columns: int, rows: int, gap: int) -> list[pygame.Rect]:
    """Equal cells that fill an area, row by row."""
    across, down = (area.width + gap) / columns, (area.height + gap) / rows
    return [
        pygame.Rect(area.x + column * across, area.y + row * down, across - gap, down - gap)
        for row in range(rows)
        for column in range(columns)
    ]


class PictureButton(Button):
    """A picture with its label, if it is to be shown, and the key that does the same."""

    def __init__(
        self,
        app: App,
        area: pygame.Rect,
        label: str,
        action: Callable[[], object],
        picture: pygame.Surface,
        command: Command | None = None,
    ) -> None:
        super().__init__(area, label, action)
        self._app, self._command, self._picture = app, command, picture

    def draw_face(self, screen: pygame.Surface, face: pygame.Rect, ink: Colour) -> None:
        if self._command is None:
            place(screen, self._picture, face.center)
            return
        words = text(self.label, px(13), ink)
        spare = face.height - self._picture.height - px(13)
        place(screen, self._picture, (face.centerx, face.y + spare / 2 + self._picture.height / 2))
        place(screen, words, (face.centerx, face.bottom - spare / 3 - px(8)))
        device = self._app.controls.device
        if device != "touch":
            key = key_name(self._app, self._command) if device == "keys" else self._command.button
            cap = _cap(key.upper() if len(key) <= 2 else key[:3], self.colour)
            screen.blit(cap, cap.get_rect(topright=(face.right - px(4), face.y + px(4))))


@cached
def _cap(name: str, on: Colour) -> pygame.Surface:
    letters = text(name, px(12), MIST)
    cap = clear_surface((max(px(16), letters.width + px(6)), px(16)))
    draw_panel(cap, cap.get_rect(), mix(on, INK, 0.8), px(5))
    place(cap, letters, cap.get_rect().center)
    return cap
