"""The classics' plain look, with a line of text beside the field."""

import pygame

from games.pong.classic.rules import LEFT, RIGHT, SCORED, Event, State, Tuning
from games.pong.view.projection import UPRIGHT, Projection
from games.shell.draw.cache import cached
from games.shell.draw.palette import INK, MIST, WHITE
from games.shell.draw.pen import clear_surface
from games.shell.draw.sprites import Patch, Repainter, Sprites
from games.shell.draw.text import SMALLEST, text, write
from games.shell.draw.viewport import TARGET, Viewport, px
from games.shell.match import View
from games.shell.steps import lerp

TEAL, BLACK, RED = (0x7B, 0xAC, 0xA4), (0, 0, 0), (0xFF, 0, 0)
CAPTION_SHARE = 0.08
"""Of a sideways screen's height."""
THUMB_PAD = 76
"""Units at each end of an upright field."""
NET_WIDTH = 5
SCORE_X, SCORE_Y, SCORE_SIZE = 60, 40, 44
"""In field units: from the net, and from the top."""


def standing(state: State) -> str:
    if state.winner is not None:
        return f"{('Left', 'Right')[state.winner]} wins"
    return scoreline(state) if state.tuning is SCORED else "The first miss ends the game"


def scoreline(state: State) -> str:
    return f"Left {state.scores[LEFT]}, Right {state.scores[RIGHT]}"


class ClassicView(View[State, Event]):
    def __init__(self, tuning: Tuning, *, card: bool = False) -> None:
        super().__init__()
        self.projection = Projection()
        self._tuning = tuning
        self._card = card

    def lay_out(self, viewport: Viewport) -> None:
        projection, tuning, safe = self.projection, self._tuning, viewport.safe
        projection.turn = UPRIGHT if viewport.upright and not self._card else 0
        if projection.turn:
            room = safe.inflate(0, -2 * px(THUMB_PAD))
            projection.zoom = min(room.width / tuning.height, room.height / tuning.width)
            self._caption = pygame.Rect(safe.topleft, (safe.width, px(TARGET)))
        else:
            room = safe
            if not self._card:
                line = max(px(SMALLEST + 8), round(CAPTION_SHARE * safe.height))
                room = safe.inflate(-2 * px(TARGET), -line - line // 4).move_to(
                    top=safe.top + line // 4
                )
                self._caption = pygame.Rect(room.bottomleft, (room.width, line))
            projection.zoom = min(room.width / tuning.width, room.height / tuning.height)
        projection.origin = room.center
        self.field = projection.area(0, 0, tuning.width, tuning.height)

    def draw(self, screen: pygame.Surface, before: State, now: State, blend: float) -> None:
        screen.fill(INK)
        if not self._card:
            self._draw_words(screen, now)
        ground = Patch(BLACK if now.tuning is SCORED else TEAL, screen.size)
        self._repainter = Repainter(ground, self.field)
        self._repainter.draw(screen, self._compose(before, now, blend))

    def look(self, now: State) -> object:
        return standing(now)

    def repaint(
        self, screen: pygame.Surface, before: State, now: State, blend: float
    ) -> list[pygame.Rect]:
        return self._repainter.repaint(screen, self._compose(before, now, blend))

    def box(self, x: float, y: float, width: float, height: float) -> pygame.Rect:
        """The rules measure from the field's corner."""
        x, y = x + (width - self._tuning.width) / 2, y + (height - self._tuning.height) / 2
        return self.projection.area(x, y, width, height)

    def _compose(self, before: State, now: State, blend: float) -> Sprites:
        sprites, projection, tuning = Sprites(), self.projection, now.tuning
        if tuning is SCORED:
            sprites.fill(WHITE, projection.area(0, 0, NET_WIDTH, tuning.height))
            for score, across in zip(now.scores, (-SCORE_X, SCORE_X), strict=True):
                digits = text(str(score), round(SCORE_SIZE * projection.zoom), WHITE)
                sprites.put(digits, projection.spot(across, SCORE_Y - tuning.height / 2))
        for left, was, top in zip(tuning.paddle_xs, before.paddles, now.paddles, strict=True):
            y = lerp(was, top, blend)
            sprites.fill(WHITE, self.box(left, y, tuning.paddle_width, tuning.paddle_height))
        before = before if before.scores == now.scores else now
        x, y = lerp(before.x, now.x, blend), lerp(before.y, now.y, blend)
        ball = self.box(x, y, tuning.ball_size, tuning.ball_size)
        if tuning.ball_is_round:
            sprites.put(_round_ball(ball.width), ball.center)
        else:
            sprites.fill(RED, ball)
        return sprites

    def _draw_words(self, screen: pygame.Surface, state: State) -> None:
        size = max(
            px(SMALLEST), round(self._caption.height * (0.4 if self.projection.turn else 0.55))
        )
        write(screen, standing(state), self._caption.center, size)
        if self.projection.turn:
            write(screen, "Left", (self.field.centerx, self.field.bottom + size), size, MIST)
            write(screen, "Right", (self.field.centerx, self.field.top - size), size, MIST)


@cached
def _round_ball(width: int) -> pygame.Surface:
    picture = clear_surface((width + 4, width + 4), WHITE)
    pygame.draw.aacircle(picture, WHITE, picture.get_rect().center, width / 2)
    return picture
