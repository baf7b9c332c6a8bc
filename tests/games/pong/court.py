"""Setting the rules up by hand, and playing whole matches through the shell."""

from games.pong.players.bot import Bot
from games.pong.players.ladder import RUNGS
from games.pong.rules import flight
from games.pong.rules import step as rules
from games.pong.rules.state import OUTWARD, Ball, Intent
from games.pong.rules.tuning import Shot, Tuning
from games.shell.screens.results import ResultsDialog

CHAMPION = RUNGS[-1].style
TUNING = Tuning()
FACE = flight.face_x(TUNING)
STILL = (Intent(), Intent())
SMASH = (Intent(smash=True), Intent())


def rally(*, x=-FACE + 5, y=0.0, heading=-1, slope=0.0, pace=600.0, **tuning):
    """A match with the ball in flight: by default, about to meet the left paddle."""
    state = rules.start(Tuning(**tuning), 0)
    state.wait, state.balls = 0, [Ball(1, x, y, heading, slope, pace)]
    return state


def run(state, steps, intents=STILL):
    return [event for _ in range(steps) for event in rules.step(state, intents)]


def until(state, kind, intents=STILL):
    for _ in range(600):
        for event in rules.step(state, intents):
            if isinstance(event, kind):
                return event
    raise AssertionError(f"No {kind.__name__} in ten seconds")


def concede(state, side):
    state.wait = 0
    state.balls[0].x, state.balls[0].heading = OUTWARD[side] * TUNING.goal_x, OUTWARD[side]
    return run(state, 1)


def begin(arcade):
    arcade.choose("Play")
    return arcade.app.scene


def seat_bots(match, style=CHAMPION):
    seats = range(len(match.simulation.controllers))
    match.simulation.controllers = [Bot(side, style, side) for side in seats]
    return match.state


def give_point(arcade, side, shot=Shot.PLAIN):
    """With a ball that is about to pass the other side's paddle."""
    state, heading = arcade.app.scene.state, -OUTWARD[side]
    ball = Ball(0, heading * 555, 250, heading, 0, 9000, hitter=side, shot=shot)
    state.wait, state.balls = 0, [ball]
    arcade.until(lambda: ball not in state.balls)


def results(arcade):
    arcade.until(lambda: isinstance(arcade.app.scene, ResultsDialog))
    return arcade.app.scene.results


def finish(arcade, winner, shot=Shot.PLAIN):
    """Hand every point to one side, and return the results."""
    while arcade.app.scene.state.winner is None:
        give_point(arcade, winner, shot)
    return results(arcade)
