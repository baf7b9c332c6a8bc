"""How an animal moves in one step: running, leaping, lunging and bumping into things."""

from math import sqrt

from games.chase.rules.events import Deed, Did, Event, did
from games.chase.rules.room import (
    BALL,
    CELL,
    HEIGHT,
    RUGS,
    TALL,
    WET,
    WIDTH,
    Piece,
    Point,
    Room,
    cell_at,
    distance,
    turned,
    unit,
)
from games.chase.rules.state import Animal, Contest, Intent, Pose, Power, State
from games.chase.rules.tuning import CAT, Tuning
from games.shell.steps import STEP, STEP_RATE, clamp

SKID_SPEED = 200.0
"""Pixels a second of unwanted motion at which paws start to squeak."""
FLAP_MOUTH = 24.0
"""How far off a flap's middle the cat may be and still get through, in pixels."""
COUNTER_STEER = 0.8
"""How hard a bot or a rival steers against its own drift."""
HEAD_ON = 0.7
"""The share of a lunge's speed that furniture must take to end it."""


def move(state: State, animal: Animal, intent: Intent, events: list[Event]) -> None:
    tuning = state.terms.tuning
    if animal.pose is Pose.RUN:
        _run(state, animal, intent, events)
        return
    animal.pose_age += 1
    if animal.pose is Pose.LEAP:
        if animal.pose_age <= animal.travel:
            _shift(state.room, animal, airborne=True)
    elif animal.pose is Pose.SQUEEZE:
        animal.x += animal.vx * STEP
        animal.y += animal.vy * STEP
    else:
        if animal.pose is Pose.CROUCH:
            _swing_aim(state, animal, intent)
        if animal.pose is not Pose.LUNGE:
            _accelerate(animal, 0.0, 0.0, tuning.slide_grip)
        _cross_floor(state, animal, events)
    if animal.pose_age >= animal.pose_steps:
        _finish_pose(state, animal, events)


def strike(animal: Animal, pose: Pose, seconds: float) -> None:
    """Take up a pose, which runs its course whatever the player does."""
    animal.pose, animal.pose_steps, animal.pose_age = pose, round(seconds * STEP_RATE), 0
    animal.skidding = False


def limit_speed(animal: Animal, most: float) -> None:
    speed = distance(0.0, 0.0, animal.vx, animal.vy)
    if speed > most:
        animal.vx *= most / speed
        animal.vy *= most / speed


def pace(state: State, animal: Animal) -> float:
    """What its top speed and grip are multiplied by."""
    tuning = state.terms.tuning
    share = 1.0
    if state.terms.contest is Contest.SURVIVAL and animal.kind != CAT:
        share = tuning.survival_pace + tuning.survival_ramp * state.played
    elif animal.laden:
        share = tuning.laden_pace
    elif animal.kind == CAT != state.terms.thief:
        share = tuning.prowl_pace
    if animal.power is Power.ZOOM:
        share *= tuning.zoom_pace
    elif animal.power is Power.SHRINK:
        share *= tuning.shrunk_pace
    return min(share, tuning.fastest_pace)


def footing(room: Room, animal: Animal) -> float:
    """Its grip on the floor where it stands."""
    floor = room.sign_at(animal.x, animal.y)
    if floor == WET:
        return animal.build.wet_grip
    return animal.build.rug_grip if floor in RUGS else animal.build.grip


def spring_length(animal: Animal, tuning: Tuning) -> float:
    """How far a leap or a lunge carries it across open floor."""
    if animal.kind == CAT:
        return tuning.leap_speed * tuning.leap_steps * STEP
    return tuning.lunge_speed * tuning.lunge_time


def size(animal: Animal, tuning: Tuning) -> float:
    """What its reach is multiplied by. Against furniture it keeps its size, so it never jams."""
    if animal.power is Power.GROW:
        return tuning.grown_size
    return tuning.shrunk_size if animal.power is Power.SHRINK else 1.0


