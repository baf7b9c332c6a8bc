"""What a bot decides to do next, as the thief or as the hunter."""

from dataclasses import dataclass
from typing import NamedTuple

from games.chase.rules.contact import reach
from games.chase.rules.motion import footing, pace, spring_length
from games.chase.rules.room import BALL, HEIGHT, OPEN, RUGS, WIDTH, Point, cell_at, distance, unit
from games.chase.rules.routes import routes_in
from games.chase.rules.state import Animal, Pose, Power, State
from games.chase.rules.tuning import CAT
from games.shell.steps import STEP

_HALF_ROOT = 0.7071067811865476
WAYS = (
    *((1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)),
    *((x, y) for x in (_HALF_ROOT, -_HALF_ROOT) for y in (_HALF_ROOT, -_HALF_ROOT)),
)
HORIZON = 0.28
"""Seconds that the thief looks ahead when it dodges."""
CALM = 1.9
"""Seconds. With the hunter further off than this, the thief runs straight for its goal."""
SAFE = 0.55
"""Seconds. A lead on the hunter that is as good as any longer one."""
FEAR = 3.6
"""Seconds of progress that the thief gives up for a second of lead."""
LOYALTY = 0.35
"""Seconds by which another treat must be better before the thief changes its mind."""
LEAP_AT = 0.3
"""Seconds from being caught at which the cat leaps."""
BOLT_AT = 0.55
"""Seconds from being caught at which a thief that cannot leap leaves its treat."""
MARGIN = 0.1
"""Seconds that the thief likes to have in hand after its last bite."""
SWERVE = 0.55
"""The share of the hunter's turning time that the thief counts on."""
GUARDED = 3.8
"""How much worse a second's lateness at a treat is than a second's run."""
TREAT_TIME = 4.5
"""Seconds a treat. With less than this on the clock, the thief takes risks."""
RECKLESS = 0.25
ELBOW_ROOM = 90.0
"""Pixels from the room's edge within which the thief feels cornered."""
LONGEST_LEAD = 0.45
"""The most seconds that the hunter aims ahead of the thief."""


@dataclass(frozen=True)
class Skill:
    name: str
    delay: float
    """How late it sees the world, in seconds."""
    ponder: int
    """Steps between decisions."""
    hustle: tuple[float, float]
    """As the dog: the share of top speed that it runs at, when chasing and when stealing."""
    lead: float
    """As the hunter: the share of the thief's run that it allows for."""
    rashness: float
    """As the hunter: the chance, at each decision, of a lunge that is not likely to land."""
    foresight: float
    """As the thief: the share of its delay that it makes up for by guessing."""
    reflex: float
    """As the thief: the chance, at each decision, of leaping when it should."""


class Plan(NamedTuple):
    to: Point
    stop: bool = False
    act: bool = False


class Outlook:
    """What one decision rests on: the bot's own body now, and everything else as it was."""

    def __init__(self, me: Animal, rival: Animal, seen: State, skill: Skill, chance: float) -> None:
        self.me = me
        self.seen = seen
        self.skill = skill
        self.chance = chance
        """A random number from 0 to 1."""
        self.tuning = seen.terms.tuning
        self.rival = rival
        self.routes = routes_in(seen.room, flaps=me.kind == CAT and not seen.latch)
        self.speed = me.build.speed * pace(seen, me)

    def rival_after(self, seconds: float) -> Point:
        """Where the rival gets to if it keeps going: always a point on the floor."""
        rival = self.rival
        dx, dy = unit(rival.vx, rival.vy)
        speed = distance(0.0, 0.0, rival.vx, rival.vy)
        if rival.pose is Pose.LEAP:
            seconds = max(rival.travel - rival.pose_age, 0) * STEP
        return self.floor_along(rival, dx, dy, speed * seconds, airborne=rival.pose is Pose.LEAP)

    def floor_along(
        self, animal: Animal, dx: float, dy: float, most: float, *, airborne: bool = False
    ) -> Point:
        x, y, radius = animal.x, animal.y, animal.build.radius
        run = self.routes.run_length(x, y, dx, dy, most, radius, airborne=airborne)
        while run > 0 and self.seen.room.cells[cell_at(x + dx * run, y + dy * run)] not in OPEN:
            run = max(run - radius, 0.0)
        return x + dx * run, y + dy * run

    def way_to(self, goal: Point) -> Point:
        return self.routes.waypoint(self.me.x, self.me.y, goal, self.me.build.radius)

    def time_to(self, goal: Point) -> float:
        return self.routes.length(self.me.x, self.me.y, goal[0], goal[1]) / self.speed


