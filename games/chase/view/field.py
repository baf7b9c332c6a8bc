"""The room with all that is in it, drawn from two states."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

import pygame

from games.chase.rules.events import Deed, Did, Entered, Event, Powered
from games.chase.rules.motion import spring_length
from games.chase.rules.room import BALL, CELL, FLAP, TALL, Room
from games.chase.rules.state import Animal, Phase, Pose, State
from games.chase.rules.tuning import CAT, DOG
from games.chase.view.animation import REHEARSED, Puppet
from games.chase.view.art.coats import PLAIN, RIVAL_OUTFITS, Outfit
from games.chase.view.art.props import dot, prop
from games.chase.view.art.scenery import Scenery
from games.chase.view.effects import FLOURISHES, RoomEffects
from games.chase.view.layout import Layout
from games.shell.draw.art import glow
from games.shell.draw.ease import Spring, ease_in_out, overshoot
from games.shell.draw.effects import scaled, squashed
from games.shell.draw.palette import CORAL, CREAM, INK, SUN, Colour
from games.shell.draw.pen import Point
from games.shell.draw.sprites import Repainter, Sprites, paint
from games.shell.match import View
from games.shell.steps import STEP, lerp

FEET = 9
"""Pixels below an animal's centre at which it is drawn standing."""
POP_TIME = 0.3
CURTAIN_TIME = 0.3
CURTAIN_SLATS = 10
MOST_REHEARSED = 3.5
"""Animals times the square of the zoom. All of one animal's poses take about 5 MB at zoom 1."""
AIM_DOT_GAP = 26


