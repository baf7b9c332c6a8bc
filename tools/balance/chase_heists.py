"""Evidence for Chase's campaign: a beginner, a straight runner, and a search for perfect runs.

`python -m tools.balance.chase_heists [KEY ...]` records the runs that the tests replay.
"""

import sys
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path
from random import Random

from games.chase.campaign.heists import heist, order
from games.chase.players.bot import steer
from games.chase.players.tactics import WAYS, Outlook, Plan, Skill, Threat, steal
from games.chase.rules.heist import Habit, Heist
from games.chase.rules.heist_step import Goals, goals, new_heist, step
from games.chase.rules.minds import is_hidden, sees
from games.chase.rules.motion import spring_length
from games.chase.rules.room import CELL, CREAKY, LOW, Point, cell_at, distance, unit
from games.chase.rules.routes import Routes, routes_in
from games.chase.rules.state import STILL, Alert, Animal, Intent, Phase, Pose, State
from games.chase.rules.tuning import CAT
from games.shell.steps import STEP, Delay

Controller = Callable[[State], Intent]

RUNS = Path(__file__).parent.parent.parent / "tests/games/chase/runs.txt"
GIVE_UP = 90
"""Seconds."""
NOVICE = Skill(
    "Beginner",
    delay=0.35,
    ponder=10,
    hustle=(1.0, 1.0),
    lead=0.0,
    rashness=0.1,
    foresight=0.5,
    reflex=0.4,
)
WOBBLE = 0.25
"""The spread of a beginner's aim, in radians."""
DAYDREAM = 0.12
"""The chance that it goes on as it was, instead of deciding."""
DITHER = 0.06
"""The chance that it lets go of the controls for up to a second."""
PATIENCE = 4.0
"""Seconds that it waits for a watcher to look away before it runs for it."""
KEYS = dict(zip("dsawcezq", WAYS, strict=True))
"""A run is written as the keys round S, each held for a beat: capitals jump, and a dot waits."""
BEAT = 10
"""Steps."""


def play(job: Heist, player: Controller) -> Goals:
    state = _started(job)
    while state.phase is Phase.PLAY and state.played < GIVE_UP:
        step(state, [player(state)])
    return goals(state)


def _started(job: Heist) -> State:
    state = new_heist(job)
    state.phase = Phase.PLAY
    return state


def _routes(state: State) -> Routes:
    me = state.animal_in(0)
    nimble = me.kind == CAT and not me.laden
    return routes_in(state.room, flaps=nimble, leaps=nimble)


def _errands(state: State) -> list[Point]:
    """The nearest treat each time, the heavy one last, and then the way out."""
    assert state.terms.heist is not None
    me, routes = state.thief, _routes(state)
    errands, left = [(me.x, me.y)], [treat for treat in state.treats if treat != state.heavy]
    while left:
        errands.append(min(left, key=lambda treat: routes.length(*errands[-1], *treat)))
        left.remove(errands[-1])
    return [*errands[1:], *filter(None, [state.heavy]), state.terms.heist.exit]


def _direct(state: State, goal: Point) -> Plan:
    """The shortest way, with a leap wherever low furniture is on it."""
    me = state.animal_in(0)
    to = _routes(state).waypoint(me.x, me.y, goal, me.build.radius)
    barred = me.kind == CAT and _next_sign(state, to, 0.8 * CELL) in LOW
    return Plan(to, stop=to == goal and goal in state.treats, act=barred and not me.laden)


def _next_sign(state: State, to: Point, far: float) -> str:
    me = state.animal_in(0)
    (dx, dy), far = unit(to[0] - me.x, to[1] - me.y), min(far, distance(me.x, me.y, *to))
    return state.room.sign_at(me.x + dx * far, me.y + dy * far)


def straight(state: State) -> Intent:
    """Runs at the fish, or as the hunter at the burglar, and minds nothing else."""
    me, thief = state.animal_in(0), state.thief
    if me is not thief and not state.room.fits(thief.x, thief.y, 1):
        return STILL
    plan = _direct(state, _errands(state)[0] if me is thief else (thief.x, thief.y))
    return steer(me, plan, state.room, push=1.0, act=plan.act)


