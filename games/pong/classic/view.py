"""The classics' plain look, scaled to fit above a line of text."""

import pygame

from games.pong.classic.rules import LEFT, RIGHT, SCORED, Event, State, Tuning
from games.shell.draw.art import HEIGHT, SCREEN_SIZE, Size
from games.shell.draw.palette import INK, WHITE
from games.shell.draw.text import write
from games.shell.match import View
from games.shell.steps import lerp

TEAL, BLACK, RED = (0x7B, 0xAC, 0xA4), (0, 0, 0), (0xFF, 0, 0)
FIELD_TOP, FIELD_HEIGHT = 16, 648
CAPTION_Y = 692
"""On the logical screen."""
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
    def __init__(self, tuning: Tuning, size: Size = SCREEN_SIZE) -> None:
        super().__init__()
        self._zoom = size[1] / HEIGHT
        self._scale = FIELD_HEIGHT * self._zoom / tuning.height
        self.field = pygame.Rect(
            0, 0, *(round(n * self._scale) for n in (tuning.width, tuning.height))
        )
        self.field.midtop = size[0] // 2, round(FIELD_TOP * self._zoom)

    def field_y(self, screen_y: float) -> float:
        return (screen_y - self.field.top) / self._scale

    def draw(self, screen: pygame.Surface, before: State, now: State, blend: float) -> None:
        screen.fill(INK)
        field, tuning = screen.subsurface(self.field), now.tuning
        field.fill(BLACK if tuning is SCORED else TEAL)
        if tuning is SCORED:
            self._draw_net(field, now)
        for left, was, top in zip(tuning.paddle_xs, before.paddles, now.paddles, strict=True):
            box = self._box(left, lerp(was, top, blend), tuning.paddle_width, tuning.paddle_height)
            pygame.draw.rect(field, WHITE, box)
        before = before if before.scores == now.scores else now
        x, y = lerp(before.x, now.x, blend), lerp(before.y, now.y, blend)
        ball = self._box(x, y, tuning.ball_size, tuning.ball_size)
        if tuning.ball_is_round:
            pygame.draw.aacircle(field, WHITE, ball.center, ball.width / 2)
        else:
            pygame.draw.rect(field, RED, ball)
        caption = self.field.centerx, CAPTION_Y * self._zoom
        write(screen, standing(now), caption, max(18, round(30 * self._zoom)))

    def _draw_net(self, field: pygame.Surface, state: State) -> None:
        middle, scale = state.tuning.width / 2, self._scale
        pygame.draw.rect(
            field, WHITE, self._box(middle - NET_WIDTH / 2, 0, NET_WIDTH, state.tuning.height)
        )
        for score, x in zip(state.scores, (middle - SCORE_X, middle + SCORE_X), strict=True):
            write(field, str(score), (x * scale, SCORE_Y * scale), round(SCORE_SIZE * scale), WHITE)

    def _box(self, x: float, y: float, width: float, height: float) -> pygame.Rect:
        return pygame.Rect([round(length * self._scale) for length in (x, y, width, height)])
