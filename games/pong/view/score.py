"""The strip above the court: faces, names and scores, and what the rivals have to say."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.pong.rules import step as rules
from games.pong.rules.events import Event, Hit, Judged, Scored, Smashed, Whiffed
from games.pong.rules.state import LEFT, OUTWARD, RIGHT, State
from games.pong.view.art import sprites as art
from games.pong.view.art.faces import Mood, draw_face, portrait
from games.pong.view.cast import Contestant
from games.pong.view.stage import BACK_COURT, Stage
from games.shell.draw.art import pill
from games.shell.draw.ease import Spring, overshoot
from games.shell.draw.effects import scaled
from games.shell.draw.icons import icon
from games.shell.draw.palette import CORAL, CREAM, MIST, SUN, Colour
from games.shell.draw.sprites import Sprites
from games.shell.draw.text import SMALLEST, text
from games.shell.draw.viewport import TARGET, px
from games.shell.steps import STEP_RATE, clamp

MOOD_STEPS = round(1.5 * STEP_RATE)
SPEECH_STEPS = round(1.7 * STEP_RATE)
BLINK_STEPS, BLINK_GAPS = 7, (197, 251)
FIERCE_HEAT = 0.7
LONG_RALLY = 4
"""From which hits are counted on screen."""
LAST_SECONDS = 10
PADDLE_ROOM = 16
"""Upright, speech starts this far in front of the far paddle's middle."""


class Goal(NamedTuple):
    """A score to beat."""

    words: str
    score: float


