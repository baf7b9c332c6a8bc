"""The full-screen view: the room, with the score above it and a banner between rounds."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame

from games.chase import words
from games.chase.rules.events import Deed, Did, Entered, Event
from games.chase.rules.room import Room
from games.chase.rules.state import Mode, Phase, State
from games.chase.rules.tuning import CAT
from games.chase.view.art.heads import Mood, head
from games.chase.view.art.props import DIAL_STEPS, dial, prop
from games.chase.view.field import RoomView
from games.shell.draw.art import WIDTH, draw_panel, place
from games.shell.draw.ease import Spring, ease_out
from games.shell.draw.effects import scaled
from games.shell.draw.palette import (
    CORAL,
    CREAM,
    DUSK,
    INK,
    MINT,
    MIST,
    SKY,
    SUN,
    TANGERINE,
    Colour,
)
from games.shell.draw.pen import Point, clear_surface
from games.shell.draw.text import text, write
from games.shell.steps import STEP, clamp

PLATE_SIZE = 250, 56
PLATES = (74, 8), (956, 8)
TALLY = pygame.Rect(496, 8, 288, 56)
BANNER_CENTRE = WIDTH / 2, 290
BANNER_WIDTH = 720
HURRY = 10
"""Seconds on the clock from which it turns red and throbs."""
SEAT_COLOURS = (SUN, SKY)


class MatchView(RoomView):
    def __init__(self, room: Room, names: tuple[str, str]) -> None:
        super().__init__(room)
        self._names = names
        self._jolts = {Deed.STOLE: Spring(), Deed.CAUGHT: Spring()}

    def follow(self, state: State, events: Sequence[Event]) -> None:
        super().follow(state, events)
        for jolt in self._jolts.values():
            jolt.step()
        for event in events:
            if isinstance(event, Did) and event.deed in self._jolts:
                self._jolts[event.deed].kick(0.6)
            elif event == Entered(Phase.PLAY):
                self.effects.label((WIDTH / 2 - 24, 190), "Go!", MINT, size=96)

    def draw(self, screen: pygame.Surface, before: State, now: State, blend: float) -> None:
        super().draw(screen, before, now, blend)
        needed = 0 if now.setup.mode is Mode.SURVIVAL else now.setup.tuning.rounds_to_win
        for seat, corner in enumerate(PLATES):
            animal = now.animal_in(seat)
            mood = Mood.CALM if animal is now.thief else Mood.KEEN
            if now.ending is not None:
                mood = Mood.HAPPY if animal is now.round_winner else Mood.SAD
            plate = _plate(self._names[seat], seat, animal.kind, mood, now.wins[seat], needed)
            screen.blit(plate, corner)
        self._draw_tally(screen, now)
        time = now.phase_time + blend * STEP
        if now.phase is Phase.READY:
            self._draw_briefing(screen, now, time)
        elif now.phase is Phase.CHEER:
            banner = _banner(words.outcome(now), words.round_winner(now, self._names), "Swap!")
            left = now.setup.tuning.cheer_time - time
            _pop(screen, banner, _away_from(now), min(time - 0.45, left - 0.1))

    def draw_marks(self, screen: pygame.Surface, now: State, feet: Sequence[Point]) -> None:
        """Over an animal's head, how its bite is going. At its feet, the leap and any power-up."""
        if now.phase is not Phase.PLAY:
            return
        for animal, (x, y) in zip(now.animals, feet, strict=True):
            if animal.bite:
                done = math.ceil(DIAL_STEPS * animal.bite / animal.build.bite_time)
                place(screen, dial(done, SUN, 1.0), (x, y - 76))
            if animal.kind == CAT:
                charge = int(DIAL_STEPS * (1 - animal.recharge / now.setup.tuning.leap_recharge))
                gauge = dial(charge, MINT, 0.8) if animal.recharge else prop("paw", 0.8)
                place(screen, gauge, (x, y + 20))
                x += 28
            if animal.power and (animal.power_left > 1 or animal.power_left % 0.34 > 0.12):
                place(screen, prop(animal.power.value, 0.5), (x, y + 20))

    def _draw_tally(self, screen: pygame.Surface, now: State) -> None:
        screen.blit(_tally_panel(), TALLY)
        y = TALLY.centery
        for life in range(now.setup.tuning.lives):
            heart = prop("heart" if life < now.lives else "lost heart", 0.5)
            swell = 1 + self._jolts[Deed.CAUGHT].value * (life == now.lives)
            place(screen, scaled(heart, swell, swell), (TALLY.x + 27 + 29 * life, y))
        hurry = now.clock < HURRY and now.phase is Phase.PLAY
        clock = text(str(math.ceil(now.clock)), 36, CORAL if hurry else CREAM)
        throb = 1 + 0.3 * (1 - ease_out(-now.clock % 1 * 3)) * (hurry and not self.effects.calm)
        place(screen, scaled(clock, throb, throb), (TALLY.centerx - 4, y))
        treat = prop("fish" if now.thief.kind == CAT else "bone", 0.72, -20)
        swell = 1 + self._jolts[Deed.STOLE].value
        place(screen, scaled(treat, swell, swell), (TALLY.right - 90, y))
        count = f"{now.stolen}/{now.goal}" if now.goal else str(now.stolen)
        write(screen, count, (TALLY.right - 39, y), 26, SUN, width=62)

    def _draw_briefing(self, screen: pygame.Surface, now: State, time: float) -> None:
        left = now.setup.tuning.ready_time - time
        banner = _banner(words.round_title(now), words.task(now, self._names), now.room.hint)
        _pop(screen, banner, BANNER_CENTRE, min(time, left))
        for seat, name in enumerate(self._names):
            animal = now.animal_in(seat)
            x, y = self.spot(animal.x, animal.y - 100 + 4 * math.sin(time * 6))
            tag = _name_tag(name, SEAT_COLOURS[seat])
            place(screen, tag, (clamp(x, tag.width / 2, WIDTH - tag.width / 2), y))


