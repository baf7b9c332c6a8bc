"""The full-screen view: the room, with the score or a banner above it and nothing over it."""

import math
from collections.abc import Sequence

import pygame

from games.chase.rules.events import Deed, Did, Entered, Event
from games.chase.rules.state import Animal, Contest, Phase, State
from games.chase.rules.tuning import CAT
from games.chase.view.art.coats import Outfit
from games.chase.view.art.heads import Mood
from games.chase.view.art.props import DIAL_STEPS, dial, prop
from games.chase.view.field import CURTAIN_TIME, RoomView
from games.chase.view.ghost import GhostRunner
from games.chase.view.layout import BAR, fitted
from games.chase.view.panels import (
    Banner,
    Plate,
    Tally,
    banner_picture,
    plate_picture,
    tally_picture,
)
from games.shell.draw.art import pill
from games.shell.draw.ease import Spring, ease_out
from games.shell.draw.palette import CORAL, CREAM, INK, MINT, MIST, SKY, SUN, Colour
from games.shell.draw.pen import Point
from games.shell.draw.sprites import Blit, centred
from games.shell.draw.text import LINE_HEIGHT, SMALLEST, text, wrap
from games.shell.draw.viewport import Viewport, px
from games.shell.play import pause_area
from games.shell.steps import STEP, STEP_RATE
from games.shell.ui.layout import cut, narrowed

SEAT_COLOURS = (SUN, SKY)
WIDEST_BAR, WIDEST_PLATE, WIDEST_TALLY, WIDEST_BANNER = 740, 170, 196, 640
"""Units."""


