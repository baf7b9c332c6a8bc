"""A match, one step at a time: rounds, treats, catches and power-ups."""

from collections.abc import Sequence
from random import Random

from games.chase.rules.motion import did, limit_speed, move, size, strike
from games.chase.rules.room import WIDTH, Point, Room, distance, unit
from games.chase.rules.state import (
    CAT,
    DOG,
    Animal,
    Deed,
    Did,
    Ending,
    Entered,
    Event,
    Intent,
    Mode,
    Peel,
    Phase,
    Pickup,
    Pose,
    Power,
    Powered,
    Setup,
    State,
)
from games.chase.rules.tuning import Tuning
from games.shell.steps import STEP

STILL = Intent()
POWERS = tuple(Power)
LUCK_LENGTH = 127
TREAT_CHOICES = 3
"""A new treat appears at one of this many spots, the loneliest ones."""
MOST_PEELS = 8


def new_match(setup: Setup, seed: int) -> State:
    dice = Random(seed)
    luck = tuple(dice.random() for _ in range(LUCK_LENGTH))
    state = State(setup, luck, setup.rooms[0], _animals(setup.rooms[0], setup.tuning))
    _lay_out_round(state)
    return state


def step(state: State, intents: Sequence[Intent]) -> list[Event]:
    """Advance one step. There is an intent for each seat, whichever animal it has this round."""
    events: list[Event] = []
    tuning = state.setup.tuning
    state.phase_time += STEP
    if state.phase is Phase.PLAY:
        _play(state, intents, events)
    elif state.phase is Phase.READY:
        if state.phase_time >= tuning.ready_time:
            _enter(state, Phase.PLAY, events)
    else:
        for animal in state.animals:
            move(state, animal, STILL, events)
        if state.phase is Phase.CHEER and state.phase_time >= tuning.cheer_time:
            state.round += 1
            _lay_out_round(state)
            _enter(state, Phase.READY, events)
    return events


def reach(hunter: Animal, thief: Animal, tuning: Tuning) -> float:
    """The distance between centres at which the two touch."""
    paws = tuning.lunge_reach if hunter.pose is Pose.LUNGE else 0.0
    bodies = hunter.build.radius * size(hunter, tuning) + thief.build.radius * size(thief, tuning)
    return bodies + paws


def _enter(state: State, phase: Phase, events: list[Event]) -> None:
    state.phase, state.phase_time = phase, 0.0
    events.append(Entered(phase))


def _animals(room: Room, tuning: Tuning) -> tuple[Animal, Animal]:
    (cat_x, cat_y), (dog_x, dog_y) = room.starts
    return (
        Animal(CAT, tuning.cat, cat_x, cat_y, 1.0 if cat_x < WIDTH / 2 else -1.0),
        Animal(DOG, tuning.dog, dog_x, dog_y, 1.0 if dog_x < WIDTH / 2 else -1.0),
    )


def _lay_out_round(state: State) -> None:
    setup, tuning = state.setup, state.setup.tuning
    state.room = setup.rooms[state.round % len(setup.rooms)]
    state.animals = _animals(state.room, tuning)
    state.clock = tuning.survival_time if setup.mode is Mode.SURVIVAL else tuning.round_time
    state.lives, state.stolen, state.ending = tuning.lives, 0, None
    state.played = state.latch = 0.0
    state.pickup, state.pickup_wait, state.peels = None, tuning.pickup_wait, ()
    state.treats = ()
    for _ in range(tuning.treats_out):
        _serve_treat(state)


def _draw(state: State, choices: int) -> int:
    state.draws += 1
    return int(state.luck[state.draws % LUCK_LENGTH] * choices)


def _serve_treat(state: State) -> None:
    """Put out a treat far from the others and from the thief, so that no one place covers two."""
    taken = (*state.treats, (state.thief.x, state.thief.y))
    ranked = sorted((-_nearest(spot, taken), spot) for spot in state.room.treat_spots)
    clear = [spot for gap, spot in ranked if -gap > state.setup.tuning.treat_reach]
    state.treats += (clear[_draw(state, min(len(clear), TREAT_CHOICES))],)


def _nearest(spot: Point, others: Sequence[Point]) -> float:
    return min(distance(spot[0], spot[1], x, y) for x, y in others)


def _play(state: State, intents: Sequence[Intent], events: list[Event]) -> None:
    state.played += STEP
    state.clock = max(state.clock - STEP, 0.0)
    state.latch = max(state.latch - STEP, 0.0)
    for animal in state.animals:
        _wind_down(state, animal)
        move(state, animal, intents[state.seat_of(animal.kind)], events)
    thief, hunter = state.thief, state.hunter
    _offer_pickup(state, events)
    if state.peels:
        _slip(state, events)
    _steal(state, thief, events)
    if state.stolen == state.goal:
        _end_round(state, Ending.STOLEN, events)
        return
    _meet(state, hunter, thief, events)
    if not state.lives:
        _end_round(state, Ending.CAUGHT, events)
    elif not state.clock:
        _end_round(state, Ending.TIME, events)


