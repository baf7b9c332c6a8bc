"""A heist on the screen: what the rivals see and hear, the props, and the way out."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from games.chase.rules.heist import Habit, Heist
from games.chase.rules.heist_step import can_leave
from games.chase.rules.minds import is_hidden
from games.chase.rules.room import BOX, VASE, Room, cell_at, centre_of
from games.chase.rules.state import Alert, Animal, Mind, State
from games.chase.rules.tuning import CAT
from games.chase.view.art.coats import Outfit
from games.chase.view.art.figures import portrait
from games.chase.view.art.heads import Mood
from games.chase.view.art.heist_props import thing
from games.chase.view.art.night import NightScenery
from games.chase.view.art.props import DIAL_STEPS, dial, dot
from games.chase.view.art.scenery import Scenery
from games.chase.view.layout import Layout
from games.chase.view.panels import Plate, panel
from games.chase.view.score import MatchView
from games.shell.draw.palette import CORAL, CREAM, INK, MINT, SKY, SUN, Colour, fade, mix
from games.shell.draw.pen import Point, clear_surface
from games.shell.draw.sprites import Blit
from games.shell.draw.text import SMALLEST, text
from games.shell.draw.viewport import px

RAYS = 20
RING_DOTS = 36
LOOKING = (Alert.ROUTINE, Alert.CURIOUS, Alert.RETURNING)


class Cone(NamedTuple):
    key: object
    beat: int
    blit: Blit


class HeistView(MatchView):
    hurry = 5

    def __init__(self, state: State, heist: Heist, outfit: Outfit, *, thumbs: bool) -> None:
        super().__init__(state, outfit, thumbs=thumbs)
        self.target: Point | None = None
        """A place in the room that a lesson points at."""
        self.prompt: pygame.Surface | None = None
        """The picture of a control that a lesson wants used now."""
        self._heist = heist
        self._boxes = heist.room.spots(BOX)
        self._vases = heist.room.spots(VASE)
        self._cones: dict[int, Cone] = {}

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        self._cones.clear()

    def new_scenery(self, room: Room) -> Scenery:
        return NightScenery(self._heist, self.layout)

    def plates(self, now: State) -> list[Plate]:
        """The player's stars go out as they are lost."""
        mine, other = super().plates(now)
        lost = now.ending is not None and now.round_winner.mind is not None
        flaws = now.stolen if self._heist.hunting else now.catches
        kept = 0 if lost else 1 + (not flaws) + (now.clock > 0)
        return [mine._replace(stars=tuple(star < kept for star in range(3))), other]

    def tags(self, now: State) -> list[tuple[Animal, str, Colour]]:
        rivals = [(it, it.mind.post.rival.name, SKY) for it in now.animals if it.mind]
        return [*([] if self.prompt else [(now.animal_in(0), "You", SUN)]), *rivals]

    def draw_under(self, now: State, places: Sequence[Point], blend: float) -> None:
        zoom, spot = self.layout.zoom, self.layout.spot
        if not self._heist.hunting:
            hatch = "open hatch" if can_leave(now) else "hatch"
            self.sprites.put(thing(hatch, zoom), spot(*self._heist.exit))
        for animal, at in zip(now.animals, places, strict=True):
            mind = animal.mind
            if mind is None or now.ending or mind.post.rival.habit is Habit.BURGLES:
                continue
            if mind.alert is Alert.ASLEEP and not self._heist.lesson:
                self._draw_earshot(now, mind, at)
            elif mind.alert in LOOKING:
                self._draw_cone(now.room, animal.who, mind, at)
        for at in self._boxes:
            self.sprites.put(thing("box", zoom), spot(*at))
        for at in self._vases:
            self._draw_vase(now, at)
        if now.heavy:
            self.sprites.put(self.glow(130, 84, SUN, 0.6), spot(*now.heavy, -4))
            self.sprites.put(self._heavy(now, 4 * round(math.sin(self.time * 3))), spot(*now.heavy))
        super().draw_under(now, places, blend)

    def draw_animal(self, now: State, animal: Animal, feet: Point, blend: float) -> None:
        zoom = self.layout.zoom
        if animal is now.thief and is_hidden(now):
            x, y = centre_of(cell_at(animal.x, animal.y))
            peeping = portrait(CAT, self.outfit_of(animal, now), Mood.CALM, round(44 * zoom))
            self.sprites.put(peeping, self.layout.spot(x, y, 8 + 2 * math.sin(self.time * 3)))
            self.sprites.put(thing("box front", zoom), self.layout.spot(x, y))
            return
        super().draw_animal(now, animal, feet, blend)
        if animal.laden:
            sway = 8 * round(math.sin(self.time * 9)) if animal.vx or animal.vy else 0
            self.sprites.put(self._heavy(now, sway), (feet[0], feet[1] - 70 * zoom))

    def draw_marks(self, now: State, feet: Sequence[Point]) -> None:
        super().draw_marks(now, feet)
        if now.ending:
            return
        zoom, bob = self.layout.zoom, 6 * math.sin(self.time * 6) * (not self.effects.calm)
        for animal, at in zip(now.animals, feet, strict=True):
            if animal.mind:
                self._draw_thought(animal.mind, at)
        if target := self._heist.exit if can_leave(now) else self.target:
            self.sprites.put(thing("arrow", zoom), self.layout.spot(*target, 56 + bob))
        if self.prompt:
            size = self.prompt.width + px(16), self.prompt.height + px(10)
            x, y = feet[now.animal_in(0).who]
            bubble = pygame.Rect((0, 0), size).move_to(midtop=(x, y + 36 * zoom))
            if self.layout.turned:
                bubble.midleft = round(x + 50 * zoom), round(y - 20 * zoom)
            bubble.clamp_ip(self.layout.floor)
            self.sprites.put(panel(size, MINT), bubble.center)
            self.sprites.put(self.prompt, bubble.center)

    def _heavy(self, now: State, turn: int) -> pygame.Surface:
        return thing(
            "heavy fish" if now.thief.kind == CAT else "heavy bone", self.layout.zoom, turn
        )

    def _draw_vase(self, now: State, at: Point) -> None:
        zoom, spot = self.layout.zoom, self.layout.spot
        fuse = next((vase.fuse for vase in now.vases if vase.at == at), None)
        self.sprites.put(thing("stand", zoom), spot(*at))
        if fuse == 0:
            self.sprites.put(thing("shards", zoom), spot(*at))
            return
        rock = (
            0 if fuse is None else math.sin(fuse * 20) * (3 - 2 * fuse / now.terms.tuning.vase_fuse)
        )
        self.sprites.put(thing("vase", zoom, 10 * round(rock)), spot(*at, 5))

    def _draw_thought(self, mind: Mind, feet: Point) -> None:
        zoom, (x, y) = self.layout.zoom, feet
        large = max(px(SMALLEST + 6), round(40 * zoom))
        if mind.alarm > 0.04:
            steps = math.ceil(DIAL_STEPS * min(mind.alarm, 1))
            self.sprites.put(dial(steps, CORAL, 1.25 * zoom), (x, y - 84 * zoom))
        elif mind.alert is Alert.ASLEEP:
            for part in (self.time / 2.6 % 1, (self.time / 2.6 + 0.5) % 1):
                letter = text("z" if part < 0.5 else "Z", large * 2 // 3, CREAM, outline=INK)
                self.sprites.put(letter, (x + (8 + 22 * part) * zoom, y - (52 + 36 * part) * zoom))
        elif mind.alert is Alert.CURIOUS:
            self.sprites.put(text("?", large, SUN, outline=INK), (x, y - 104 * zoom))
        elif mind.alert is Alert.CHASING and mind.post.rival.habit is not Habit.HOUNDS:
            self.sprites.put(text("!", large, CORAL, outline=INK), (x, y - 104 * zoom))

    def _draw_earshot(self, now: State, mind: Mind, at: Point) -> None:
        reach = now.terms.tuning.earshot
        steps = round(3 * min(mind.alarm, 1))
        bead = dot(mix(SKY, CORAL, steps / 3), INK, round(self.layout.zoom * (6 + steps)))
        for index in range(RING_DOTS):
            angle = math.tau * index / RING_DOTS
            x, y = at[0] + reach * math.cos(angle), at[1] + reach * math.sin(angle)
            if now.room.holds(x, y):
                self.sprites.put(bead, self.layout.spot(x, y))

    def _draw_cone(self, room: Room, who: int, mind: Mind, at: Point) -> None:
        """Drawn afresh in every other step at most, and only if its owner has moved or turned."""
        colour = mix(SUN, CORAL, round(3 * min(mind.alarm, 1)) / 3)
        ahead = round(math.atan2(mind.gaze[1], mind.gaze[0]), 2)
        key, beat = (round(at[0]), round(at[1]), ahead, colour), (self.steps + who) // 2
        cone = self._cones.get(who)
        if cone is None or (cone.key != key and cone.beat != beat):
            rival, rim = mind.post.rival, [self.layout.spot(*at)]
            for ray in range(RAYS + 1):
                angle = ahead + math.acos(rival.spread) * (2 * ray / RAYS - 1)
                dx, dy = math.cos(angle), math.sin(angle)
                far = room.sight(*at, dx, dy, rival.sight)
                rim.append(self.layout.spot(at[0] + dx * far, at[1] + dy * far))
            cone = self._cones[who] = Cone(key, beat, _light(rim, colour, self.layout.zoom))
        self.sprites.append(cone.blit)


def _light(rim: Sequence[Point], colour: Colour, zoom: float) -> Blit:
    xs, ys = zip(*rim, strict=True)
    left, top = int(min(xs)) - 2, int(min(ys)) - 2
    picture = clear_surface((int(max(xs)) - left + 3, int(max(ys)) - top + 3), colour)
    outline = [(x - left, y - top) for x, y in rim]
    pygame.draw.polygon(picture, fade(colour, 0.3), outline)
    pygame.draw.lines(picture, fade(colour, 0.55), True, outline, max(1, round(2 * zoom)))
    return picture, (left, top)