class MatchView(RoomView):
    hurry = 10
    """Seconds on the clock from which it turns red and throbs."""

    def __init__(self, state: State, outfit: Outfit, *, thumbs: bool = False) -> None:
        super().__init__(state, outfit)
        self.names = "", ""
        self.banner: Banner | None = None
        """Shown in place of the score."""
        self.ghost: GhostRunner | None = None
        self.to_beat: tuple[str, str] | None = None
        """A challenger's name and score, for the second plate."""
        self.pointers: list[Point] = []
        """Where on the screen a mouse is leading an animal."""
        self._thumbs = thumbs
        self._shown: tuple[Tally, pygame.Rect, pygame.Surface] | None = None
        self._plated: tuple[object, list[Blit]] = None, []
        """What the plates were made for, and their pictures."""
        self._jolts = {Deed.STOLE: Spring(), Deed.CAUGHT: Spring()}

    def lay_out(self, viewport: Viewport) -> None:
        self.arrange(fitted(viewport, thumbs=self._thumbs))
        safe, floor, pause = viewport.safe, self.layout.floor, pause_area(viewport)
        top = pygame.Rect(safe.left, safe.top, safe.width, floor.top - safe.top - px(2))
        top.width -= pause.width
        cut(top, "left", px(4) if safe.width < px(560) else pause.width, gap=0)
        cut(top, "top", px(2), gap=0)
        self._banner_area = narrowed(top, px(WIDEST_BANNER))
        bar = narrowed(cut(top, "top", px(BAR - 4)), px(WIDEST_BAR), px(BAR - 8))
        self._tally = narrowed(bar, min(px(WIDEST_TALLY), round(bar.width * 0.44)))
        width = min(px(WIDEST_PLATE), self._tally.left - bar.left - px(4))
        self._plates = cut(bar, "left", width), cut(bar, "right", width)
        below = pygame.Rect(safe.left, floor.bottom, safe.width, safe.bottom - floor.bottom)
        self._aside = below.inflate(-px(190), -px(8)) if self.layout.turned else None

    def follow(self, state: State, events: Sequence[Event]) -> None:
        super().follow(state, events)
        for jolt in self._jolts.values():
            jolt.step()
        for event in events:
            if isinstance(event, Did) and event.deed in self._jolts:
                self._jolts[event.deed].kick(0.6)
            elif event == Entered(Phase.PLAY) and state.terms.contest is not Contest.HEIST:
                self.effects.label((self.layout.extent[0] / 2, 190), "Go!", MINT, size=96)

    def look(self, now: State) -> object:
        between_rooms = now.phase is Phase.CHEER or (now.round and now.phase is Phase.READY)
        left = now.terms.tuning.cheer_time - now.phase_time
        time = left if now.phase is Phase.CHEER else now.phase_time
        curtain = between_rooms and time < CURTAIN_TIME + 2 * STEP
        return None if curtain or self.effects.shaking else (now.round, self.layout)

    def draw_score(self, now: State) -> None:
        for pointer in self.pointers:
            self.sprites.put(prop("toy ball", self.layout.zoom), pointer)
        if now.phase is Phase.READY:
            self._draw_tags(now)
        if self.banner:
            self._draw_banner(self.banner)
            return
        standing = now.round, now.ending, now.catches, now.stolen, now.clock > 0, *now.wins
        if (key := (standing, self.names, self.outfit, self._plates)) != self._plated[0]:
            pairs = zip(self.plates(now), self._plates, strict=True)
            self._plated = key, [centred(plate_picture(it, at.size), at.center) for it, at in pairs]
        self.sprites += self._plated[1]
        self._draw_tally(now)

    def plates(self, now: State) -> list[Plate]:
        needed = now.terms.tuning.rounds_to_win * (now.terms.contest is Contest.MATCH)
        plates = []
        for seat, colour in enumerate(SEAT_COLOURS):
            animal = now.animal_in(seat)
            mood = Mood.CALM if animal is now.thief else Mood.KEEN
            if now.ending is not None:
                mood = Mood.HAPPY if animal is now.round_winner else Mood.SAD
            stars = tuple(star < now.wins[seat] for star in range(needed))
            outfit = self.outfit_of(animal, now)
            plates.append(Plate(self.names[seat], colour, animal.kind, outfit, mood, stars))
        if self.to_beat:
            (name, score), kind = self.to_beat, plates[0].kind
            plates[1] = Plate(name, SKY, kind, Outfit("Ghost"), Mood.CALM, note=score)
        return plates

    def tags(self, now: State) -> list[tuple[Animal, str, Colour]]:
        return [(now.animal_in(seat), self.names[seat], SEAT_COLOURS[seat]) for seat in (0, 1)]

    def draw_under(self, now: State, places: Sequence[Point], blend: float) -> None:
        if self.ghost and now.phase is Phase.PLAY:
            self.ghost.draw(self.sprites, self.layout, now.played * STEP_RATE + blend - 2)

    def draw_marks(self, now: State, feet: Sequence[Point]) -> None:
        """Over an animal's head, how its bite is going. At its feet, the leap and any power-up."""
        if now.phase is not Phase.PLAY:
            return
        zoom = self.layout.zoom
        for animal, (x, y) in zip(now.animals, feet, strict=True):
            if animal.bite:
                done = math.ceil(DIAL_STEPS * animal.bite / animal.build.bite_time)
                self.sprites.put(dial(done, SUN, zoom), (x, y - 76 * zoom))
            if animal.kind == CAT and not animal.mind:
                charge = int(DIAL_STEPS * (1 - animal.recharge / now.terms.tuning.leap_recharge))
                gauge = (
                    dial(charge, MINT, 0.8 * zoom) if animal.recharge else prop("paw", 0.8 * zoom)
                )
                self.sprites.put(gauge, (x, y + 20 * zoom))
                x += 28 * zoom
            if animal.power and (animal.power_left > 1 or animal.power_left % 0.34 > 0.12):
                self.sprites.put(prop(animal.power.value, 0.5 * zoom), (x, y + 20 * zoom))

    def _draw_banner(self, banner: Banner) -> None:
        """Upright, the aside goes below the room, between the thumbs."""
        area, below = self._banner_area, self._aside
        if below:
            size = px(SMALLEST + (below.height > px(70)) * 2)
            lines = wrap(banner.aside, size, below.width)
            for at, line in enumerate(lines):
                y = below.centery + px(3) + (at - (len(lines) - 1) / 2) * size * LINE_HEIGHT
                self.sprites.put(text(line, size, CREAM, outline=INK), (below.centerx, y))
            crowded = len(banner.pictures) > 1
            banner = banner._replace(aside="", pictures=() if crowded else banner.pictures)
        picture = banner_picture(banner, (area.width, min(area.height, px(88))))
        self.sprites.put(picture, (area.centerx, area.top + picture.height / 2))

    def _draw_tally(self, now: State) -> None:
        hurry = 0 < now.clock < self.hurry and now.phase is Phase.PLAY
        throb = 0.3 * (1 - ease_out(-now.clock % 1 * 3)) * (hurry and not self.effects.calm)
        swells = self._jolts[Deed.CAUGHT].value, throb, self._jolts[Deed.STOLE].value
        tally = Tally(
            now.lives,
            0 if now.terms.contest is Contest.DAILY else now.lives + now.catches,
            text(
                str(math.ceil(now.clock)), px(23), CORAL if hurry else CREAM if now.clock else MIST
            ),
            "fish" if now.thief.kind == CAT else "bone",
            f"{now.stolen}/{now.goal}" if now.goal else str(now.stolen),
            tuple(round(1 + swell, 1) for swell in swells),
        )
        if self._shown is None or self._shown[:2] != (tally, self._tally):
            self._shown = tally, self._tally, tally_picture(tally, self._tally.size)
        self.sprites.put(self._shown[2], self._tally.center)

    def _draw_tags(self, now: State) -> None:
        """Each goes on whichever side of its animal it hides no treat."""
        side, floor = round(56 * self.layout.zoom), self.layout.floor
        taken = [
            pygame.Rect(0, 0, side, side).move_to(center=self.layout.spot(*at)) for at in now.treats
        ]
        for animal, name, colour in self.tags(now):
            tag = pill(name, px(14), INK, colour, width=px(120))
            x, y = self.layout.spot(animal.x, animal.y)
            reach, lift = tag.width / 2 + side * 0.8, tag.height / 2
            spots = (
                (x, y - 1.4 * side - lift),
                (x, y + 0.45 * side + lift),
                (x + reach, y),
                (x - reach, y),
            )
            areas = [tag.get_rect(center=spot).clamp(floor.inflate(side, side)) for spot in spots]
            area = min(areas, key=lambda it: (it.collidelist(taken) >= 0, not floor.contains(it)))
            self.sprites.put(tag, area.center)
            taken.append(area)