def hunt(look: Outlook) -> Plan:
    me, thief, skill = look.me, look.rival, look.skill
    gap = distance(me.x, me.y, thief.x, thief.y)
    prey = look.rival_after((skill.delay + min(gap / look.speed, LONGEST_LEAD)) * skill.lead)
    pickup = look.seen.pickup
    harmless = thief.grace > 1 or (thief.power is Power.GROW and thief.power_left > 1)
    if pickup is not None and (harmless or look.time_to(pickup.at) < look.time_to(prey) / 2):
        return Plan(look.way_to(pickup.at))
    if harmless and gap < 3 * ELBOW_ROOM:
        return Plan((me.x, me.y), stop=True)
    if not harmless and thief.grace < 0.5 and _should_spring(look, prey):
        return Plan(prey, act=True)
    return Plan(look.way_to(prey))


def _should_spring(look: Outlook, prey: Point) -> bool:
    me, thief, tuning = look.me, look.rival, look.tuning
    gap = distance(me.x, me.y, prey[0], prey[1])
    length = spring_length(me, tuning)
    if me.recharge or not length / 2 < gap < length * 1.25:
        return False
    cornered = thief.kind != CAT or thief.recharge > 0.5
    sitting = thief.pose is Pose.TUMBLE or (thief.bite > 0 and cornered)
    tempted = sitting or look.chance < look.skill.rashness
    return tempted and (me.kind == CAT or look.routes.is_clear(me.x, me.y, prey, me.build.radius))


class Threat:
    """The thief's idea of how soon the hunter can be anywhere."""

    def __init__(self, look: Outlook) -> None:
        hunter, thief, tuning = look.rival, look.me, look.tuning
        self.hunter = hunter
        self.x, self.y = look.rival_after(look.skill.delay * look.skill.foresight)
        self.routes = routes_in(look.seen.room, flaps=False)
        self.reach = reach(hunter, thief, tuning)
        share = pace(look.seen, hunter)
        self.speed, self.grip = hunter.build.speed * share, hunter.build.grip * share
        self.idle = 0.0
        if hunter.pose in (Pose.SPRAWL, Pose.TUMBLE, Pose.GLOAT):
            self.idle = max((hunter.pose_steps - hunter.pose_age) * STEP - look.skill.delay, 0.0)
        self.shield = thief.power_left if thief.power is Power.GROW else thief.grace
        seen = look.seen
        to_steal = 1 if seen.goal is None else seen.goal - seen.stolen
        pressed = seen.clock < to_steal * (TREAT_TIME if seen.lives > 1 else TREAT_TIME / 2)
        self.weight = RECKLESS if pressed else 1.0
        """How much the threat counts: less when the clock is the greater danger."""
        self.lunge = 0.0
        if hunter.pose is Pose.CROUCH or hunter.pose is Pose.LUNGE:
            self.lunge = spring_length(hunter, tuning) + self.reach

    def time_to(self, x: float, y: float) -> float:
        hunter = self.hunter
        if self.lunge:
            along = (x - hunter.x) * hunter.aim_x + (y - hunter.y) * hunter.aim_y
            aside = abs((x - hunter.x) * hunter.aim_y - (y - hunter.y) * hunter.aim_x)
            in_line = 0 < along < self.lunge and aside < 2 * self.reach
            return max(aside / self.reach * SAFE / 2 if in_line else CALM, self.shield)
        dx, dy = unit(x - self.x, y - self.y)
        run = max(self.routes.length(x, y, self.x, self.y) - self.reach, 0.0) / self.speed
        swerve = distance(hunter.vx, hunter.vy, dx * self.speed, dy * self.speed)
        turn = swerve / self.grip * min(run * 4, SWERVE)
        return max(self.idle + run + turn, self.shield)


def choose_goal(look: Outlook, threat: Threat, current: Point) -> Point:
    """The treat or power-up that is soonest and safest to get."""
    seen = look.seen
    goals = [(treat, look.me.build.bite_time) for treat in seen.treats]
    if seen.pickup is not None:
        goals.append((seen.pickup.at, 0.0))
    best, best_cost = current, 1e9
    for goal, wait in goals:
        mine = look.time_to(goal)
        shortfall = max(mine + wait - threat.time_to(goal[0], goal[1]), 0.0)
        cost = mine + GUARDED * threat.weight * shortfall + (0.0 if wait else 1.0)
        cost -= LOYALTY if goal == current else 0.0
        if cost < best_cost:
            best, best_cost = goal, cost
    return best