def _away_from(now: State) -> Point:
    """A place for the banner that leaves the winner's dance in view."""
    return WIDTH / 2, 250 if now.round_winner.y > 290 else 590


def _pop(screen: pygame.Surface, banner: pygame.Surface, at: Point, age: float) -> None:
    """Unrolls from its middle, which costs far less than scaling it."""
    shown = banner.get_rect().inflate(0, -banner.height * (1 - ease_out(age / 0.2)))
    if shown.height > 0:
        place(screen, banner.subsurface(shown), at)


def _panel(size: tuple[int, int], edge: Colour) -> pygame.Surface:
    panel = clear_surface(size)
    radius = min(size[1] // 2, 28)
    draw_panel(panel, panel.get_rect(), edge, radius)
    draw_panel(panel, panel.get_rect().inflate(-6, -6), INK, radius - 3)
    return panel


@lru_cache(maxsize=1)
def _tally_panel() -> pygame.Surface:
    return _panel(TALLY.size, DUSK)


@lru_cache(maxsize=4)
def _plate(name: str, seat: int, kind: int, mood: Mood, wins: int, needed: int) -> pygame.Surface:
    plate = _panel(PLATE_SIZE, SEAT_COLOURS[seat])
    middle = plate.height / 2
    place(plate, head(kind, mood, 3, 0.8 if kind == CAT else 0.74).picture, (36, middle))
    stars = 22 * needed
    write(plate, name, (66, middle), 22, anchor="midleft", width=plate.width - 82 - stars)
    for star in range(needed):
        at = plate.width - stars + 22 * star - 2, middle
        place(plate, prop("star" if star < wins else "no star", 0.44), at)
    return plate


@lru_cache(maxsize=2)
def _banner(title: str, detail: str, aside: str) -> pygame.Surface:
    banner = _panel((BANNER_WIDTH, 166), TANGERINE)
    middle, width = BANNER_WIDTH / 2, BANNER_WIDTH - 48
    write(banner, title, (middle, 44), 46, TANGERINE, width=width)
    write(banner, detail, (middle, 96), 28, width=width)
    write(banner, aside, (middle, 134), 22, MIST, width=width)
    return banner


@lru_cache(maxsize=4)
def _name_tag(name: str, colour: Colour) -> pygame.Surface:
    label = text(name, 24, INK, width=180)
    tag = clear_surface((label.width + 28, 48), colour)
    draw_panel(tag, pygame.Rect(0, 0, tag.width, 38), colour, 19)
    middle = tag.width // 2
    pygame.draw.polygon(tag, colour, [(middle - 9, 38), (middle + 9, 38), (middle, 47)])
    place(tag, label, (middle, 19))
    return tag
