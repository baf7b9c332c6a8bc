"""The strip above the court: faces, names and scores, and what the rivals have to say."""

from collections.abc import Iterator, Sequence

import pygame

from games.pong.rules import step as rules
from games.pong.rules.events import Event, Hit, Scored, Smashed, Whiffed
from games.pong.rules.state import LEFT, OUTWARD, State
from games.pong.view.art import sprites as art
from games.pong.view.art.faces import Mood, draw_face, portrait
from games.pong.view.cast import Contestant
from games.pong.view.stage import Stage
from games.shell.draw.art import draw_panel, place
from games.shell.draw.ease import Spring, overshoot
from games.shell.draw.effects import scaled
from games.shell.draw.icons import icon
from games.shell.draw.palette import CREAM, INK, MIST, SUN
from games.shell.draw.text import text, write
from games.shell.steps import STEP_RATE, clamp

ROW_Y = -354
"""The middle of the strip, from the middle of the court."""
SCORE_X, FACE_X, NAME_X = 62, 178, 244
NAME_WIDTH = 300
FACE_SIZE, SPEECH_SIZE = 96, 24
MOOD_STEPS = round(1.5 * STEP_RATE)
SPEECH_STEPS = round(1.7 * STEP_RATE)
BLINK_STEPS, BLINK_GAPS = 7, (197, 251)
FIERCE_HEAT = 0.7
LONG_RALLY = 4
"""From which hits are counted on screen."""


class Scoreboard:
    def __init__(self, stage: Stage, cast: Sequence[Contestant], *, detailed: bool) -> None:
        """Without `detailed` it shows faces and scores alone, to suit a card."""
        self.record = 0
        """The solo rally to beat."""
        self._stage = stage
        self._cast = cast
        self.detailed = detailed
        self._face_size = round(FACE_SIZE * stage.zoom)
        self._steps = 0
        self._moods = [(Mood.CALM, 0) for _ in cast]
        """Each with the step at which it passes."""
        self._hops = [Spring(stiffness=260, damping=9) for _ in cast]
        self._pops = [Spring(), Spring()]
        self._speech = (cast[-1].rival.greeting, 0) if cast[-1].rival else ("", 0)

    def prepare(self) -> Iterator[None]:
        for contestant in self._cast:
            for mood in Mood:
                portrait(contestant.face, mood, self._face_size)
                yield
            if self.detailed and (rival := contestant.rival):
                for words in (rival.greeting, *rival.gloats, *rival.groans):
                    art.bubble(words, SPEECH_SIZE, 0)
                    yield

    def follow(self, state: State, events: Sequence[Event]) -> None:
        self._steps += 1
        for spring in (*self._hops, *self._pops):
            spring.step()
        for event in events:
            if isinstance(event, Scored):
                self._react_to_point(state, event.side)
            elif isinstance(event, Whiffed):
                self._moods[event.side] = Mood.SAD, self._steps + state.tuning.winded_steps
            elif isinstance(event, Hit):
                self._hops[event.side].kick(0.35)
                if state.tuning.solo:
                    self._pops[LEFT].kick(0.3)
            elif isinstance(event, Smashed):
                self._moods[event.side] = Mood.FIERCE, self._steps + MOOD_STEPS // 2

    def draw(self, screen: pygame.Surface, state: State) -> None:
        tense = rules.heat(state) > FIERCE_HEAT or rules.at_match_point(state) is not None
        for side in range(len(self._cast)):
            self._draw_face(screen, state, side, tense=tense)
        if state.tuning.solo:
            self._draw_count(screen, state.rally, 0, LEFT)
        else:
            draw_panel(screen, self._stage.area(0, ROW_Y, 14, 7), MIST)
            for side, outward in enumerate(OUTWARD):
                self._draw_count(screen, state.scores[side], outward * SCORE_X, side)
        if self.detailed:
            self._draw_details(screen, state)

    def _react_to_point(self, state: State, scorer: int) -> None:
        self._pops[scorer].kick(0.6)
        for side, contestant in enumerate(self._cast):
            self._moods[side] = Mood.GLAD if side == scorer else Mood.SAD, self._steps + MOOD_STEPS
            self._hops[side].kick(1 if side == scorer else -0.5)
            if (rival := contestant.rival) and state.wait:
                lines = rival.gloats if side == scorer else rival.groans
                self._speech = lines[(state.scores[scorer] - 1) % len(lines)], self._steps

    def _draw_face(self, screen: pygame.Surface, state: State, side: int, *, tense: bool) -> None:
        mood, until = self._moods[side]
        if self._steps >= until:
            blinking = self._steps % BLINK_GAPS[side] > BLINK_GAPS[side] - BLINK_STEPS
            mood = Mood.FIERCE if tense else Mood.BLINKING if blinking else Mood.CALM
        x, gaze = OUTWARD[side] * FACE_X, (0.0, 0.0)
        if state.balls:
            ball = state.balls[0]
            gaze = clamp((ball.x - x) / 320, -0.9, 0.9), clamp((ball.y - ROW_Y) / 800, 0, 0.7)
        at = self._stage.spot(x, ROW_Y + 2 - 9 * self._hops[side].value)
        draw_face(screen, self._cast[side].face, at, self._face_size, mood, gaze)

    def _draw_count(self, screen: pygame.Surface, count: int, x: float, side: int) -> None:
        digits, swell = text(str(count), round(72 * self._stage.zoom)), 1 + self._pops[side].value
        place(screen, scaled(digits, swell, swell), self._stage.spot(x, ROW_Y))

    def _draw_details(self, screen: pygame.Surface, state: State) -> None:
        spot = self._stage.spot
        for side, (name, face, _) in enumerate(self._cast):
            at, anchor = spot(OUTWARD[side] * NAME_X, ROW_Y), ("midright", "midleft")[side]
            write(screen, name, at, 34, face.colour, anchor=anchor, width=NAME_WIDTH)
        if state.tuning.solo:
            colour = SUN if state.rally > self.record else MIST
            best = f"Best {max(self.record, state.rally)}"
            place(screen, icon("star", 64, colour), spot(FACE_X, ROW_Y))
            write(screen, best, spot(NAME_X, ROW_Y), 34, colour, anchor="midleft")
        elif state.rally >= LONG_RALLY:
            label = self._stage.area(0, -state.tuning.wall_y - 5, 128, 32)
            draw_panel(screen, label, INK)
            write(screen, f"Rally {state.rally}", label.center, 22, CREAM)
        words, since = self._speech
        if words and (age := self._steps - since) < SPEECH_STEPS:
            bubble = art.bubble(words, SPEECH_SIZE, 0)
            size = overshoot(min(age, SPEECH_STEPS - age) / 8)
            bubble = scaled(bubble, size, size)
            screen.blit(bubble, spot(FACE_X - 29 * size, ROW_Y + 48))
