"""The classics' plain look, with a line of text beside the field."""

import pygame

from games.pong.classic.rules import LEFT, RIGHT, SCORED, Event, State, Tuning
from games.pong.view.frame import UPRIGHT, Frame
from games.shell.draw.palette import INK, MIST, WHITE
from games.shell.draw.sprites import merged
from games.shell.draw.text import SMALLEST, write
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
        self.frame = Frame()
        self._tuning = tuning
        self._card = card

    def lay_out(self, viewport: Viewport) -> None:
        frame, tuning, safe = self.frame, self._tuning, viewport.safe
        frame.turn = UPRIGHT if viewport.upright and not self._card else 0
        if frame.turn:
            room = safe.inflate(0, -2 * px(THUMB_PAD))
            frame.zoom = min(room.width / tuning.height, room.height / tuning.width)
            self._caption = pygame.Rect(safe.topleft, (safe.width, px(TARGET)))
        else:
            room = safe
            if not self._card:
                line = max(px(SMALLEST + 8), round(CAPTION_SHARE * safe.height))
                room = safe.inflate(-2 * px(TARGET), -line - line // 4).move_to(
                    top=safe.top + line // 4
                )
                self._caption = pygame.Rect(room.bottomleft, (room.width, line))
            frame.zoom = min(room.width / tuning.width, room.height / tuning.height)
        frame.origin = room.center
        self.field = frame.area(0, 0, tuning.width, tuning.height)

    def draw(self, screen: pygame.Surface, before: State, now: State, blend: float) -> None:
        screen.fill(INK)
        if not self._card:
            self._draw_words(screen, now)
        self._pieces = self._pieces_at(before, now, blend)
        self._draw_field(screen, now, self.field)

    def look(self, now: State) -> object:
        return standing(now)

    def repaint(
        self, screen: pygame.Surface, before: State, now: State, blend: float
    ) -> list[pygame.Rect]:
        last, self._pieces = self._pieces, self._pieces_at(before, now, blend)
        moved = [
            box
            for pair in zip(last, self._pieces, strict=True)
            if pair[0] != pair[1]
            for box in pair
        ]
        areas = merged(box.inflate(4, 4).clip(self.field) for box in moved)
        for area in areas:
            self._draw_field(screen, now, area)
        return areas

    def box(self, x: float, y: float, width: float, height: float) -> pygame.Rect:
        """The rules measure from the field's corner."""
        x, y = x + (width - self._tuning.width) / 2, y + (height - self._tuning.height) / 2
        return self.frame.area(x, y, width, height)

    def _pieces_at(self, before: State, now: State, blend: float) -> list[pygame.Rect]:
        """The paddles, then the ball."""
        tuning = now.tuning
        paddles = [
            self.box(left, lerp(was, top, blend), tuning.paddle_width, tuning.paddle_height)
            for left, was, top in zip(tuning.paddle_xs, before.paddles, now.paddles, strict=True)
        ]
        before = before if before.scores == now.scores else now
        x, y = lerp(before.x, now.x, blend), lerp(before.y, now.y, blend)
        return [*paddles, self.box(x, y, tuning.ball_size, tuning.ball_size)]

    def _draw_field(self, screen: pygame.Surface, state: State, area: pygame.Rect) -> None:
        *paddles, ball = self._pieces
        screen.set_clip(area)
        screen.fill(BLACK if state.tuning is SCORED else TEAL)
        if state.tuning is SCORED:
            self._draw_net(screen, state)
        for paddle in paddles:
            pygame.draw.rect(screen, WHITE, paddle)
        if state.tuning.ball_is_round:
            pygame.draw.aacircle(screen, WHITE, ball.center, ball.width / 2)
        else:
            pygame.draw.rect(screen, RED, ball)
        screen.set_clip(None)

    def _draw_words(self, screen: pygame.Surface, state: State) -> None:
        size = max(px(SMALLEST), round(self._caption.height * (0.4 if self.frame.turn else 0.55)))
        write(screen, standing(state), self._caption.center, size)
        if self.frame.turn:
            write(screen, "Left", (self.field.centerx, self.field.bottom + size), size, MIST)
            write(screen, "Right", (self.field.centerx, self.field.top - size), size, MIST)

    def _draw_net(self, screen: pygame.Surface, state: State) -> None:
        frame, height = self.frame, state.tuning.height
        pygame.draw.rect(screen, WHITE, frame.area(0, 0, NET_WIDTH, height))
        for score, x in zip(state.scores, (-SCORE_X, SCORE_X), strict=True):
            at = frame.spot(x, SCORE_Y - height / 2)
            write(screen, str(score), at, round(SCORE_SIZE * frame.zoom), WHITE)
