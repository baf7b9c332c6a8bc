"""Small rooms and positions for trying out one rule at a time."""

from dataclasses import replace

from games.chase.campaign.heists import order
from games.chase.rules.events import Did
from games.chase.rules.maps import parse
from games.chase.rules.room import CELL, COLUMNS
from games.chase.rules.state import Intent, Phase, Terms
from games.chase.rules.step import new_match, step
from games.chase.rules.tuning import CAT, TUNING
from tools.balance.chase_heists import intents_of, recorded
from tools.headless import saved

BARE = """\
name: Bare
hint: Nothing here.
look: lounge
fish: 2
bones: 3

f......f......f......f
......................
......................
......................
.c..................d.
......................
......................
......................
......................
f......f..?...f......f
"""
FIRST_ROW_LINE = 7
NO_PICKUPS = replace(TUNING, pickup_wait=1e9)
STILL, RIGHT, LEFT = Intent(), Intent(1, 0), Intent(-1, 0)


def with_signs(signs, text=BARE):
    """The map with these {(column, row): sign} put in."""
    lines = text.splitlines()
    for (column, row), sign in signs.items():
        line = lines[FIRST_ROW_LINE - 1 + row]
        lines[FIRST_ROW_LINE - 1 + row] = line[:column] + sign + line[column + 1 : COLUMNS]
    return "\n".join(lines) + "\n"


def middle(column, row):
    return (column + 0.5) * CELL, (row + 0.5) * CELL


def playing(signs=None, *, cat=None, dog=None, thief=CAT, room=None, tuning=NO_PICKUPS, **more):
    room = room or parse(with_signs(signs or {}))
    state = new_match(Terms((room,), tuning=tuning, thief=thief, **more), 1)
    state.phase = Phase.PLAY
    for animal, at in zip(state.animals, (cat, dog), strict=True):
        if at:
            animal.x, animal.y = at
    return state


def run(state, steps, cat=STILL, dog=STILL):
    """Returns the deeds done. The intents go to the animals, whichever seats have them."""
    intents = (cat, dog) if state.seat_of(0) == 0 else (dog, cat)
    events = [event for _ in range(steps) for event in step(state, intents)]
    return [event.deed for event in events if isinstance(event, Did)]


def saved_with(won=0, **values):
    """Storage in which the first few heists are won, with three stars, two and one in turn."""
    values["chase.stars"] = {key: 3 - at % 3 for at, key in enumerate(order()[:won])}
    return saved(values)


def follow_run(game, key):
    """Has the heist on the screen played by its recorded run."""
    simulation, intents = game.app.scene.simulation, intents_of(recorded()[key])
    simulation.controllers = [lambda state: next(intents, STILL)]
    simulation.state.phase = Phase.PLAY
    return simulation.state