class Beginner:
    """Sees late, aims badly, daydreams and dithers. It keeps out of the light, stops when a sleeper
    stirs and dodges when it is chased, but has no plan: it seeks out no box and no vase."""

    def __init__(self, seed: int) -> None:
        self._dice = Random(seed)
        self._sight: Delay[State] = Delay(NOVICE.delay)
        self._plan: Plan | None = None
        self._wobble = 0.0
        self._waited = 0.0
        self._wait = self._dice.randrange(120)

    def __call__(self, state: State) -> Intent:
        seen, me, act = self._sight(state.copy()), state.animal_in(0), False
        self._wait -= 1
        if self._wait <= 0 and me.pose is Pose.RUN:
            self._wait = NOVICE.ponder
            luck = self._dice.random()
            if luck < DITHER:
                self._plan, self._wait = None, self._dice.randrange(20, 60)
            elif luck > DITHER + DAYDREAM:
                self._plan = (self._sneak if me is state.thief else self._hunt)(state, seen)
                self._wobble = self._dice.gauss(0, WOBBLE)
                act = self._plan is not None and self._plan.act
        if self._plan is None:
            return STILL
        x, y, _ = steer(me, self._plan, state.room, push=1.0, act=act)
        return Intent(x - y * self._wobble, y + x * self._wobble, act)

    def _hunt(self, state: State, seen: State) -> Plan | None:
        me, prey = state.hunter, seen.thief
        if not seen.room.fits(prey.x, prey.y, 1):
            return None
        at = prey.x, prey.y
        reach = spring_length(me, state.terms.tuning) * (1 + self._wobble)
        near = distance(me.x, me.y, *at) < reach
        if near and _routes(state).is_clear(me.x, me.y, at, me.build.radius):
            tempted = prey.bite or self._dice.random() < NOVICE.rashness
            return Plan(at, act=True) if tempted and not prey.grace else None
        return _direct(state, at)

    def _sneak(self, state: State, seen: State) -> Plan | None:
        me, goal = state.thief, _errands(state)[0]
        rivals = [(animal, animal.mind) for animal in seen.animals if animal.mind]
        chasers = [
            animal
            for animal, mind in rivals
            if mind.alert is Alert.CHASING and seen.room.fits(animal.x, animal.y, 1)
        ]
        plan = _direct(state, goal)
        if chasers:
            chaser = min(chasers, key=lambda it: distance(me.x, me.y, it.x, it.y))
            return self._flee(me, chaser, seen, goal, plan)
        if any(mind.alert is Alert.ASLEEP and mind.alarm > 0.1 for _, mind in rivals):
            return None
        dx, dy = unit(plan.to[0] - me.x, plan.to[1] - me.y)
        far = min(2.5 * CELL, distance(me.x, me.y, *plan.to))
        lit = [
            any(mind.alert is not Alert.ASLEEP and sees(seen, it, mind, at) for it, mind in rivals)
            for at in ((me.x, me.y), (me.x + dx * far, me.y + dy * far))
        ]
        if lit[1] and (is_hidden(state) or not lit[0]) and self._waited < PATIENCE:
            self._waited += NOVICE.ponder * STEP
            return None
        self._waited *= lit[1]
        creaky = _next_sign(state, plan.to, 1.5 * CELL) == CREAKY and not me.laden
        return plan._replace(act=plan.act or (creaky and self._dice.random() < NOVICE.reflex))

    def _flee(self, me: Animal, chaser: Animal, seen: State, goal: Point, direct: Plan) -> Plan:
        look = Outlook(me, chaser, seen, NOVICE, self._dice.random())
        threat = Threat(look)
        return direct if direct.act or me.grace else steal(look, threat, goal)


def clear_rate(job: Heist, seeds: range) -> float:
    return sum(play(job, Beginner(seed)).won for seed in seeds) / len(seeds)


def intents_of(run: str) -> Iterator[Intent]:
    for key in run:
        x, y = KEYS.get(key.lower(), (0.0, 0.0))
        yield from (Intent(x, y, key.isupper() and not at) for at in range(BEAT))


def press(state: State, run: str) -> State:
    for intent in intents_of(run):
        step(state, [intent])
    return state


def replay(job: Heist, run: str) -> State:
    return press(_started(job), run)