def heading(me: Animal, to: Point, push: float) -> Intent:
    """Towards a point, steering against its own drift."""
    dx, dy = unit(to[0] - me.x, to[1] - me.y)
    drift = (me.vx * dy - me.vy * dx) / me.build.speed * COUNTER_STEER
    way_x, way_y = unit(dx - dy * drift, dy + dx * drift)
    return Intent(way_x * push, way_y * push)


def _run(state: State, animal: Animal, intent: Intent, events: list[Event]) -> None:
    tuning, build = state.terms.tuning, animal.build
    x, y, act = intent
    push = sqrt(x * x + y * y)
    if push:
        animal.aim_x, animal.aim_y = x / push, y / push
    share = pace(state, animal)
    speed = build.speed * share * min(push, 1.0)
    grip = footing(state.room, animal)
    _accelerate(animal, animal.aim_x * speed, animal.aim_y * speed, grip * share)
    if grip < build.grip or animal.kind != CAT:
        _notice_skid(animal, speed, events)
    else:
        animal.skidding = False
    _cross_floor(state, animal, events)
    if animal.pose is not Pose.RUN:
        return
    if act and not animal.recharge:
        if animal.kind == CAT and animal is state.thief:
            _leap(state, animal, events)
        else:
            windup = animal.mind.post.rival.windup if animal.mind else tuning.crouch_time
            strike(animal, Pose.CROUCH, windup)
            events.append(did(Deed.CROUCHED, animal))
    elif push and animal.kind == CAT and not (state.latch or animal.laden or animal.mind):
        _try_flap(state, animal, events)


def _accelerate(animal: Animal, to_vx: float, to_vy: float, grip: float) -> None:
    dx, dy = to_vx - animal.vx, to_vy - animal.vy
    change, most = sqrt(dx * dx + dy * dy), grip * STEP
    if change <= most:
        animal.vx, animal.vy = to_vx, to_vy
    else:
        animal.vx += dx * most / change
        animal.vy += dy * most / change


def _notice_skid(animal: Animal, wanted_speed: float, events: list[Event]) -> None:
    useful = clamp(animal.vx * animal.aim_x + animal.vy * animal.aim_y, 0.0, wanted_speed)
    unwanted = distance(animal.aim_x * useful, animal.aim_y * useful, animal.vx, animal.vy)
    if animal.skidding:
        animal.skidding = unwanted > SKID_SPEED / 2
    elif unwanted > SKID_SPEED:
        animal.skidding = True
        events.append(did(Deed.SKIDDED, animal))


def _swing_aim(state: State, animal: Animal, intent: Intent) -> None:
    """In a heist, a player's lunge that is roughly at the burglar swings right on to it."""
    tuning, aim, towards = state.terms.tuning, (animal.aim_x, animal.aim_y), unit(*intent[:2])
    if state.thief.mind is not None:
        x, y = unit(state.thief.x - animal.x, state.thief.y - animal.y)
        if x * aim[0] + y * aim[1] > tuning.homing:
            towards = x, y
    animal.aim_x, animal.aim_y = turned(aim, towards, tuning.crouch_turn)


def _cross_floor(state: State, animal: Animal, events: list[Event]) -> None:
    tuning, room = state.terms.tuning, state.room
    rug = RUGS.get(room.sign_at(animal.x, animal.y))
    if rug is not None and animal.pose is not Pose.LUNGE:
        animal.x += rug[0] * tuning.rug_speed * STEP
        animal.y += rug[1] * tuning.rug_speed * STEP
    vx, vy = animal.vx, animal.vy
    piece = _shift(room, animal, airborne=False)
    impact = distance(vx, vy, animal.vx, animal.vy)
    if piece is not None and piece.sign == BALL and impact > tuning.still_speed:
        _, away_x, away_y = piece.clearance(animal.x, animal.y)
        animal.vx, animal.vy = away_x * tuning.bounce_speed, away_y * tuning.bounce_speed
        if animal.pose is not Pose.GLOAT:
            strike(animal, Pose.TUMBLE, tuning.bounce_time)
        events.append(Did(Deed.BOUNCED, animal.who, piece.centre))
    elif impact > tuning.bonk_speed and (animal.kind != CAT or animal.pose is not Pose.RUN):
        events.append(did(Deed.BONKED, animal))
        if animal.pose is Pose.LUNGE and impact > tuning.lunge_speed * HEAD_ON:
            animal.pose_age = animal.pose_steps


