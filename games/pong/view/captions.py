"""Words on the court: the umpire's calls, and a line that teaches."""

from collections.abc import Sequence

from games.pong.rules.events import Cued, Event, MatchPoint
from games.pong.rules.state import LEFT, RIGHT, State
from games.pong.view.cast import Contestant
from games.pong.view.stage import Stage
from games.shell.draw.ease import overshoot
from games.shell.draw.effects import scaled
from games.shell.draw.palette import CREAM, INK, SUN, Colour
from games.shell.draw.sprites import Sprites
from games.shell.draw.text import LINE_HEIGHT, text, wrap
from games.shell.draw.viewport import px

CALL_STEPS = 80


class Captions:
    def __init__(self) -> None:
        self.lesson = ""
        self._call = "", CREAM
        self._age = CALL_STEPS

    def call(self, words: str, colour: Colour = SUN) -> None:
        self._call, self._age = (words, colour), 0

    def follow(self, state: State, events: Sequence[Event], cast: Sequence[Contestant]) -> None:
        self._age += 1
        for event in events:
            if isinstance(event, MatchPoint):
                self.call(f"Match point, {cast[event.side].name}")
            elif isinstance(event, Cued) and self._age >= CALL_STEPS and (words := _call(state)):
                self.call(words, CREAM)

    def draw(self, sprites: Sprites, stage: Stage, blend: float) -> None:
        field, width = stage.field, stage.field.width - px(24)
        if (age := self._age + blend) < CALL_STEPS:
            words, colour = self._call
            line = text(words, round(60 * stage.zoom), colour, outline=INK, width=width)
            size = overshoot(min(age, CALL_STEPS - age) / 9)
            sprites.put(scaled(line, size, size), (field.centerx, field.top + 0.27 * field.height))
        size = max(px(16), round(26 * stage.zoom))
        y = field.top + field.height * (0.68 if stage.turn else 0.8)
        for words in wrap(self.lesson, size, width):
            sprites.put(text(words, size, outline=INK), (field.centerx, y))
            y += size * LINE_HEIGHT


def _call(state: State) -> str:
    """What an umpire would say before this serve."""
    tuning, score = state.tuning, state.scores[LEFT]
    if tuning.solo:
        return "Keep it up!"
    if score != state.scores[RIGHT] or tuning.seconds:
        return ""
    if not score:
        return f"First to {tuning.winning_score}"
    return f"Win by {tuning.winning_lead}" if score >= tuning.winning_score - 1 else ""