def _wind_down(state: State, animal: Animal) -> None:
    animal.recharge = max(animal.recharge - STEP, 0.0)
    animal.grace = max(animal.grace - STEP, 0.0)
    if animal.power is None:
        return
    before, gap = animal.power_left, state.setup.tuning.peel_gap
    animal.power_left = max(before - STEP, 0.0)
    due = int(before / gap) != int(animal.power_left / gap)
    if animal.power is Power.BANANA and due and _on_floor(animal):
        state.peels = (*state.peels, Peel(animal.kind, (animal.x, animal.y)))[-MOST_PEELS:]
    if not animal.power_left:
        animal.power = None


def _on_floor(animal: Animal) -> bool:
    return animal.pose is not Pose.LEAP and animal.pose is not Pose.SQUEEZE


def _touches(animal: Animal, spot: Point, extra: float) -> bool:
    return distance(animal.x, animal.y, spot[0], spot[1]) < animal.build.radius + extra


def _offer_pickup(state: State, events: list[Event]) -> None:
    tuning, pickup = state.setup.tuning, state.pickup
    if pickup is None:
        state.pickup_wait -= STEP
        if state.pickup_wait <= 0:
            spots = state.room.pickup_spots
            state.pickup = Pickup(
                POWERS[_draw(state, len(POWERS))], spots[_draw(state, len(spots))]
            )
        return
    for animal in (state.thief, state.hunter):
        if _touches(animal, pickup.at, tuning.pickup_reach):
            target = state.animals[1 - animal.kind] if pickup.power is Power.SHRINK else animal
            target.power, target.power_left = pickup.power, tuning.power_time
            state.pickup, state.pickup_wait = None, tuning.pickup_wait
            events.append(Powered(pickup.power, target.kind, pickup.at))
            return


def _slip(state: State, events: list[Event]) -> None:
    tuning = state.setup.tuning
    for peel in state.peels:
        victim = state.animals[1 - peel.owner]
        upright = victim.pose is Pose.RUN or victim.pose is Pose.LUNGE
        if upright and _touches(victim, peel.at, tuning.peel_reach):
            state.peels = tuple(other for other in state.peels if other != peel)
            limit_speed(victim, tuning.tumble_speed)
            strike(victim, Pose.TUMBLE, tuning.slip_time)
            events.append(did(Deed.SLIPPED, victim))


def _steal(state: State, thief: Animal, events: list[Event]) -> None:
    tuning = state.setup.tuning
    if thief.pose is Pose.RUN and distance(0.0, 0.0, thief.vx, thief.vy) < tuning.still_speed:
        for treat in state.treats:
            if distance(thief.x, thief.y, treat[0], treat[1]) < tuning.treat_reach:
                _bite(state, thief, treat, events)
                return
    thief.bite = 0.0


def _bite(state: State, thief: Animal, treat: Point, events: list[Event]) -> None:
    tuning = state.setup.tuning
    if not thief.bite:
        events.append(Did(Deed.NIBBLED, thief.kind, treat))
    thief.bite += STEP
    if thief.bite < thief.build.bite_time:
        return
    thief.bite = 0.0
    state.stolen += 1
    state.treats = tuple(other for other in state.treats if other != treat)
    _serve_treat(state)
    if state.setup.mode is Mode.SURVIVAL:
        state.clock = min(state.clock + tuning.survival_bonus, tuning.survival_time)
    events.append(Did(Deed.STOLE, thief.kind, treat))


def _meet(state: State, hunter: Animal, thief: Animal, events: list[Event]) -> None:
    tuning = state.setup.tuning
    if distance(hunter.x, hunter.y, thief.x, thief.y) > reach(hunter, thief, tuning):
        return
    pouncing = hunter.pose is Pose.LEAP and state.room.fits(hunter.x, hunter.y, hunter.build.radius)
    if not (_on_floor(thief) and (pouncing or hunter.pose in (Pose.RUN, Pose.LUNGE))):
        return
    if thief.power is Power.GROW:
        _knock_over(hunter, thief, tuning)
        events.append(did(Deed.BOWLED_OVER, hunter))
    elif not thief.grace:
        state.lives -= 1
        _knock_over(thief, hunter, tuning)
        thief.grace, thief.recharge, thief.bite = tuning.grace_time, 0.0, 0.0
        limit_speed(hunter, hunter.build.speed / 2)
        strike(hunter, Pose.GLOAT, tuning.gloat_time)
        events.append(did(Deed.CAUGHT, thief))


def _knock_over(victim: Animal, by: Animal, tuning: Tuning) -> None:
    away_x, away_y = unit(victim.x - by.x, victim.y - by.y)
    victim.vx, victim.vy = away_x * tuning.tumble_speed, away_y * tuning.tumble_speed
    strike(victim, Pose.TUMBLE, tuning.tumble_time)


def _end_round(state: State, ending: Ending, events: list[Event]) -> None:
    state.ending = ending
    seat = state.seat_of(state.round_winner.kind)
    state.wins = (state.wins[0] + 1 - seat, state.wins[1] + seat)
    for animal in state.animals:
        animal.grace = animal.bite = animal.power_left = 0.0
        animal.power = None
    decided = state.wins[seat] == state.setup.tuning.rounds_to_win
    over = decided or state.setup.mode is Mode.SURVIVAL
    _enter(state, Phase.OVER if over else Phase.CHEER, events)
