"""An animal as it is shown: which way it is turned, where it is in its stride, how it feels."""

import math
from collections.abc import Iterator
from itertools import filterfalse

import pygame

from games.chase.rules.motion import size
from games.chase.rules.state import Alert, Animal, Phase, Pose, Power, State
from games.chase.rules.tuning import CAT, DOG
from games.chase.view.art.bodies import FACINGS, STANCES, STRIDE_FRAMES, is_mirrored, mirror_of
from games.chase.view.art.coats import Outfit
from games.chase.view.art.figures import (
    AWAY,
    TO_VIEWER,
    WAIST,
    Layers,
    face,
    head_spot,
    trunk,
)
from games.chase.view.art.heads import Mood
from games.chase.view.art.props import prop
from games.chase.view.layout import Layout
from games.shell.draw.cache import ART
from games.shell.draw.ease import Spring
from games.shell.draw.effects import scaled
from games.shell.draw.pen import Point, clear_surface
from games.shell.draw.sprites import Sprites
from games.shell.steps import STEP, clamp

TURN_RATES = (0.42, 0.24)
"""Radians a step, for the cat and the dog."""
STRIDE_LENGTHS = (105, 140)
WALKING_SPEED = 35
LEAP_HEIGHT = 62
ALARM_DISTANCE = 165
"""Pixels from the hunter within which the thief looks scared."""
LIVELY = Mood.CALM, Mood.KEEN, Mood.HAPPY
"""The moods in which a running dog's ears flap."""
REHEARSED = (
    ("run", Mood.CALM),
    ("stand", Mood.KEEN),
    ("fly", Mood.SCARED),
    ("crouch", Mood.HAPPY),
    ("skid", Mood.BLINK),
    ("sprawl", Mood.DIZZY),
)
"""The commonest first."""
FIXED_STANCES = {Pose.SPRAWL: "sprawl", Pose.TUMBLE: "tumble", Pose.CROUCH: "crouch"}
FIXED_MOODS = {
    Pose.SPRAWL: Mood.DIZZY,
    Pose.TUMBLE: Mood.DIZZY,
    Pose.CROUCH: Mood.KEEN,
    Pose.LUNGE: Mood.KEEN,
    Pose.GLOAT: Mood.HAPPY,
    Pose.SQUEEZE: Mood.BLINK,
}


