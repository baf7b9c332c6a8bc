"""A match, one step at a time: its rounds, its clock and its supply of treats."""

from collections.abc import Sequence

from games.chase.rules.contact import meet, nibble
from games.chase.rules.dice import luck_from, roll
from games.chase.rules.events import Deed, Did, Entered, Event
from games.chase.rules.motion import move
from games.chase.rules.powers import offer_pickup, slip, wind_down
from games.chase.rules.room import WIDTH, Point, distance
from games.chase.rules.state import STILL, Animal, Contest, Ending, Intent, Phase, State, Terms
from games.chase.rules.tuning import CAT, DOG, Tuning
from games.shell.steps import STEP

TREAT_CHOICES = 3
"""A new treat appears at one of this many spots, the loneliest ones."""


def new_match(terms: Terms, seed: int) -> State:
    state = State(terms, luck_from(seed), terms.rooms[0], ())
    _lay_out_round(state)
    return state


def step(state: State, intents: Sequence[Intent]) -> list[Event]:
    """Advance one step. There is an intent for each seat, whichever animal it has this round."""
    events: list[Event] = []
    tuning = state.terms.tuning
    state.phase_time += STEP
    if state.phase is Phase.PLAY:
        _play(state, intents, events)
    elif state.phase is Phase.READY:
        if state.phase_time >= tuning.ready_time:
            enter(state, Phase.PLAY, events)
    else:
        for animal in state.animals:
            move(state, animal, STILL, events)
        if state.phase is Phase.CHEER and state.phase_time >= tuning.cheer_time:
            state.round += 1
            _lay_out_round(state)
            enter(state, Phase.READY, events)
    return events


def enter(state: State, phase: Phase, events: list[Event]) -> None:
    state.phase, state.phase_time = phase, 0.0
    events.append(Entered(phase))


def standing(who: int, kind: int, at: Point, tuning: Tuning) -> Animal:
    """An animal at its start, facing into the room."""
    build = tuning.cat if kind == CAT else tuning.dog
    return Animal(who, kind, build, at[0], at[1], 1.0 if at[0] < WIDTH / 2 else -1.0)


def _lay_out_round(state: State) -> None:
    terms, tuning = state.terms, state.terms.tuning
    state.room = terms.rooms[state.round % len(terms.rooms)]
    state.animals = tuple(
        standing(kind, kind, state.room.starts[kind], tuning) for kind in (CAT, DOG)
    )
    state.clock = tuning.survival_time if terms.contest is Contest.SURVIVAL else tuning.round_time
    state.lives, state.stolen, state.catches, state.ending = tuning.lives, 0, 0, None
    state.played = state.latch = 0.0
    state.pickup, state.pickup_wait, state.peels = None, tuning.pickup_wait, ()
    state.treats = ()
    for _ in range(tuning.treats_out):
        _serve_treat(state)


def _serve_treat(state: State) -> None:
    """Put out a treat far from the others and from the thief, so that no one place covers two."""
    taken = (*state.treats, (state.thief.x, state.thief.y))
    ranked = sorted((-_nearest(spot, taken), spot) for spot in state.room.treat_spots)
    clear = [spot for gap, spot in ranked if -gap > state.terms.tuning.treat_reach]
    state.treats += (clear[roll(state, min(len(clear), TREAT_CHOICES))],)


def _nearest(spot: Point, others: Sequence[Point]) -> float:
    return min(distance(spot[0], spot[1], x, y) for x, y in others)


def pass_time(state: State) -> None:
    state.played += STEP
    state.clock = max(state.clock - STEP, 0.0)
    state.latch = max(state.latch - STEP, 0.0)
    for animal in state.animals:
        wind_down(state, animal)


def _play(state: State, intents: Sequence[Intent], events: list[Event]) -> None:
    contest, tuning = state.terms.contest, state.terms.tuning
    pass_time(state)
    for animal in state.animals:
        move(state, animal, intents[state.seat_of(animal.kind)], events)
    offer_pickup(state, events)
    if state.peels:
        slip(state, events)
    if treat := nibble(state, events):
        state.stolen += 1
        _serve_treat(state)
        if contest is Contest.SURVIVAL:
            state.clock = min(state.clock + tuning.survival_bonus, tuning.survival_time)
        events.append(Did(Deed.STOLE, state.thief.who, treat))
    if state.stolen == state.goal:
        end_round(state, Ending.STOLEN, events)
        return
    if meet(state, state.hunter, events):
        if contest is Contest.DAILY:
            state.stolen = max(state.stolen - tuning.catch_cost, 0)
        else:
            state.lives -= 1
    if not state.lives:
        end_round(state, Ending.CAUGHT, events)
    elif not state.clock:
        end_round(state, Ending.TIME, events)


def end_round(state: State, ending: Ending, events: list[Event]) -> None:
    state.ending = ending
    seat = state.seat_of(state.round_winner.kind)
    state.wins = (state.wins[0] + 1 - seat, state.wins[1] + seat)
    for animal in state.animals:
        animal.grace = animal.bite = animal.power_left = 0.0
        animal.power = None
    decided = state.wins[seat] == state.terms.tuning.rounds_to_win
    over = decided or state.terms.contest is not Contest.MATCH
    enter(state, Phase.OVER if over else Phase.CHEER, events)