class Scoreboard:
    """Names stand beside the faces, or on an upright screen below them."""

    def __init__(self, cast: Sequence[Contestant]) -> None:
        self.cast = cast
        self.goal: Goal | None = None
        self._steps = 0
        self._moods = [(Mood.CALM, 0) for _ in cast]
        """Each with the step at which it passes."""
        self._hops = [Spring(stiffness=260, damping=9) for _ in cast]
        self._pops = [Spring(), Spring()]
        self._speech = cast[-1].rung.rival.greeting if cast[-1].rung else "", 0

    def lay_out(self, stage: Stage) -> None:
        self._stage, strip = stage, stage.strip
        self._unit = unit = px(52) / 98 if stage.turn else min(strip.height / 98, strip.width / 480)
        self._row = strip.top + px(29) if stage.turn else strip.centery
        self._face_size = round(96 * unit)
        self._small = max(px(SMALLEST + 1), round(24 * unit))

    def prepare(self) -> Iterator[None]:
        for contestant in self.cast:
            for mood in Mood:
                portrait(contestant.face, mood, self._face_size)
                yield

    def follow(self, state: State, events: Sequence[Event]) -> None:
        self._steps += 1
        for spring in (*self._hops, *self._pops):
            spring.step()
        for event in events:
            if isinstance(event, Scored):
                self._react_to_point(state, event.side)
            elif isinstance(event, Judged):
                self._react_to_point(state, LEFT if event.good else RIGHT)
            elif isinstance(event, Whiffed):
                self._moods[event.side] = Mood.SAD, self._steps + state.tuning.winded_steps
            elif isinstance(event, Hit):
                self._hops[event.side].kick(0.35)
                if event.side == LEFT and state.tuning.counted and not state.tuning.drill:
                    self._pops[LEFT].kick(0.3)
            elif isinstance(event, Smashed):
                self._moods[event.side] = Mood.FIERCE, self._steps + MOOD_STEPS // 2

    def draw(self, sprites: Sprites, state: State) -> None:
        tense = rules.heat(state) > FIERCE_HEAT or rules.at_match_point(state) is not None
        for side in range(len(self.cast)):
            self._draw_face(sprites, state, side, tense=tense)
        if state.tuning.counted:
            self._draw_count(sprites, rules.score(state), 0, LEFT)
        else:
            sprites.put(text("-", round(48 * self._unit), MIST), self._spot(0))
            for side, outward in enumerate(OUTWARD):
                self._draw_count(sprites, state.scores[side], outward * 62, side)
        if not self._stage.card:
            self._draw_names(sprites, state)
            self._draw_pill(sprites, state)
            self._draw_speech(sprites)

    def _spot(self, x: float, y: float = 0) -> tuple[float, float]:
        return self._stage.strip.centerx + x * self._unit, self._row + y * self._unit

    def _react_to_point(self, state: State, scorer: int) -> None:
        self._pops[scorer].kick(0.6)
        for side, contestant in enumerate(self.cast):
            self._moods[side] = Mood.GLAD if side == scorer else Mood.SAD, self._steps + MOOD_STEPS
            self._hops[side].kick(1 if side == scorer else -0.5)
            if (rung := contestant.rung) and state.wait:
                lines = rung.rival.gloats if side == scorer else rung.rival.groans
                self._speech = lines[(state.scores[scorer] - 1) % len(lines)], self._steps

    def _draw_face(self, sprites: Sprites, state: State, side: int, *, tense: bool) -> None:
        mood, until = self._moods[side]
        if self._steps >= until:
            blinking = self._steps % BLINK_GAPS[side] > BLINK_GAPS[side] - BLINK_STEPS
            mood = Mood.FIERCE if tense else Mood.BLINKING if blinking else Mood.CALM
        at, gaze = self._spot(OUTWARD[side] * 178, 2 - 9 * self._hops[side].value), (0.0, 0.0)
        if state.balls:
            (x, y), far = self._stage.spot(state.balls[0].x, state.balls[0].y), 320 * self._unit
            across, down = clamp((x - at[0]) / far, -1, 1), clamp((y - at[1]) / far / 2.5, 0, 0.7)
            gaze = round(3 * across) * 0.3, round(4 * down) / 4
        draw_face(sprites, self.cast[side].face, at, self._face_size, mood, gaze)

    def _draw_count(self, sprites: Sprites, count: int, x: float, side: int) -> None:
        digits, swell = text(str(count), round(72 * self._unit)), 1 + self._pops[side].value
        sprites.put(scaled(digits, swell, swell), self._spot(x))

    def _draw_names(self, sprites: Sprites, state: State) -> None:
        labels = [(name, face.colour) for name, face, _ in self.cast]
        if self.goal:
            colour = SUN if rules.score(state) > self.goal.score else MIST
            labels[RIGHT:] = [(self.goal.words, colour)]
            if len(self.cast) == 1:
                sprites.put(icon("star", round(64 * self._unit), colour), self._spot(178))
        for outward, (words, colour) in zip(OUTWARD, labels, strict=False):
            self._draw_name(sprites, outward, words, colour)

    def _draw_name(self, sprites: Sprites, outward: int, words: str, colour: Colour) -> None:
        strip = self._stage.strip
        if self._stage.turn:
            line = text(words, self._small, colour, width=px(140))
            x = max(178 * self._unit, px(36) + line.width / 2)
            sprites.put(line, (strip.centerx + outward * x, strip.bottom - px(10)))
        else:
            room = round(strip.width / 2 - 244 * self._unit) - px(TARGET + 8)
            line = text(words, round(34 * self._unit), colour, width=room)
            sprites.put(line, self._spot(outward * (244 + line.width / 2 / self._unit)))

    def _draw_pill(self, sprites: Sprites, state: State) -> None:
        strip, colour = self._stage.strip, CREAM
        if state.tuning.seconds:
            left = math.ceil(state.tuning.seconds - state.steps / STEP_RATE)
            words, colour = f"{left // 60}:{left % 60:02}", CORAL if left <= LAST_SECONDS else CREAM
        elif state.rally >= LONG_RALLY and not state.tuning.solo:
            words = f"Rally {state.rally}"
        else:
            return
        y = strip.bottom + (-px(10) if self._stage.turn else self._small / 3)
        sprites.put(pill(words, self._small, colour), (strip.centerx, y))

    def _draw_speech(self, sprites: Sprites) -> None:
        words, since = self._speech
        if words and (age := self._steps - since) < SPEECH_STEPS:
            tail, size = bool(self._stage.turn), overshoot(min(age, SPEECH_STEPS - age) / 8)
            bubble = scaled(art.bubble(words, self._small, tail), size, size)
            reach = bubble.width / 2 - 1.2 * self._small * size
            x, top = self._spot(178)[0] + (-reach if tail else reach), self._stage.strip.bottom
            top += round((BACK_COURT + PADDLE_ROOM) * self._stage.zoom) * tail
            sprites.put(bubble, (x, top + bubble.height / 2))