class Puppet:
    def __init__(self, animal: Animal, outfit: Outfit, layout: Layout) -> None:
        self.who = animal.who
        self.kind = animal.kind
        self.outfit = outfit
        self._layout = layout
        self.zoom = layout.zoom
        self.squash = Spring()
        self.size = 1.0
        self.joy = 0.0
        """Seconds for which it stays pleased with itself."""
        self._angle = self._angle_of(animal.aim_x, animal.aim_y)
        self._stride = 0.0
        self._body: tuple[str, int, int] | None = None
        self._face: tuple[Mood, int, bool] | None = None
        """What was last drawn."""
        self._time = 0.7 * animal.who

    def rehearse(self, stance: str, mood: Mood) -> Iterator[None]:
        """Draw these from every side, ahead of need. Mirroring one takes no time."""
        kind, outfit, zoom = self.kind, self.outfit, self.zoom
        for facing in filterfalse(is_mirrored, range(FACINGS)):
            for ears_up in {False, kind == DOG and mood in LIVELY}:
                yield
                face(kind, outfit, mood, facing, zoom, (0, 0), ears_up)
            for frame in range(len(STANCES[stance])):
                yield
                trunk(kind, outfit, stance, frame, facing, zoom, (0, 0))

    def follow(self, state: State) -> None:
        animal = state.animals[self.who]
        wanted = self._angle_of(animal.aim_x, animal.aim_y)
        turn = (wanted - self._angle + math.pi) % math.tau - math.pi
        self._angle += clamp(turn, -TURN_RATES[self.kind], TURN_RATES[self.kind])
        speed = max(math.hypot(animal.vx, animal.vy), 420 if animal.skidding else 160)
        self._stride += speed * STEP / STRIDE_LENGTHS[self.kind]
        self._time += STEP
        self.joy = max(self.joy - STEP, 0.0)
        self.size += (size(animal, state.terms.tuning) - self.size) * 0.2
        self.squash.step()

    def height(self, state: State, blend: float) -> float:
        """How far it is off the floor."""
        animal = state.animals[self.who]
        part = clamp((animal.pose_age + blend) / (animal.pose_steps or 1), 0, 1)
        arc = 4 * part * (1 - part)
        if animal.pose is Pose.LEAP:
            return LEAP_HEIGHT * arc
        if animal.pose in (Pose.LUNGE, Pose.TUMBLE):
            return (16 if animal.pose is Pose.LUNGE else 30) * arc
        return 12 * abs(math.sin(self._time * 9)) if self._is_dancing(state) else 0.0

    def draw(self, sprites: Sprites, state: State, feet: Point, blend: float) -> None:
        animal, zoom = state.animals[self.who], self.zoom
        x, y = feet[0], feet[1] - self.height(state, blend) * zoom
        across, down = self.size * (1 + self.squash.value), self.size * (1 - self.squash.value)
        if animal.pose is Pose.SQUEEZE:
            down *= 0.7
        tumbling = animal.pose is Pose.TUMBLE
        if abs(across - 1) + abs(down - 1) < 0.03 and not (tumbling or animal.grace):
            sprites += self._layers(state, (x, y))
        else:
            figure = _joined(self._layers(state, (0, WAIST * zoom)))
            if tumbling:
                part = (animal.pose_age + blend) / animal.pose_steps
                spin = math.copysign(360, -math.cos(self._angle)) * min(part, 1)
                figure = pygame.transform.rotozoom(figure, spin, self.size)
            else:
                figure = scaled(figure, across, down)
                figure.set_alpha(
                    205 + round(45 * math.sin(self._time * 16)) if animal.grace else 255
                )
            sprites.put(figure, (x, y - WAIST * zoom * down))
        if animal.pose is Pose.SPRAWL:
            ahead = 26 * math.cos(self._angle)
            self._draw_stars(sprites, (x + ahead * zoom, y - 44 * zoom * down))

    def _angle_of(self, dx: float, dy: float) -> float:
        across, down = self._layout.way(dx, dy)
        return math.atan2(down, across)

    def _layers(self, state: State, feet: Point) -> Layers:
        animal, kind, zoom = state.animals[self.who], self.kind, self.zoom
        stance, frame = self._stance(state, animal)
        facing = facing_for(self._angle)
        if stance == "dance":
            facing = TO_VIEWER
        elif animal.bite or _is_asleep(animal):
            facing = 1 if math.cos(self._angle) >= 0 else mirror_of(1)
        elif stance in ("tumble", "sprawl") or (stance == "stand" and not animal.mind):
            facing = _showing_face(facing)
        mood = self._mood(state, animal)
        gaze = self._gaze(state, animal, mood, facing)
        flapping = stance in ("fly", "dance", "skid") or (stance == "run" and frame in (1, 2, 3))
        ears_up = flapping and kind == DOG and mood in LIVELY
        if self._body is None or not ART.hurried:
            self._body = stance, frame, facing
        back = trunk(kind, self.outfit, *self._body, zoom, feet)
        head_x, head_y = head_spot(kind, *self._body, zoom, feet)
        if _is_asleep(animal):
            head_y += 1.5 * zoom * math.sin(self._time * 2.4)
        if self._face is None or not ART.hurried:
            self._face = mood, gaze, ears_up
        mood, gaze, ears_up = self._face
        front = face(kind, self.outfit, mood, gaze, zoom, (head_x, head_y), ears_up)
        layers = front + back if gaze in AWAY else back + front
        if animal.bite:
            treat = prop("fish" if kind == CAT else "bone", zoom * 0.8, 14 - 28 * frame)
            ahead = 9 * math.cos(math.tau * gaze / FACINGS)
            at = head_x + ahead * zoom, head_y + 21 * zoom
            layers.append((treat, treat.get_rect(center=at).topleft))
        return layers

    def _is_dancing(self, state: State) -> bool:
        animal = state.animals[self.who]
        won = state.ending is not None and animal.kind == state.round_winner.kind
        awake = animal.pose is Pose.RUN and not _is_asleep(animal)
        return animal.pose is Pose.GLOAT or (won and awake)

    def _stance(self, state: State, animal: Animal) -> tuple[str, int]:
        pose = animal.pose
        if pose in (Pose.LEAP, Pose.LUNGE, Pose.SQUEEZE):
            return "fly", 3 * animal.pose_age // animal.pose_steps if pose is Pose.LEAP else 1
        if self._is_dancing(state):
            return "dance", int(self._time * 9 / math.pi) % 2
        if pose in FIXED_STANCES or animal.bite:
            stance = FIXED_STANCES.get(pose, "crouch")
            return stance, int(self._time * 14) % len(STANCES[stance])
        if state.ending is not None or _is_asleep(animal):
            return "sprawl", 0
        if animal.skidding and animal.vx * animal.aim_x + animal.vy * animal.aim_y > 250:
            return "skid", 0
        if animal.skidding or math.hypot(animal.vx, animal.vy) > WALKING_SPEED:
            return "run", int(self._stride * STRIDE_FRAMES) % STRIDE_FRAMES
        return "stand", (0, 1, 2, 1)[int(self._time * (5 if self.kind == CAT else 13)) % 4]

    def _mood(self, state: State, animal: Animal) -> Mood:
        if animal.pose in FIXED_MOODS:
            return FIXED_MOODS[animal.pose]
        if _is_asleep(animal):
            return Mood.BLINK
        if state.ending is not None:
            return Mood.HAPPY if animal.kind == state.round_winner.kind else Mood.SAD
        rival = _opponent(state, animal)
        if rival is None:
            return self._idle_mood(animal)
        gap = math.hypot(rival.x - animal.x, rival.y - animal.y)
        chasing = (animal is not state.thief) != (state.thief.power is Power.GROW)
        if chasing and gap < 2 * ALARM_DISTANCE:
            return Mood.KEEN
        if rival.pose in (Pose.SPRAWL, Pose.TUMBLE) or (animal.pose is Pose.LEAP and not chasing):
            return Mood.HAPPY
        if not chasing and gap < ALARM_DISTANCE * (2 if rival.pose is Pose.CROUCH else 1):
            return Mood.SCARED
        return Mood.KEEN if state.phase is Phase.READY and chasing else self._idle_mood(animal)

    def _idle_mood(self, animal: Animal) -> Mood:
        if animal.bite or self.joy:
            return Mood.MUNCH if animal.bite else Mood.HAPPY
        return Mood.BLINK if self._time % 2.6 < 0.12 else Mood.CALM

    def _gaze(self, state: State, animal: Animal, mood: Mood, facing: int) -> int:
        """A frightened animal keeps glancing over its shoulder."""
        glancing = mood is Mood.SCARED and (animal.bite or self._time % 0.8 < 0.4)
        if glancing and (rival := _opponent(state, animal)):
            return _showing_face(facing_for(self._angle_of(rival.x - animal.x, rival.y - animal.y)))
        return facing

    def _draw_stars(self, sprites: Sprites, centre: Point) -> None:
        for star in range(3):
            angle = self._time * 7 + star * math.tau / 3
            offset = 24 * math.cos(angle) * self.zoom, 8 * math.sin(angle) * self.zoom
            at = centre[0] + offset[0], centre[1] + offset[1]
            sprites.put(prop("star", 0.3 * self.zoom), at)


