"""What the banners and the status line say. Alone, they speak to the person in the first seat."""

from games.chase.rules.state import Contest, Ending, State
from games.chase.rules.tuning import CAT
from games.shell.status import times

ANIMALS = ("cat", "dog")


def treats(state: State, count: int | None = None) -> str:
    return "fish" if state.thief.kind == CAT else "bone" if count == 1 else "bones"


def round_title(state: State) -> str:
    deciding = min(state.wins) == state.terms.tuning.rounds_to_win - 1
    return f"{'Last round' if deciding else f'Round {state.round + 1}'}: {state.room.name}"


def task(state: State, names: tuple[str, str] | None = None) -> str:
    """How to win a round: for both players if they are named."""
    thief, hunter = ANIMALS[state.thief.kind], ANIMALS[state.hunter.kind]
    loot = f"{state.goal} {treats(state, state.goal)}"
    catch = f"the {thief} {times(state.lives)}, or hold out {state.clock:.0f} seconds"
    if names:
        stealing = state.seat_of(state.thief.kind)
        return f"{names[stealing]}, steal {loot}. {names[1 - stealing]}, catch {catch}."
    if state.animal_in(0) is state.thief:
        return (
            f"You are the {thief}. Stop on {loot} to steal them, within {state.clock:.0f} seconds."
        )
    return f"You are the {hunter}. Catch {catch}."


def tally(state: State) -> str:
    stolen = f"{state.stolen} of {state.goal}" if state.goal else str(state.stolen)
    lives = " and 1 life" if state.lives == 1 else f" and {state.lives} lives"
    lives *= state.terms.contest is not Contest.DAILY
    return f"The {ANIMALS[state.thief.kind]} has {stolen} {treats(state)}{lives}"


def outcome(state: State) -> str:
    if state.ending is Ending.STOLEN:
        return "A clean getaway!"
    if state.ending is Ending.TIME:
        return "Time's up!"
    return f"The {ANIMALS[state.thief.kind]} is caught!"


def round_winner(state: State, names: tuple[str, str], *, alone: bool) -> str:
    seat = state.seat_of(state.round_winner.kind)
    return "You win the round" if alone and not seat else f"{names[seat]} wins the round"
