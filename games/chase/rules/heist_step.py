"""A heist, one step at a time: the loot, the way out, noises, and the three goals."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from games.chase.rules.contact import meet, nibble, on_floor
from games.chase.rules.events import Deed, Did, Event, did
from games.chase.rules.heist import Habit, Heist
from games.chase.rules.minds import go_home, hear, is_hidden, mind_for, think
from games.chase.rules.motion import move
from games.chase.rules.room import CREAKY, HEAVY_SPOT, VASE, cell_at, centre_of, distance
from games.chase.rules.state import (
    STILL,
    Alert,
    Animal,
    Contest,
    Ending,
    Intent,
    Phase,
    Pose,
    State,
    Terms,
    Vase,
)
from games.chase.rules.step import end_round, enter, pass_time, standing
from games.chase.rules.tuning import CAT, TUNING
from games.shell.steps import STEP

READY_TIME = 0.25
"""Seconds before a move starts the heist, so that the press that opened it does not."""
FORGIVING = replace(TUNING, grace_time=2.5)
"""A catch leaves time to get out of sight, so that it does not lead straight to the next."""


class Goals(NamedTuple):
    """Each is a star."""

    won: bool
    clean: bool
    """Never caught, or as the hunter no fish lost."""
    quick: bool


def new_heist(heist: Heist) -> State:
    room, start = heist.room, heist.room.starts[0]
    thief = CAT if heist.hunting else heist.kind
    terms = Terms((room,), Contest.HEIST, heist.kind, FORGIVING, thief, heist)
    animals = [standing(heist.kind, heist.kind, start, TUNING)]
    for at, post in enumerate(heist.posts):
        rival = post.rival
        animal = standing(at + 1 if at else rival.kind, rival.kind, post.marks[0], TUNING)
        speed = animal.build.speed * rival.pace * heist.pace
        animal.build = replace(animal.build, speed=speed, bite_time=rival.pause / heist.pace)
        animal.mind = mind_for(post, start)
        animal.aim_x, animal.aim_y = animal.mind.gaze
        animals.append(animal)
    heavy = room.spots(HEAVY_SPOT)
    return State(
        terms,
        (),
        room,
        tuple(sorted(animals, key=lambda animal: animal.who)),
        clock=heist.par,
        lives=heist.lives,
        treats=room.treat_spots + heavy,
        heavy=heavy[0] if heavy else None,
    )


def step(state: State, intents: Sequence[Intent]) -> list[Event]:
    """Advance one step, with the player's intent. Nothing stirs until the player does."""
    events: list[Event] = []
    state.phase_time += STEP
    if state.phase is Phase.READY and state.phase_time >= READY_TIME and intents[0] != STILL:
        enter(state, Phase.PLAY, events)
    if state.phase is Phase.PLAY:
        _play(state, intents[0], events)
    elif state.phase is Phase.OVER:
        for animal in state.animals:
            move(state, animal, STILL, events)
    return events


def goals(state: State) -> Goals:
    won = state.ending is not None and state.round_winner is state.animal_in(0)
    flaws = state.stolen if state.thief.mind else state.catches
    return Goals(won, won and not flaws, won and state.clock > 0)


def can_leave(state: State) -> bool:
    return not state.treats and state.thief.mind is None


def _play(state: State, intent: Intent, events: list[Event]) -> None:
    thief = state.thief
    pass_time(state)
    was, was_hidden = cell_at(thief.x, thief.y), is_hidden(state)
    if thief.laden and intent.act and not thief.recharge:
        _drop(state, events)
    for animal in state.animals:
        wish = think(state, animal, animal.mind, events) if animal.mind else intent
        move(state, animal, wish, events)
    if thief.mind is None:
        _make_noise(state, was, events)
        if is_hidden(state) and not was_hidden:
            events.append(did(Deed.HID, thief))
    _take_loot(state, events)
    if _got_away(state):
        state.stolen += thief.laden
        end_round(state, Ending.STOLEN, events)
        return
    for animal in state.animals:
        if animal is not thief and _is_dangerous(state, animal) and meet(state, animal, events):
            _caught(state, events)
    if not state.lives:
        end_round(state, Ending.CAUGHT, events)


def _take_loot(state: State, events: list[Event]) -> None:
    treat, thief = nibble(state, events), state.thief
    if treat is None:
        return
    if treat == state.heavy:
        state.heavy, thief.laden = None, True
        events.append(Did(Deed.LIFTED, thief.who, treat))
    else:
        state.stolen += 1
        events.append(Did(Deed.STOLE, thief.who, treat))


def _drop(state: State, events: list[Event]) -> None:
    """The heavy treat lands beside the middle of its cell, so never on top of a light one."""
    x, y = centre_of(cell_at(state.thief.x, state.thief.y))
    state.heavy, state.thief.laden = (x, y + 1), False
    state.treats += (state.heavy,)
    events.append(Did(Deed.DROPPED, state.thief.who, state.heavy))


def _got_away(state: State) -> bool:
    thief, heist = state.thief, state.terms.heist
    if state.treats or heist is None:
        return False
    at_exit = distance(thief.x, thief.y, *heist.exit) < state.terms.tuning.exit_reach
    return heist.hunting or (at_exit and on_floor(thief))


def _is_dangerous(state: State, hunter: Animal) -> bool:
    """Only a lunge catches a burglar."""
    mind = hunter.mind
    if mind is None:
        return hunter.pose is Pose.LUNGE
    return mind.alert is not Alert.ASLEEP and (mind.post.rival.smells or not is_hidden(state))


def _caught(state: State, events: list[Event]) -> None:
    state.lives -= 1
    if state.thief.laden:
        _drop(state, events)
    for animal in state.animals:
        mind = animal.mind
        if mind and mind.alert is not Alert.ASLEEP and mind.post.rival.habit is not Habit.BURGLES:
            go_home(mind)


def _make_noise(state: State, was: int, events: list[Event]) -> None:
    """`was` is the cell that the thief began the step in."""
    thief, room, tuning = state.thief, state.room, state.terms.tuning
    here, cell = (thief.x, thief.y), cell_at(thief.x, thief.y)
    deeds = [event.deed for event in events if isinstance(event, Did) and event.who == thief.who]
    stepped = Deed.LANDED in deeds or (cell != was and on_floor(thief))
    if stepped and room.cells[cell] == CREAKY:
        events.append(did(Deed.CREAKED, thief))
        hear(state, here, tuning.creak_carry, events)
    elif Deed.BOUNCED in deeds:
        hear(state, here, tuning.creak_carry, events)
    for piece in room.near[cell] if on_floor(thief) else ():
        touched = piece.sign == VASE and distance(*here, *piece.centre) < tuning.vase_reach
        if touched and all(vase.at != piece.centre for vase in state.vases):
            state.vases += (Vase(piece.centre, centre_of(cell), tuning.vase_fuse),)
            events.append(Did(Deed.NUDGED, thief.who, piece.centre))
    if any(vase.fuse for vase in state.vases):
        for vase in state.vases:
            if 0 < vase.fuse <= STEP:
                events.append(Did(Deed.SMASHED, thief.who, vase.at))
                hear(state, vase.nudged_from, tuning.crash_carry, events)
        state.vases = tuple(vase._replace(fuse=max(vase.fuse - STEP, 0.0)) for vase in state.vases)
