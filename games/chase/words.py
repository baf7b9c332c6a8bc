"""What the banners and the status line say about a match."""

from games.chase.rules.state import Ending, Mode, State
from games.chase.rules.tuning import CAT

ANIMALS = ("cat", "dog")


def treats(state: State, count: int | None = None) -> str:
    return "fish" if state.thief.kind == CAT else "bone" if count == 1 else "bones"


def round_title(state: State) -> str:
    if state.setup.mode is Mode.SURVIVAL:
        return f"Survival: {state.room.name}"
    deciding = min(state.wins) == state.setup.tuning.rounds_to_win - 1
    return f"{'Last round' if deciding else f'Round {state.round + 1}'}: {state.room.name}"


def task(state: State, names: tuple[str, str]) -> str:
    if state.goal is None:
        return "Stand on fish to wind the clock. Stay alive!"
    thief = names[state.seat_of(state.thief.kind)]
    return f"{thief}, stop on {state.goal} {treats(state, state.goal)} to steal them!"


def tally(state: State) -> str:
    stolen = f"{state.stolen} of {state.goal}" if state.goal else str(state.stolen)
    lives = "1 life" if state.lives == 1 else f"{state.lives} lives"
    return f"The {ANIMALS[state.thief.kind]} has {stolen} {treats(state)} and {lives}"


def outcome(state: State) -> str:
    if state.ending is Ending.STOLEN:
        return "A clean getaway!"
    return (
        "Time's up!"
        if state.ending is Ending.TIME
        else f"The {ANIMALS[state.thief.kind]} is caught!"
    )


def round_winner(state: State, names: tuple[str, str]) -> str:
    return f"{names[state.seat_of(state.round_winner.kind)]} wins the round"