def _shift(room: Room, animal: Animal, *, airborne: bool) -> Piece | None:
    """Move by a step's velocity, sliding along whatever is in the way. Returns a piece it met.

    No step is as long as the animal's radius, so its centre never gets inside a piece.
    """
    radius = animal.build.radius
    free_x, free_y = animal.x + animal.vx * STEP, animal.y + animal.vy * STEP
    x, y = clamp(free_x, radius, WIDTH - radius), clamp(free_y, radius, HEIGHT - radius)
    if not airborne:
        if x != free_x:
            animal.vx = 0.0
        if y != free_y:
            animal.vy = 0.0
    met = None
    for piece in room.near[cell_at(x, y)]:
        if airborne and piece.sign not in TALL:
            continue
        gap, away_x, away_y = piece.clearance(x, y)
        if gap < radius:
            met = piece
            x += away_x * (radius - gap)
            y += away_y * (radius - gap)
            inward = animal.vx * away_x + animal.vy * away_y
            if inward < 0 and not airborne:
                animal.vx -= away_x * inward
                animal.vy -= away_y * inward
    animal.x, animal.y = x, y
    return met


def _leap(state: State, cat: Animal, events: list[Event]) -> None:
    """Take off, having flown the leap in advance to find where it ends on clear floor."""
    tuning, room = state.terms.tuning, state.room
    cat.vx, cat.vy = cat.aim_x * tuning.leap_speed, cat.aim_y * tuning.leap_speed
    cat.travel = 0
    scout = cat.copy()
    for steps in range(1, tuning.longest_leap_steps + 1):
        _shift(room, scout, airborne=True)
        if room.fits(scout.x, scout.y, cat.build.radius):
            cat.travel = steps
            if steps >= tuning.leap_steps:
                break
    strike(cat, Pose.LEAP, max(cat.travel, tuning.leap_steps) * STEP)
    cat.recharge = tuning.leap_recharge
    events.append(did(Deed.LEAPT, cat))


def _try_flap(state: State, cat: Animal, events: list[Event]) -> None:
    doors = state.room.doors.get(cell_at(cat.x, cat.y))
    if doors is None:
        return
    tuning = state.terms.tuning
    for (x, y), dx, dy in doors:
        ahead = (x - cat.x) * dx + (y - cat.y) * dy - CELL / 2 - cat.build.radius
        aside = abs((x - cat.x) * dy + (y - cat.y) * dx)
        if ahead < 2 and aside < FLAP_MOUTH and cat.aim_x * dx + cat.aim_y * dy > 0.5:
            to_x, to_y = x + dx * CELL, y + dy * CELL
            strike(cat, Pose.SQUEEZE, distance(cat.x, cat.y, to_x, to_y) / tuning.flap_speed)
            seconds = cat.pose_steps * STEP
            cat.vx, cat.vy = (to_x - cat.x) / seconds, (to_y - cat.y) / seconds
            state.latch = tuning.flap_latch
            events.append(Did(Deed.FLAPPED, cat.who, (x, y)))
            return


def _finish_pose(state: State, animal: Animal, events: list[Event]) -> None:
    tuning = state.terms.tuning
    if animal.pose is Pose.CROUCH and animal.kind == CAT:
        _leap(state, animal, events)
        return
    if animal.pose is Pose.CROUCH:
        strike(animal, Pose.LUNGE, tuning.lunge_time)
        animal.vx, animal.vy = animal.aim_x * tuning.lunge_speed, animal.aim_y * tuning.lunge_speed
        events.append(did(Deed.LUNGED, animal))
        return
    limit_speed(animal, animal.build.speed * pace(state, animal))
    if animal.pose is Pose.LUNGE:
        strike(animal, Pose.SPRAWL, tuning.sprawl_time)
        events.append(did(Deed.SPRAWLED, animal))
        return
    if animal.pose is Pose.LEAP:
        events.append(did(Deed.LANDED, animal))
    strike(animal, Pose.RUN, 0.0)
