"""Bots: they see the world late, decide a few times a second, and steer as a person would."""

from math import sqrt
from random import Random

from games.chase.players.tactics import Outlook, Plan, Skill, Threat, choose_goal, hunt, steal
from games.chase.rules.motion import footing, heading
from games.chase.rules.room import Point, Room, distance, unit
from games.chase.rules.routes import routes_in
from games.chase.rules.state import STILL, Animal, Intent, Phase, Pose, State
from games.chase.rules.tuning import CAT
from games.shell.steps import Delay

LEVELS = (
    Skill(
        "Sleepy",
        delay=0.35,
        ponder=9,
        hustle=(0.68, 0.82),
        lead=0.4,
        rashness=0.3,
        foresight=0.9,
        reflex=0.8,
    ),
    Skill(
        "Frisky",
        delay=0.23,
        ponder=7,
        hustle=(0.98, 0.82),
        lead=0.7,
        rashness=0.1,
        foresight=0.8,
        reflex=0.8,
    ),
    Skill(
        "Fierce",
        delay=0.13,
        ponder=5,
        hustle=(1.0, 1.0),
        lead=0.8,
        rashness=0.02,
        foresight=1.0,
        reflex=0.9,
    ),
)
ARRIVED = 14.0
"""Pixels from a goal that are near enough to stop."""


class Bot:
    """Plays a seat, as whichever animal the seat has."""

    def __init__(self, seat: int, skill: Skill, seed: int) -> None:
        self.seat = seat
        self.skill = skill
        self._dice = Random(2 * seed + seat)
        self._sight: Delay[State] = Delay(skill.delay)
        self._plan = Plan((0.0, 0.0))
        self._goal: Point = (0.0, 0.0)
        self._wait = 0

    def __call__(self, state: State) -> Intent:
        seen = self._sight(state.copy())
        if state.phase is Phase.READY:
            routes_in(state.room, flaps=state.animal_in(self.seat).kind == CAT).study()
        if state.phase is not Phase.PLAY or seen.phase is not Phase.PLAY:
            self._wait = 0
            return STILL
        me = state.animal_in(self.seat)
        self._wait -= 1
        act = False
        if self._wait <= 0 and me.pose is Pose.RUN:
            self._wait = self.skill.ponder
            rival = seen.animals[1 - me.kind]
            self._plan = self._decide(Outlook(me, rival, seen, self.skill, self._dice.random()))
            act = self._plan.act
        push = 1.0 if me.kind == CAT else self.skill.hustle[me is state.thief]
        return steer(me, self._plan, state.room, push=push, act=act)

    def _decide(self, look: Outlook) -> Plan:
        if look.me.kind != look.seen.thief.kind:
            return hunt(look)
        threat = Threat(look)
        self._goal = choose_goal(look, threat, self._goal)
        return steal(look, threat, self._goal)


def steer(me: Animal, plan: Plan, room: Room, *, push: float, act: bool) -> Intent:
    x, y = plan.to
    if plan.act:
        return Intent(*unit(x - me.x, y - me.y), act)
    if plan.stop:
        gap = max(distance(me.x, me.y, x, y) - ARRIVED, 0.0)
        push = min(sqrt(1.5 * footing(room, me) * gap) / me.build.speed, push)
    return heading(me, plan.to, push)