def _joined(layers: Layers) -> pygame.Surface:
    """As one picture, the smallest that has the origin in its middle."""
    first, *others = (pygame.Rect(corner, picture.size) for picture, corner in layers)
    used = first.unionall(others)
    across, down = max(-used.left, used.right), max(-used.top, used.bottom)
    figure = clear_surface((2 * across, 2 * down))
    figure.fblits([(picture, (x + across, y + down)) for picture, (x, y) in layers])
    return figure


def _is_asleep(animal: Animal) -> bool:
    return animal.mind is not None and animal.mind.alert is Alert.ASLEEP


def _opponent(state: State, animal: Animal) -> Animal | None:
    """The nearest that it is chasing or being chased by. A burglar at its meal minds nobody."""
    if animal.mind and animal.bite:
        return None
    hunters = [
        other
        for other in state.animals
        if other is not state.thief and (other.mind is None or other.mind.alert is Alert.CHASING)
    ]
    if animal is not state.thief:
        return state.thief if any(animal is other for other in hunters) else None
    return min(hunters, key=lambda it: math.hypot(it.x - animal.x, it.y - animal.y), default=None)


def facing_for(angle: float) -> int:
    """Diagonals lean to the side, so that they do not waver between two facings."""
    leaning = math.atan2(0.8 * math.sin(angle), math.cos(angle))
    return round(leaning / math.tau * FACINGS) % FACINGS


def _showing_face(facing: int) -> int:
    return facing if facing not in AWAY else AWAY[0] - 1 if facing == AWAY[0] else AWAY[-1] + 1
