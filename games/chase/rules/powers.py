"""Power-ups: how they appear, are taken and wear off, and the peels that a banana leaves."""

from games.chase.rules.contact import on_floor
from games.chase.rules.dice import roll
from games.chase.rules.events import Deed, Event, Powered, did
from games.chase.rules.motion import limit_speed, strike
from games.chase.rules.room import Point, distance
from games.chase.rules.state import Animal, Peel, Pickup, Pose, Power, State
from games.shell.steps import STEP

POWERS = tuple(Power)
MOST_PEELS = 8


def wind_down(state: State, animal: Animal) -> None:
    animal.recharge = max(animal.recharge - STEP, 0.0)
    animal.grace = max(animal.grace - STEP, 0.0)
    if animal.power is None:
        return
    before, gap = animal.power_left, state.terms.tuning.peel_gap
    animal.power_left = max(before - STEP, 0.0)
    due = int(before / gap) != int(animal.power_left / gap)
    if animal.power is Power.BANANA and due and on_floor(animal):
        state.peels = (*state.peels, Peel(animal.kind, (animal.x, animal.y)))[-MOST_PEELS:]
    if not animal.power_left:
        animal.power = None


def _touches(animal: Animal, spot: Point, extra: float) -> bool:
    return distance(animal.x, animal.y, spot[0], spot[1]) < animal.build.radius + extra


def offer_pickup(state: State, events: list[Event]) -> None:
    tuning, pickup = state.terms.tuning, state.pickup
    if pickup is None:
        state.pickup_wait -= STEP
        if state.pickup_wait <= 0:
            spots = state.room.pickup_spots
            state.pickup = Pickup(POWERS[roll(state, len(POWERS))], spots[roll(state, len(spots))])
        return
    for animal in (state.thief, state.hunter):
        if _touches(animal, pickup.at, tuning.pickup_reach):
            target = state.animals[1 - animal.kind] if pickup.power is Power.SHRINK else animal
            target.power, target.power_left = pickup.power, tuning.power_time
            state.pickup, state.pickup_wait = None, tuning.pickup_wait
            events.append(Powered(pickup.power, target.who, pickup.at))
            return


def slip(state: State, events: list[Event]) -> None:
    tuning = state.terms.tuning
    for peel in state.peels:
        victim = state.animals[1 - peel.owner]
        upright = victim.pose is Pose.RUN or victim.pose is Pose.LUNGE
        if upright and _touches(victim, peel.at, tuning.peel_reach):
            state.peels = tuple(other for other in state.peels if other != peel)
            limit_speed(victim, tuning.tumble_speed)
            strike(victim, Pose.TUMBLE, tuning.slip_time)
            events.append(did(Deed.SLIPPED, victim))