def search(job: Heist, width: int) -> str | None:
    """A run on the keys that earns all three stars unspotted: a beam search, which keeps
    the best few states that differ in where the player is and what has happened."""
    beam = [("", _started(job))]
    while beam:
        best: dict[object, tuple[float, str, State]] = {}
        for run, state in beam:
            for key in _worth_trying(state):
                after = press(state.copy(), key)
                if all(goals(after)):
                    return run + key
                if is_spotted(after):
                    continue
                if after.clock and not (after.stolen if job.hunting else after.catches):
                    cost, kind = _cost(after), _kind(after)
                    if kind not in best or cost < best[kind][0]:
                        best[kind] = cost, run + key, after
        ranked = sorted(best.values(), key=lambda entry: (entry[2].stolen, entry[0]))
        groups = [list(group) for _, group in groupby(ranked, lambda entry: entry[2].stolen)]
        beam = [(run, state) for group in groups[-2:] for _, run, state in group[:width]]
    return None


def is_spotted(state: State) -> bool:
    """By a rival that could have been slipped past."""
    minds = [animal.mind for animal in state.animals if animal.mind]
    return any(
        it.alert is Alert.CHASING and it.post.rival.habit is not Habit.HOUNDS for it in minds
    )


def _worth_trying(state: State) -> Iterator[str]:
    me = state.animal_in(0)
    yield "."
    if me.pose is Pose.RUN:
        yield from KEYS
        if not (me.recharge or me.laden) and (me.kind == CAT or me is not state.thief):
            yield from map(str.upper, KEYS)


def _kind(state: State) -> object:
    me = state.animal_in(0)
    alerts = tuple(animal.mind.alert for animal in state.animals if animal.mind)
    cell = cell_at(me.x, me.y)
    return cell, state.treats, state.lives, me.pose, bool(me.bite), len(state.vases), alerts


def _cost(state: State) -> float:
    """In pixels still to run, once any leap or lunge has ended."""
    scout = state.copy()
    me, routes = scout.animal_in(0), _routes(state)
    while me.pose is not Pose.RUN and scout.phase is Phase.PLAY:
        step(scout, [STILL])
    if burglar := scout.thief.mind:
        astray = abs(routes.length(me.x, me.y, *burglar.target) - 220)
        return 2000 * (scout.lives + scout.stolen) + astray + 320 * (scout.played - state.played)
    stops = [(me.x, me.y), *_errands(scout)]
    cost = sum(routes.length(*stops[at], *stops[at + 1]) for at in range(len(stops) - 1))
    cost += 500 * (len(stops) - me.bite / me.build.bite_time) + 3000 * scout.catches
    cost += 320 * (scout.played - state.played) + 30 * me.recharge
    for animal in scout.animals:
        if animal.mind:
            cost += (
                2
                * max(160 - distance(me.x, me.y, animal.x, animal.y), 0)
                * (animal.mind.alert is Alert.CHASING)
            )
            cost += 700 * (animal.mind.alert is Alert.CHASING) + 120 * animal.mind.alarm
    return cost


def recorded() -> dict[str, str]:
    return dict(map(str.split, RUNS.read_text().splitlines()))


def table(count: int) -> Iterator[str]:
    runs = recorded()
    yield f"| Heist | Beginner clears, of {count} tries | Straight run | Recorded run | Par |"
    yield "|---|--:|--:|--:|--:|"
    for number, key in enumerate(order(), 1):
        job = heist(key)
        rate, stars = clear_rate(job, range(count)), sum(play(job, straight))
        times = f"{replay(job, runs[key]).played:.1f} s | {job.par} s"
        yield f"| {number}. {job.room.name} | {rate:.0%} | {stars} of 3 | {times} |"


def record(wanted: list[str]) -> None:
    runs = recorded()
    for key in wanted or order():
        run = search(heist(key), 8) or search(heist(key), 30)
        print(key, f"{replay(heist(key), run).played:.1f} s" if run else "has no perfect run")
        runs[key] = run or "."
        RUNS.write_text("".join(f"{key} {runs[key]}\n" for key in order() if key in runs))


if __name__ == "__main__":
    record(sys.argv[1:])