def steal(look: Outlook, threat: Threat, goal: Point) -> Plan:
    me, tuning = look.me, look.tuning
    danger = threat.time_to(me.x, me.y)
    can_leap = me.kind == CAT and not me.recharge
    is_treat = goal in look.seen.treats
    if is_treat and distance(me.x, me.y, goal[0], goal[1]) < 2 * tuning.treat_reach:
        needed = me.build.bite_time - me.bite + MARGIN
        if danger > min(needed, LEAP_AT if can_leap else BOLT_AT) * threat.weight:
            return Plan(goal, stop=True)
    waypoint = look.way_to(goal)
    if danger > CALM:
        return Plan(waypoint, stop=is_treat and waypoint == goal)
    if can_leap and danger <= LEAP_AT and look.chance < look.skill.reflex:
        return Plan(_best_landing(look, threat, goal), act=True)
    return Plan(_best_dodge(look, threat, goal, waypoint))


def _appeal(look: Outlook, threat: Threat, spot: Point, lead: float, goal: Point) -> float:
    x, y = spot
    cornered = max(ELBOW_ROOM - min(x, WIDTH - x), 0.0) + max(ELBOW_ROOM - min(y, HEIGHT - y), 0.0)
    to_go = look.routes.length(x, y, goal[0], goal[1]) + cornered / 2
    for piece in look.seen.room.near[cell_at(x, y)]:
        if piece.sign == BALL and piece.clearance(x, y)[0] < 1.3 * look.me.build.radius:
            to_go += 3 * ELBOW_ROOM
    for peel in look.seen.peels:
        if peel.owner != look.me.kind and distance(x, y, peel.at[0], peel.at[1]) < ELBOW_ROOM / 2:
            to_go += ELBOW_ROOM
    return FEAR * threat.weight * min(lead, SAFE) - to_go / look.speed


def _best_dodge(look: Outlook, threat: Threat, goal: Point, waypoint: Point) -> Point:
    me = look.me
    if not look.routes.is_clear(me.x, me.y, waypoint, me.build.radius) and look.seen.room.doors:
        return waypoint
    grip = footing(look.seen.room, me)
    best, best_appeal = waypoint, -1e9
    for dx, dy in (unit(waypoint[0] - me.x, waypoint[1] - me.y), *WAYS):
        swerve = distance(me.vx, me.vy, dx * look.speed, dy * look.speed)
        lag = min(swerve / grip / 2, HORIZON)
        run_x = dx * look.speed * (HORIZON - lag) + me.vx * lag
        run_y = dy * look.speed * (HORIZON - lag) + me.vy * lag
        x, y = _end_of_run(look, run_x, run_y)
        halfway = threat.time_to((me.x + x) / 2, (me.y + y) / 2) - HORIZON / 2
        appeal = _appeal(look, threat, (x, y), min(halfway, threat.time_to(x, y) - HORIZON), goal)
        if appeal > best_appeal:
            best, best_appeal = (me.x + dx * look.speed, me.y + dy * look.speed), appeal
    return best


def _end_of_run(look: Outlook, run_x: float, run_y: float) -> Point:
    """Where a run of one horizon ends, given the rugs under it and the furniture in its way."""
    me, room = look.me, look.seen.room
    drift = look.tuning.rug_speed * HORIZON / 2
    for x, y in ((me.x, me.y), (me.x + run_x * 0.7, me.y + run_y * 0.7)):
        rug = RUGS.get(room.cells[cell_at(x, y)]) if room.holds(x, y) else None
        if rug is not None:
            run_x, run_y = run_x + rug[0] * drift, run_y + rug[1] * drift
    way_x, way_y = unit(run_x, run_y)
    return look.floor_along(me, way_x, way_y, distance(0.0, 0.0, run_x, run_y))


def _best_landing(look: Outlook, threat: Threat, goal: Point) -> Point:
    me, flight = look.me, look.tuning.leap_steps * STEP
    best, best_appeal = goal, -1e9
    for dx, dy in WAYS:
        x, y = look.floor_along(me, dx, dy, spring_length(me, look.tuning), airborne=True)
        appeal = _appeal(look, threat, (x, y), threat.time_to(x, y) - flight, goal)
        if appeal > best_appeal:
            best, best_appeal = (me.x + dx * look.speed, me.y + dy * look.speed), appeal
    return best
