"""An animal as it is shown: which way it is turned, where it is in its stride, how it feels."""

import math
from collections.abc import Iterator

import pygame

from games.chase.rules.motion import size
from games.chase.rules.state import Animal, Phase, Pose, Power, State
from games.chase.rules.tuning import CAT, DOG
from games.chase.view.art.bodies import (
    FACINGS,
    STANCES,
    STRIDE_FRAMES,
    Sprite,
    body,
    mirror_of,
    neck,
)
from games.chase.view.art.heads import Mood, head
from games.chase.view.art.props import prop
from games.shell.draw.art import place
from games.shell.draw.ease import Spring
from games.shell.draw.effects import scaled
from games.shell.draw.pen import Point, clear_surface
from games.shell.steps import STEP, clamp

TURN_RATES = (0.42, 0.24)
"""Radians a step, for the cat and the dog."""
STRIDE_LENGTHS = (105, 140)
WALKING_SPEED = 35
LEAP_HEIGHT = 62
ALARM_DISTANCE = 165
"""Pixels from the hunter within which the thief looks scared."""
TO_VIEWER = FACINGS // 4
AWAY = (8, 9, 10)
"""The facings that show the back of the head."""
FIGURE = 144
"""The side of a square that holds any pose."""
WAIST = 26
"""The height above the feet that a tumble turns about."""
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
    def __init__(self, kind: int, zoom: float) -> None:
        self.kind = kind
        self.zoom = zoom
        self.squash = Spring()
        self.size = 1.0
        self.joy = 0.0
        """Seconds for which it stays pleased with itself."""
        self._angle: float | None = None
        self._stride = 0.0
        self._time = 0.7 * kind

    def reset(self) -> None:
        self._angle, self.size, self.joy = None, 1.0, 0.0

    def rehearse(self) -> Iterator[None]:
        """Draw its pictures ahead of need, the commonest first."""
        for facing in range(FACINGS):
            for mood in Mood:
                yield
                self._head(mood, facing, flapping=False)
                self._head(mood, facing, flapping=True)
            for stance in ("run", "stand", "crouch", "fly", "skid", "sprawl"):
                for frame in range(len(STANCES[stance])):
                    yield
                    body(self.kind, stance, frame, facing, self.zoom)

    def follow(self, state: State) -> None:
        animal = state.animals[self.kind]
        wanted = math.atan2(animal.aim_y, animal.aim_x)
        if self._angle is None:
            self._angle = wanted
        turn = (wanted - self._angle + math.pi) % math.tau - math.pi
        self._angle += clamp(turn, -TURN_RATES[self.kind], TURN_RATES[self.kind])
        speed = max(math.hypot(animal.vx, animal.vy), 420 if animal.skidding else 160)
        self._stride += speed * STEP / STRIDE_LENGTHS[self.kind]
        self._time += STEP
        self.joy = max(self.joy - STEP, 0.0)
        self.size += (size(animal, state.setup.tuning) - self.size) * 0.2
        self.squash.step()

    def height(self, state: State, blend: float) -> float:
        """How far it is off the floor."""
        animal = state.animals[self.kind]
        part = clamp((animal.pose_age + blend) / (animal.pose_steps or 1), 0, 1)
        arc = 4 * part * (1 - part)
        if animal.pose is Pose.LEAP:
            return LEAP_HEIGHT * arc
        if animal.pose in (Pose.LUNGE, Pose.TUMBLE):
            return (16 if animal.pose is Pose.LUNGE else 30) * arc
        return 12 * abs(math.sin(self._time * 9)) if self._is_dancing(state) else 0.0

    def draw(self, screen: pygame.Surface, state: State, feet: Point, blend: float) -> None:
        animal, zoom = state.animals[self.kind], self.zoom
        x, y = feet[0], feet[1] - self.height(state, blend) * zoom
        across, down = self.size * (1 + self.squash.value), self.size * (1 - self.squash.value)
        if animal.pose is Pose.SQUEEZE:
            down *= 0.7
        tumbling = animal.pose is Pose.TUMBLE
        if abs(across - 1) + abs(down - 1) < 0.03 and not (tumbling or animal.grace):
            self._assemble(screen, state, (x, y))
        else:
            figure = clear_surface((round(FIGURE * zoom),) * 2)
            self._assemble(figure, state, (figure.width / 2, figure.height / 2 + WAIST * zoom))
            if tumbling:
                part = (animal.pose_age + blend) / animal.pose_steps
                spin = math.copysign(360, -animal.vx or -animal.aim_x) * min(part, 1)
                figure = pygame.transform.rotozoom(figure, spin, self.size)
            else:
                figure = scaled(figure, across, down)
                figure.set_alpha(
                    170 + round(50 * math.sin(self._time * 16)) if animal.grace else 255
                )
            place(screen, figure, (x, y - WAIST * zoom * down))
        if animal.pose is Pose.SPRAWL:
            self._draw_stars(screen, (x + animal.aim_x * 26 * zoom, y - 44 * zoom * down))

    def _assemble(self, surface: pygame.Surface, state: State, feet: Point) -> None:
        animal, zoom = state.animals[self.kind], self.zoom
        stance, frame = self._stance(state, animal)
        facing = _facing(self._angle or 0.0)
        if stance == "dance":
            facing = TO_VIEWER
        elif animal.bite:
            facing = 1 if animal.aim_x >= 0 else mirror_of(1)
        elif stance in ("tumble", "sprawl", "stand"):
            facing = _showing_face(facing)
        mood = self._mood(state, animal)
        gaze = self._gaze(state, animal, mood, facing)
        flapping = stance in ("fly", "dance", "skid") or (stance == "run" and frame in (1, 2, 3))
        trunk, face = body(self.kind, stance, frame, facing, zoom), self._head(mood, gaze, flapping)
        x, y = round(feet[0]), round(feet[1])
        neck_x, neck_y = neck(self.kind, stance, frame, facing)
        head_x, head_y = x + round(neck_x * zoom), y + round(neck_y * zoom)
        layers = [
            (trunk.picture, (x + trunk.corner[0], y + trunk.corner[1])),
            (face.picture, (head_x + face.corner[0], head_y + face.corner[1])),
        ]
        surface.fblits(layers[::-1] if gaze in AWAY else layers)
        if animal.bite:
            treat = prop("fish" if self.kind == CAT else "bone", zoom * 0.8, 14 - 28 * frame)
            ahead = 9 * math.cos(math.tau * gaze / FACINGS)
            place(surface, treat, (head_x + ahead * zoom, head_y + 21 * zoom))

    def _head(self, mood: Mood, facing: int, flapping: bool) -> Sprite:
        if facing in AWAY:
            mood = Mood.CALM
        ears_up = flapping and self.kind == DOG and mood in (Mood.CALM, Mood.KEEN, Mood.HAPPY)
        return head(self.kind, mood, facing, self.zoom, ears_up)

    def _is_dancing(self, state: State) -> bool:
        animal = state.animals[self.kind]
        won = state.ending is not None and animal is state.round_winner
        return animal.pose is Pose.GLOAT or (won and animal.pose is Pose.RUN)

    def _stance(self, state: State, animal: Animal) -> tuple[str, int]:
        pose = animal.pose
        if pose in (Pose.LEAP, Pose.LUNGE, Pose.SQUEEZE):
            return "fly", 3 * animal.pose_age // animal.pose_steps if pose is Pose.LEAP else 1
        if self._is_dancing(state):
            return "dance", int(self._time * 9 / math.pi) % 2
        if pose in FIXED_STANCES or animal.bite:
            stance = FIXED_STANCES.get(pose, "crouch")
            return stance, int(self._time * 14) % len(STANCES[stance])
        if state.ending is not None:
            return "sprawl", 0
        if animal.skidding and animal.vx * animal.aim_x + animal.vy * animal.aim_y > 250:
            return "skid", 0
        if animal.skidding or math.hypot(animal.vx, animal.vy) > WALKING_SPEED:
            return "run", int(self._stride * STRIDE_FRAMES) % STRIDE_FRAMES
        return "stand", (0, 1, 2, 1)[int(self._time * (5 if self.kind == CAT else 13)) % 4]

    def _mood(self, state: State, animal: Animal) -> Mood:
        if animal.pose in FIXED_MOODS:
            return FIXED_MOODS[animal.pose]
        if state.ending is not None:
            return Mood.HAPPY if animal is state.round_winner else Mood.SAD
        rival = state.animals[1 - self.kind]
        gap = math.hypot(rival.x - animal.x, rival.y - animal.y)
        chasing = (animal is state.hunter) != (state.thief.power is Power.GROW)
        if chasing and gap < 2 * ALARM_DISTANCE:
            return Mood.KEEN
        if rival.pose in (Pose.SPRAWL, Pose.TUMBLE) or (animal.pose is Pose.LEAP and not chasing):
            return Mood.HAPPY
        if not chasing and gap < ALARM_DISTANCE * (2 if rival.pose is Pose.CROUCH else 1):
            return Mood.SCARED
        if animal.bite or self.joy:
            return Mood.MUNCH if animal.bite else Mood.HAPPY
        if self._time % 2.6 < 0.12:
            return Mood.BLINK
        return Mood.KEEN if state.phase is Phase.READY and chasing else Mood.CALM

    def _gaze(self, state: State, animal: Animal, mood: Mood, facing: int) -> int:
        """A frightened animal keeps glancing over its shoulder."""
        if mood is Mood.SCARED and (animal.bite or self._time % 0.8 < 0.4):
            rival = state.animals[1 - self.kind]
            return _showing_face(_facing(math.atan2(rival.y - animal.y, rival.x - animal.x)))
        return facing

    def _draw_stars(self, screen: pygame.Surface, centre: Point) -> None:
        for star in range(3):
            angle = self._time * 7 + star * math.tau / 3
            offset = 24 * math.cos(angle) * self.zoom, 8 * math.sin(angle) * self.zoom
            at = centre[0] + offset[0], centre[1] + offset[1]
            place(screen, prop("star", 0.3 * self.zoom), at)


def _facing(angle: float) -> int:
    """Diagonals lean to the side, so that they do not waver between two facings."""
    leaning = math.atan2(0.8 * math.sin(angle), math.cos(angle))
    return round(leaning / math.tau * FACINGS) % FACINGS


def _showing_face(facing: int) -> int:
    return facing if facing not in AWAY else AWAY[0] - 1 if facing == AWAY[0] else AWAY[-1] + 1
