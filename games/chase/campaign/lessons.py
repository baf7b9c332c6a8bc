"""The coach of the first heists: one thing to do at a time, chosen by how things stand."""

from typing import NamedTuple

from games.chase.rules.motion import spring_length
from games.chase.rules.room import CELL, Point, distance
from games.chase.rules.routes import routes_in
from games.chase.rules.state import Phase, Pose, State
from games.shell.commands import WASD
from games.shell.game import Hint
from games.shell.status import times

RUN = Hint("Run", WASD.moves, "move", "stick", "stick")
JUMP = Hint("Jump", [WASD.action], "click", "button", "a")


class Advice(NamedTuple):
    words: str
    control: Hint | None = None
    now: bool = False
    """The control is wanted at this moment, so it is pictured beside the animal too."""
    target: Point | None = None


def advice(lesson: str, state: State, way_out: Point) -> Advice:
    if lesson == "lunge":
        return _hunt(state)
    me = state.thief
    goal = min(state.treats, key=lambda at: distance(me.x, me.y, *at), default=way_out)
    gap, on_foot = distance(me.x, me.y, *goal), routes_in(state.room, flaps=False)
    if me.pose is Pose.LEAP and lesson == "leap":
        return Advice("Over you go!", JUMP)
    if me.pose is Pose.RUN and not on_foot.joins((me.x, me.y), goal):
        ahead = state.room.sight(me.x, me.y, 1.0 if goal[0] > me.x else -1.0, 0.0, 3 * CELL)
        if ahead > 1.8 * CELL:
            return Advice("A hedge is in the way. Run up to it.", RUN, target=goal)
        if me.recharge:
            return Advice("Wait until the paw at your feet is back.", target=goal)
        return Advice("Run at the hedge, and jump!", JUMP, now=True, target=goal)
    if not state.treats:
        return Advice("That's the lot. Now run to the green hatch!", RUN)
    if gap < 1.6 * CELL:
        return Advice("Stop on the fish, and keep still to steal it.")
    words = "Yum! Now the other one." if state.stolen else "You are the cat. Run to the fish."
    return Advice(words, RUN, now=state.played < 1 and lesson == "steal", target=goal)


def _hunt(state: State) -> Advice:
    me, burglar, tuning = state.hunter, state.thief, state.terms.tuning
    at = burglar.x, burglar.y
    gap = distance(me.x, me.y, *at)
    if state.phase is Phase.READY:
        return Advice(f"Now you are the dog. Catch the burglar {times(state.lives)}.", RUN)
    if burglar.grace:
        return Advice("Got him! Once more, when he next stops to eat.")
    if me.pose is Pose.SPRAWL:
        return Advice("A miss leaves you flat. Face him, and try again.")
    if not burglar.bite:
        return Advice("He dodges a dog on foot. Hang back until he eats.", RUN)
    if gap > spring_length(me, tuning) + CELL / 2:
        return Advice("He's eating. Get nearer, but not too near.", RUN)
    return Advice("Face him and jump, to lunge!", JUMP, now=True)
