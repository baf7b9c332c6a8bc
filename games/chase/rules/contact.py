"""When an animal reaches a treat or another animal."""

from games.chase.rules.events import Deed, Did, Event, did
from games.chase.rules.motion import limit_speed, size, strike
from games.chase.rules.room import Point, distance, unit
from games.chase.rules.state import Animal, Pose, Power, State
from games.chase.rules.tuning import Tuning
from games.shell.steps import STEP


def reach(hunter: Animal, thief: Animal, tuning: Tuning) -> float:
    """The distance between centres at which the two touch."""
    paws = tuning.lunge_reach if hunter.pose is Pose.LUNGE else 0.0
    bodies = hunter.build.radius * size(hunter, tuning) + thief.build.radius * size(thief, tuning)
    return bodies + paws


def on_floor(animal: Animal) -> bool:
    return animal.pose is not Pose.LEAP and animal.pose is not Pose.SQUEEZE


def nibble(state: State, events: list[Event]) -> Point | None:
    """Let a thief that stands still at a treat bite it. Returns the treat once it is taken."""
    thief, tuning = state.thief, state.terms.tuning
    if thief.pose is Pose.RUN and distance(0.0, 0.0, thief.vx, thief.vy) < tuning.still_speed:
        for treat in state.treats:
            if distance(thief.x, thief.y, treat[0], treat[1]) < tuning.treat_reach:
                if not thief.bite:
                    events.append(Did(Deed.NIBBLED, thief.who, treat))
                thief.bite += STEP
                if thief.bite < thief.build.bite_time:
                    return None
                thief.bite = 0.0
                state.treats = tuple(other for other in state.treats if other != treat)
                return treat
    thief.bite = 0.0
    return None


def meet(state: State, hunter: Animal, events: list[Event]) -> bool:
    """True if the hunter has just caught the thief."""
    thief, tuning = state.thief, state.terms.tuning
    if distance(hunter.x, hunter.y, thief.x, thief.y) > reach(hunter, thief, tuning):
        return False
    pouncing = hunter.pose is Pose.LEAP and state.room.fits(hunter.x, hunter.y, hunter.build.radius)
    if not (on_floor(thief) and (pouncing or hunter.pose in (Pose.RUN, Pose.LUNGE))):
        return False
    if thief.power is Power.GROW:
        _knock_over(hunter, thief, tuning)
        events.append(did(Deed.BOWLED_OVER, hunter))
        return False
    if thief.grace:
        return False
    state.catches += 1
    _knock_over(thief, hunter, tuning)
    thief.grace, thief.recharge, thief.bite = tuning.grace_time, 0.0, 0.0
    limit_speed(hunter, hunter.build.speed / 2)
    strike(hunter, Pose.GLOAT, tuning.gloat_time)
    events.append(did(Deed.CAUGHT, thief))
    return True


def _knock_over(victim: Animal, by: Animal, tuning: Tuning) -> None:
    away_x, away_y = unit(victim.x - by.x, victim.y - by.y)
    victim.vx, victim.vy = away_x * tuning.tumble_speed, away_y * tuning.tumble_speed
    strike(victim, Pose.TUMBLE, tuning.tumble_time)