class RoomView(View[State, Event]):
    """Subclasses give `lay_out`, which calls `arrange`."""

    effects: RoomEffects
    layout: Layout
    _painted_for: Layout
    """The same, before any panning."""

    def __init__(self, state: State, outfit: Outfit = PLAIN) -> None:
        """`outfit` is worn by whichever animal the first seat has."""
        super().__init__()
        self.state = state
        """The latest that it has been shown."""
        self.outfit = outfit
        self._sceneries: list[Scenery] = []
        """This room's, and between rounds the next one's."""
        self.sprites = Sprites()
        """Of the frame that is being put together."""
        self.time = 0.0
        """Seconds, at the frame being drawn."""
        self._corner = 0, 0
        self._time = 0.0
        self.steps = 0
        self._appeared: dict[Point, float] = {}
        self._wobble = Spring()
        self._wobbling: Point | None = None
        self._teased = False

    def arrange(self, layout: Layout) -> None:
        if self._sceneries and layout != self._painted_for:
            self._sceneries = []
        self.layout = self._painted_for = layout
        self._repainter: Repainter | None = None
        self.effects = RoomEffects(layout, calm=self.effects.calm)
        self._dress()

    def pan(self, corner: tuple[int, int]) -> None:
        """Put the backdrop's top left corner here on the screen."""
        (x, y), self._corner = self._painted_for.origin, corner
        self.layout = self._painted_for._replace(origin=(x + corner[0], y + corner[1]))
        self.effects.origin = self.layout.origin

    def prepare(self) -> Iterator[None]:
        return self._scenery_of(self.state.room).bake()

    def rehearse(self) -> Iterator[None]:
        """What can wait until the room is showing: as much as the cache has room for."""
        thorough = len(self.puppets) * self.layout.zoom**2 <= MOST_REHEARSED
        yield from self.effects.rehearse()
        for stance, mood in REHEARSED if thorough else REHEARSED[:1]:
            for puppet in self.puppets:
                yield from puppet.rehearse(stance, mood)

    def cut(self) -> None:
        super().cut()
        self._dress()

    def outfit_of(self, animal: Animal, state: State) -> Outfit:
        if animal.mind:
            return RIVAL_OUTFITS[animal.mind.post.rival.name]
        return PLAIN if state.seat_of(animal.kind) else self.outfit

    def follow(self, state: State, events: Sequence[Event]) -> None:
        self.state = state
        self._time += STEP
        self.steps += 1
        self._wobble.step()
        for event in events:
            self._show(state, event)
        for puppet, animal in zip(self.puppets, state.animals, strict=True):
            puppet.follow(state)
            if self.steps % 3 == 0:
                self.effects.kick_up_dust(animal)
        things = (*state.treats, *([state.pickup.at] if state.pickup else []))
        born = self._time if state.phase is Phase.PLAY else -POP_TIME
        self._appeared = {at: self._appeared.get(at, born) for at in things}
        self._tease(state)
        if state.phase is Phase.CHEER:
            rooms = state.terms.rooms
            baking = self._scenery_of(rooms[(state.round + 1) % len(rooms)]).bake()
            next(baking, None)
            next(baking, None)

    def draw(self, screen: pygame.Surface, before: State, now: State, blend: float) -> None:
        scenery = self._scenery_of(now.room)
        for _ in scenery.bake():
            pass
        if now.phase is not Phase.CHEER:
            self._sceneries = [scenery]
        room = self._compose(now if before.round != now.round else before, now, blend)
        effects = partial(self.effects.draw, blend=blend)
        if self.look(now) is None:
            self._repainter = None
            screen.blit(scenery.backdrop, self._corner)
            paint(screen, room)
            effects(screen)
            paint(screen, self._compose_score(now))
            _draw_curtain(screen, now, blend)
        else:
            self._repainter = Repainter(scenery.backdrop)
            self._repainter.draw(screen, room, self._compose_score(now), on_top=effects)

    def repaint(
        self, screen: pygame.Surface, before: State, now: State, blend: float
    ) -> Sequence[pygame.Rect]:
        layers = self._compose(before, now, blend), self._compose_score(now)
        effects = partial(self.effects.draw, blend=blend)
        assert self._repainter
        return self._repainter.repaint(screen, *layers, on_top=effects)

    def _compose_score(self, now: State) -> Sprites:
        self.sprites = Sprites()
        self.draw_score(now)
        return self.sprites

    def _compose(self, before: State, now: State, blend: float) -> Sprites:
        scenery, self.sprites = self._scenery_of(now.room), Sprites()
        self.time = time = self._time + blend * STEP
        places = [
            (lerp(old.x, new.x, blend), lerp(old.y, new.y, blend))
            for old, new in zip(before.animals, now.animals, strict=True)
        ]
        feet = [self.layout.spot(x, y, -FEET) for x, y in places]
        self._draw_floor(scenery, now, time)
        self.draw_under(now, places, blend)
        self._draw_things(now, time)
        for animal in sorted(now.animals, key=lambda it: (it.pose is Pose.LEAP, feet[it.who][1])):
            self.draw_animal(now, animal, feet[animal.who], blend)
            self._draw_cover(scenery, animal, feet[animal.who])
        self.draw_marks(now, feet)
        return self.sprites

    def new_scenery(self, room: Room) -> Scenery:
        return Scenery(room, self._painted_for)

    def draw_under(self, now: State, places: Sequence[Point], blend: float) -> None:
        """On the floor, under the treats. `places` are the animals', in the room."""

    def draw_marks(self, now: State, feet: Sequence[Point]) -> None:
        """For what only players need to see, on top of the animals."""

    def draw_score(self, now: State) -> None:
        """On top of everything, and never shaken."""

    def draw_animal(self, now: State, animal: Animal, feet: Point, blend: float) -> None:
        puppet = self.puppets[animal.who]
        width = round(4 * animal.build.radius * puppet.size, -1)
        self.sprites.put(self.glow(width, width / 2, INK, 0.65), feet)
        puppet.draw(self.sprites, now, feet, blend)

    def glow(self, width: float, height: float, colour: Colour, opacity: float) -> pygame.Surface:
        zoom = self.layout.zoom
        return glow((round(width * zoom), round(height * zoom)), colour, opacity)

    def _dress(self) -> None:
        state = self.state
        self.puppets = [
            Puppet(animal, self.outfit_of(animal, state), self.layout) for animal in state.animals
        ]

    def _scenery_of(self, room: Room) -> Scenery:
        for scenery in self._sceneries:
            if scenery.room is room:
                return scenery
        self._sceneries.append(self.new_scenery(room))
        return self._sceneries[-1]

    def _show(self, state: State, event: Event) -> None:
        if isinstance(event, Did):
            self.effects.show_deed(event)
            puppet = self.puppets[event.who]
            if squash := FLOURISHES[event.deed].squash:
                puppet.squash.kick(squash)
            if event.deed is Deed.STOLE:
                puppet.joy = 0.7
            elif event.deed is Deed.BOUNCED:
                self._wobbling = event.at
                self._wobble.kick(0.35)
        elif isinstance(event, Powered):
            self.effects.show_power(event, state.animals[event.who])
        elif event == Entered(Phase.READY):
            self.cut()
        elif state.ending is not None and state.round_winner.mind is None:
            self.effects.cheer(state.round_winner)

    def _tease(self, state: State) -> None:
        """A word from a cat that sails right over a dog."""
        cat, dog = state.animals[:2]
        if cat.pose is not Pose.LEAP or cat is not state.thief:
            self._teased = False
        elif not self._teased and math.hypot(cat.x - dog.x, cat.y - dog.y) < 36:
            self._teased = True
            self.effects.say((cat.x, cat.y), "Missed me!", SUN, 118)

    def _draw_floor(self, scene: Scenery, now: State, time: float) -> None:
        slid = now.terms.tuning.rug_speed * time
        for (way_x, way_y), pattern, area in scene.rugs:
            window = [int(-way * slid % CELL * self.layout.zoom) for way in (way_x, way_y)]
            self._put_scenery(pattern.subsurface(window, area.size), area)
        for _, picture, area in scene.overhanging:
            self._put_scenery(picture, area)
        for animal in now.animals:
            if animal.pose is Pose.CROUCH:
                self._draw_aim(now, animal)

    def _draw_aim(self, now: State, animal: Animal) -> None:
        length = spring_length(animal, now.terms.tuning) + animal.build.radius
        drawn, zoom = length * min(1, 0.4 + animal.pose_age / 6), self.layout.zoom
        for along in range(2 * AIM_DOT_GAP, round(drawn), AIM_DOT_GAP):
            x, y = animal.x + animal.aim_x * along, animal.y + animal.aim_y * along
            if not now.room.holds(x, y) or (animal.kind == DOG and not now.room.fits(x, y, 1)):
                break
            radius = round((6 + 6 * along / length) * zoom)
            self.sprites.put(dot(CORAL, CREAM, radius), self.layout.spot(x, y))

    def _draw_things(self, now: State, time: float) -> None:
        zoom, spot, thief = self.layout.zoom, self.layout.spot, now.thief
        for peel in now.peels:
            self.sprites.put(prop("peel", zoom), spot(*peel.at))
        for x, y in now.treats:
            if (x, y) == now.heavy:
                continue
            self.sprites.put(self.glow(96, 64, SUN, 0.55), spot(x, y, -4))
            self.sprites.put(prop("dish", zoom), spot(x, y, -8))
            if not (thief.bite and math.hypot(x - thief.x, y - thief.y) < CELL):
                flip = math.sin(time * 5 + x)
                treat = prop("fish" if thief.kind == CAT else "bone", zoom, 9 * round(flip * 1.4))
                self.sprites.put(self._popped(treat, (x, y), time), spot(x, y, 5 * abs(flip)))
        if now.pickup:
            x, y = now.pickup.at
            bubble = self._popped(prop(now.pickup.power.value, zoom), (x, y), time)
            self.sprites.put(self.glow(56, 26, INK, 0.6), spot(x, y, -16))
            self.sprites.put(bubble, spot(x, y, 14 - 5 * math.sin(time * 4)))
        for piece in now.room.pieces:
            if piece.sign == BALL:
                x, y = piece.centre
                wobble = self._wobble.value if piece.centre == self._wobbling else 0
                self.sprites.put(self.glow(84, 44, INK, 0.7), spot(x, y, -20))
                self.sprites.put(squashed(prop("ball", zoom, x % 90), wobble), spot(x, y, 6))
            elif piece.sign == FLAP and now.latch:
                self.sprites.put(prop("padlock", zoom), spot(*piece.centre, 14))

    def _popped(self, sprite: pygame.Surface, at: Point, time: float) -> pygame.Surface:
        part = (time - self._appeared.get(at, -POP_TIME)) / POP_TIME
        return sprite if part >= 1 else scaled(sprite, overshoot(part), overshoot(part))

    def _draw_cover(self, scenery: Scenery, animal: Animal, feet: Point) -> None:
        """Draw again the furniture that stands between the animal and the player."""
        reach, (_, y) = 60 * self.layout.zoom, self.layout.turn(animal.x, animal.y)
        figure = pygame.Rect(feet[0] - reach, feet[1] - 1.5 * reach, 2 * reach, 2 * reach)
        figure.move_ip(-self._corner[0], -self._corner[1])
        for at in figure.collidelistall(scenery.areas):
            piece, picture, area = scenery.furniture[at]
            if animal.pose is Pose.LEAP and piece.sign not in TALL:
                continue
            in_flap = animal.pose is Pose.SQUEEZE and piece.sign == FLAP and y < piece.bottom
            if y < piece.top or in_flap:
                shared = area.clip(figure)
                self._put_scenery(picture.subsurface(shared.move(-area.x, -area.y)), shared)

    def _put_scenery(self, picture: pygame.Surface, area: pygame.Rect) -> None:
        self.sprites.append((picture, area.move(self._corner).topleft))


def _draw_curtain(screen: pygame.Surface, now: State, blend: float) -> None:
    """Slats close on one room and open on the next."""
    time = now.phase_time + blend * STEP
    if now.phase is Phase.CHEER:
        shut = 1 - (now.terms.tuning.cheer_time - time) / CURTAIN_TIME
    else:
        shut = 1 - time / CURTAIN_TIME if now.phase is Phase.READY and now.round else 0
    if shut > 0:
        slat = math.ceil(screen.width / CURTAIN_SLATS)
        for left in range(0, screen.width, slat):
            screen.fill(INK, (left, 0, math.ceil(slat * ease_in_out(shut)), screen.height))
