"""The room with all that is in it, drawn from two states."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain

import pygame

from games.chase.rules.events import Deed, Did, Entered, Event, Powered
from games.chase.rules.motion import spring_length
from games.chase.rules.room import BALL, CELL, FLAP, TALL, Room
from games.chase.rules.state import Animal, Phase, Pose, State
from games.chase.rules.tuning import CAT, DOG
from games.chase.view import effects as flourish
from games.chase.view.animation import Puppet
from games.chase.view.art.props import prop
from games.chase.view.art.scenery import Scenery, scenery
from games.chase.view.art.stage import LEFT, TOP
from games.shell.draw.art import glow, place
from games.shell.draw.ease import Spring, ease_in_out, overshoot
from games.shell.draw.effects import scaled, squashed
from games.shell.draw.palette import CORAL, CREAM, INK, SUN, Colour
from games.shell.draw.pen import Point
from games.shell.match import View
from games.shell.steps import STEP, lerp

FEET = 9
"""Pixels below an animal's centre at which it is drawn standing."""
POP_TIME = 0.3
CURTAIN_TIME = 0.3
CURTAIN_SLATS = 10
AIM_DOT_GAP = 26


class RoomView(View[State, Event]):
    def __init__(self, room: Room, *, zoom: float = 1.0) -> None:
        """`room` is the first that it will show."""
        super().__init__(zoom=zoom)
        self.zoom = zoom
        self.corner = (0, 0)
        """Where the backdrop's top left corner lands on the screen."""
        self._scenery = scenery(room, zoom)
        self._puppets = Puppet(CAT, zoom), Puppet(DOG, zoom)
        self._time = 0.0
        self._steps = 0
        self._appeared: dict[Point, float] = {}
        self._wobble = Spring()
        self._wobbling: Point | None = None
        self._teased = False

    def prepare(self) -> Iterator[None]:
        return self._scenery.bake()

    def rehearse(self) -> Iterator[None]:
        """What can wait until the room is showing."""
        cat, dog = self._puppets
        return chain(flourish.rehearse(self.zoom), cat.rehearse(), dog.rehearse())

    def cut(self) -> None:
        super().cut()
        for puppet in self._puppets:
            puppet.reset()

    def follow(self, state: State, events: Sequence[Event]) -> None:
        self._time += STEP
        self._steps += 1
        self._wobble.step()
        for event in events:
            self._show(state, event)
        for puppet, animal in zip(self._puppets, state.animals, strict=True):
            puppet.follow(state)
            if self._steps % 3 == 0:
                flourish.kick_up_dust(self.effects, animal)
        things = (*state.treats, *([state.pickup.at] if state.pickup else []))
        self._appeared = {at: self._appeared.get(at, self._time) for at in things}
        self._tease(state)
        if state.phase is Phase.CHEER:
            rooms = state.setup.rooms
            next(scenery(rooms[(state.round + 1) % len(rooms)], self.zoom).bake(), None)

    def draw(self, screen: pygame.Surface, before: State, now: State, blend: float) -> None:
        if before.round != now.round:
            before = now
        time = self._time + blend * STEP
        self.effects.origin = self.spot(0, 0)
        self._draw_floor(screen, self._set_for(now.room), now, time)
        self._draw_things(screen, now, time)
        feet = [
            self.spot(lerp(old.x, new.x, blend), lerp(old.y, new.y, blend) + FEET)
            for old, new in zip(before.animals, now.animals, strict=True)
        ]
        for animal in now.animals:
            self._draw_shadow(screen, animal, feet[animal.kind])
        for animal in sorted(now.animals, key=lambda it: (it.pose is Pose.LEAP, it.y)):
            self._puppets[animal.kind].draw(screen, now, feet[animal.kind], blend)
            self._draw_cover(screen, animal, feet[animal.kind])
        self.draw_marks(screen, now, feet)
        self.effects.draw(screen, blend)
        _draw_curtain(screen, now, blend)

    def draw_marks(self, screen: pygame.Surface, now: State, feet: Sequence[Point]) -> None:
        """For what only players need to see, on top of the animals."""

    def spot(self, x: float, y: float) -> Point:
        """Where a point of the room is on the screen."""
        return self.corner[0] + (LEFT + x) * self.zoom, self.corner[1] + (TOP + y) * self.zoom

    def _show(self, state: State, event: Event) -> None:
        if isinstance(event, Did):
            flourish.show_deed(self.effects, event)
            puppet = self._puppets[event.who]
            if squash := flourish.FLOURISHES[event.deed].squash:
                puppet.squash.kick(squash)
            if event.deed is Deed.STOLE:
                puppet.joy = 0.7
            elif event.deed is Deed.BOUNCED:
                self._wobbling = event.at
                self._wobble.kick(0.35)
        elif isinstance(event, Powered):
            flourish.show_power(self.effects, event, state)
        elif event == Entered(Phase.READY):
            self.cut()
        elif state.ending is not None:
            self.effects.confetti((state.round_winner.x, state.round_winner.y - 60), reach=170)

    def _tease(self, state: State) -> None:
        """A word from a cat that sails right over the dog."""
        cat, dog = state.animals
        if cat.pose is not Pose.LEAP or cat is not state.thief:
            self._teased = False
        elif not self._teased and math.hypot(cat.x - dog.x, cat.y - dog.y) < 36:
            self._teased = True
            flourish.say(self.effects, cat.x, cat.y - 40, "Missed me!", SUN)

    def _set_for(self, room: Room) -> Scenery:
        if self._scenery.room is not room:
            self._scenery = scenery(room, self.zoom)
        for _ in self._scenery.bake():
            pass
        return self._scenery

    def _draw_floor(self, screen: pygame.Surface, scene: Scenery, now: State, time: float) -> None:
        screen.blit(scene.backdrop, self.corner)
        slid = now.setup.tuning.rug_speed * time
        for (way_x, way_y), pattern, area in scene.rugs:
            window = [-way * slid % CELL * self.zoom for way in (way_x, way_y)]
            screen.blit(pattern, area.move(self.corner), (window, area.size))
        for _, picture, area in scene.overhanging:
            screen.blit(picture, area.move(self.corner))
        for animal in now.animals:
            if animal.pose is Pose.CROUCH:
                self._draw_aim(screen, now, animal)

    def _draw_aim(self, screen: pygame.Surface, now: State, animal: Animal) -> None:
        length = spring_length(animal, now.setup.tuning) + animal.build.radius
        drawn = length * min(1, 0.4 + animal.pose_age / 6)
        for along in range(2 * AIM_DOT_GAP, round(drawn), AIM_DOT_GAP):
            x, y = animal.x + animal.aim_x * along, animal.y + animal.aim_y * along
            if not now.room.holds(x, y) or (animal.kind == DOG and not now.room.fits(x, y, 1)):
                break
            radius = (4 + 6 * along / length) * self.zoom
            pygame.draw.aacircle(screen, CREAM, self.spot(x, y), radius + 2 * self.zoom)
            pygame.draw.aacircle(screen, CORAL, self.spot(x, y), radius)

    def _draw_things(self, screen: pygame.Surface, now: State, time: float) -> None:
        zoom, thief = self.zoom, now.thief
        for peel in now.peels:
            place(screen, prop("peel", zoom), self.spot(*peel.at))
        for x, y in now.treats:
            place(screen, self._glow(96, 64, SUN, 0.55), self.spot(x, y + 4))
            place(screen, prop("dish", zoom), self.spot(x, y + 8))
            if not (thief.bite and math.hypot(x - thief.x, y - thief.y) < CELL):
                flip = math.sin(time * 5 + x)
                treat = prop("fish" if thief.kind == CAT else "bone", zoom, 9 * round(flip * 1.4))
                place(screen, self._popped(treat, (x, y), time), self.spot(x, y - 5 * abs(flip)))
        if now.pickup:
            x, y = now.pickup.at
            bubble = self._popped(prop(now.pickup.power.value, zoom), (x, y), time)
            place(screen, self._glow(56, 26, INK, 0.6), self.spot(x, y + 16))
            place(screen, bubble, self.spot(x, y - 14 + 5 * math.sin(time * 4)))
        for piece in now.room.pieces:
            if piece.sign == BALL:
                x, y = piece.centre
                wobble = self._wobble.value if piece.centre == self._wobbling else 0
                place(screen, self._glow(84, 44, INK, 0.7), self.spot(x + 4, y + 20))
                place(screen, squashed(prop("ball", zoom, x % 90), wobble), self.spot(x, y - 6))
            elif piece.sign == FLAP and now.latch:
                x, y = piece.centre
                place(screen, prop("padlock", zoom), self.spot(x, y - 14))

    def _popped(self, sprite: pygame.Surface, at: Point, time: float) -> pygame.Surface:
        grown = overshoot((time - self._appeared.get(at, -POP_TIME)) / POP_TIME)
        return scaled(sprite, grown, grown)

    def _glow(self, width: float, height: float, colour: Colour, opacity: float) -> pygame.Surface:
        return glow((round(width * self.zoom), round(height * self.zoom)), colour, opacity)

    def _draw_shadow(self, screen: pygame.Surface, animal: Animal, feet: Point) -> None:
        width = round(4 * animal.build.radius * self._puppets[animal.kind].size, -1)
        place(screen, self._glow(width, width / 2, INK, 0.65), feet)

    def _draw_cover(self, screen: pygame.Surface, animal: Animal, feet: Point) -> None:
        """Draw again the furniture that stands between the animal and the player."""
        reach = 60 * self.zoom
        figure = pygame.Rect(feet[0] - reach, feet[1] - 1.5 * reach, 2 * reach, 2 * reach)
        figure.move_ip(-self.corner[0], -self.corner[1])
        for piece, picture, area in self._scenery.furniture:
            if animal.pose is Pose.LEAP and piece.sign not in TALL:
                continue
            in_flap = animal.pose is Pose.SQUEEZE and piece.sign == FLAP and animal.y < piece.bottom
            if (animal.y < piece.top or in_flap) and area.colliderect(figure):
                shared = area.clip(figure)
                screen.blit(picture, shared.move(self.corner), shared.move(-area.x, -area.y))


def _draw_curtain(screen: pygame.Surface, now: State, blend: float) -> None:
    """Slats close on one room and open on the next."""
    time = now.phase_time + blend * STEP
    if now.phase is Phase.CHEER:
        shut = 1 - (now.setup.tuning.cheer_time - time) / CURTAIN_TIME
    else:
        shut = 1 - time / CURTAIN_TIME if now.phase is Phase.READY and now.round else 0
    if shut > 0:
        slat = math.ceil(screen.width / CURTAIN_SLATS)
        for left in range(0, screen.width, slat):
            screen.fill(INK, (left, 0, math.ceil(slat * ease_in_out(shut)), screen.height))
