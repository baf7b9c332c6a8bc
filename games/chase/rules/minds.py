"""How a heist's rivals see, hear and decide. No dice: the same approach always ends the same."""

from games.chase.rules.events import Deed, Event, did
from games.chase.rules.heist import Habit, Post
from games.chase.rules.motion import heading, spring_length
from games.chase.rules.room import BOX, RUGS, Point, distance, turned, unit
from games.chase.rules.routes import routes_in
from games.chase.rules.state import STILL, Alert, Animal, Intent, Mind, Pose, State
from games.chase.rules.tuning import CAT
from games.shell.steps import STEP, STEP_RATE

PONDER = 6
"""Steps between one look at the route and the next."""
ARRIVED = 20.0
QUEUE = 55.0
"""How much further from a noise each later rival stops, so that they do not stand in a heap."""
BRAKING = 4.0
"""Pixels a second of speed that a stroller allows itself for each pixel still to go."""
STARTLE = 0.35
"""Seconds for which a rival stands and barks before it gives chase."""
LEAD = 0.2
"""Seconds ahead of the thief that a chaser aims."""
ESCAPES = (*RUGS.values(), *(unit(x, y) for x in (-1, 1) for y in (-1, 1)))


def mind_for(post: Post, thief_at: Point) -> Mind:
    (x, y), mark = post.marks[0], 1 % len(post.marks)
    to_x, to_y = post.marks[mark] if mark else thief_at
    alert = _usual(post)
    return Mind(post, alert, post.marks[mark], unit(to_x - x, to_y - y), mark=mark)


def is_hidden(state: State) -> bool:
    thief = state.thief
    boxed = thief.pose is Pose.RUN and state.room.sign_at(thief.x, thief.y) == BOX
    return boxed and thief.kind == CAT


def think(state: State, me: Animal, mind: Mind, events: list[Event]) -> Intent:
    if round(state.played * STEP_RATE) % PONDER == me.who:
        mind.way = None
    if mind.post.rival.habit is Habit.BURGLES:
        return _burgle(state, me, mind)
    if mind.alert is Alert.ASLEEP:
        _listen(state, me, mind, events)
        return STILL
    if me.pose is not Pose.RUN:
        return STILL
    if mind.alert is Alert.CHASING:
        return _chase(state, me, mind, events)
    if _notices(state, me, mind, events):
        return STILL
    if mind.alert is Alert.ROUTINE:
        return _keep_routine(state, me, mind)
    shy = QUEUE * max(me.who - 1, 0) * (mind.alert is Alert.CURIOUS)
    if distance(me.x, me.y, *mind.target) >= ARRIVED + shy:
        return _stroll(state, me, mind)
    if mind.alert is Alert.RETURNING:
        _become(mind, _usual(mind.post), mind.post.marks[mind.mark])
    else:
        mind.wait += STEP
        if mind.wait > state.terms.tuning.search_time:
            go_home(mind)
    return STILL


def hear(state: State, at: Point, carry: float, events: list[Event]) -> None:
    """A loud noise, which brings every rival that is near enough and not busy."""
    for animal in state.animals:
        mind = animal.mind
        free = mind is not None and mind.alert is not Alert.CHASING
        if mind and free and distance(animal.x, animal.y, *at) < carry:
            _wonder(animal, mind, at, events)


def go_home(mind: Mind) -> None:
    rival, marks = mind.post
    if rival.habit is not Habit.HOUNDS:
        _become(mind, Alert.RETURNING, marks[mind.mark if rival.habit is Habit.PATROLS else 0])


def sees(state: State, me: Animal, mind: Mind, at: Point) -> bool:
    """Whether a thief at that point would be in its view."""
    tuning, rival = state.terms.tuning, mind.post.rival
    gap, (dx, dy) = distance(me.x, me.y, *at), unit(at[0] - me.x, at[1] - me.y)
    if mind.alert is Alert.CHASING:
        in_range = gap < tuning.chase_sight
    else:
        ahead = dx * mind.gaze[0] + dy * mind.gaze[1] > rival.spread
        in_range = gap < (rival.sight if ahead else tuning.nose)
    return in_range and state.room.sight(me.x, me.y, dx, dy, gap) >= gap


def _usual(post: Post) -> Alert:
    if post.rival.habit is Habit.SLEEPS:
        return Alert.ASLEEP
    return Alert.CHASING if post.rival.habit is Habit.HOUNDS else Alert.ROUTINE


def _become(mind: Mind, alert: Alert, target: Point) -> None:
    mind.alert, mind.target, mind.way = alert, target, None
    mind.alarm = mind.wait = 0.0


def _wonder(me: Animal, mind: Mind, at: Point, events: list[Event]) -> None:
    if mind.alert is not Alert.CURIOUS:
        events.append(did(Deed.WONDERED, me))
    alarm = 0.0 if mind.alert is Alert.ASLEEP else mind.alarm
    _become(mind, Alert.CURIOUS, at)
    mind.alarm = alarm


def _underfoot(state: State) -> Point | None:
    """Where the thief is, unless it is over furniture or in a flap."""
    thief = state.thief
    return (thief.x, thief.y) if state.room.fits(thief.x, thief.y, 1.0) else None


def _listen(state: State, me: Animal, mind: Mind, events: list[Event]) -> None:
    """Paws are as loud as the square of their speed, so a thief can creep or stop and start."""
    thief, tuning = state.thief, state.terms.tuning
    gap, loudness = distance(me.x, me.y, thief.x, thief.y), 0.0
    if gap < tuning.earshot and thief.pose is Pose.LEAP:
        mind.alarm += tuning.thump * (thief.pose_age == thief.pose_steps - 1)
        return
    if gap < me.build.radius + thief.build.radius:
        mind.alarm = 1.0
    if gap < tuning.earshot:
        pace = distance(0.0, 0.0, thief.vx, thief.vy) / thief.build.speed
        loudness = min(pace * pace + (0.7 if thief.laden and pace else 0.0), 1.0)
    if mind.alarm >= 1 and (at := _underfoot(state)):
        _wonder(me, mind, at, events)
        return
    change = loudness / tuning.stir_time - (1 - loudness) / tuning.settle_time
    mind.alarm = max(mind.alarm + change * STEP, 0.0)


def _notices(state: State, me: Animal, mind: Mind, events: list[Event]) -> bool:
    thief, tuning = state.thief, state.terms.tuning
    if thief.grace or is_hidden(state) or not sees(state, me, mind, (thief.x, thief.y)):
        mind.alarm = max(mind.alarm - STEP, 0.0)
        return False
    mind.alarm += STEP / tuning.notice_time
    if mind.alarm >= 1 and (at := _underfoot(state)):
        _become(mind, Alert.CHASING, at)
        mind.wait = -STARTLE
        events.append(did(Deed.SPOTTED, me))
        hear(state, at, tuning.bark_carry, events)
    return True


def _keep_routine(state: State, me: Animal, mind: Mind) -> Intent:
    rival, marks = mind.post
    if rival.habit is Habit.PATROLS and not mind.wait and not _is_at(me, mind.target):
        return _stroll(state, me, mind)
    mind.wait += STEP
    if rival.habit is Habit.WATCHES:
        _look(state, me, mind, mind.target)
    else:
        behind = rival.looks_back and mind.wait < rival.pause * 0.7
        _look(state, me, mind, marks[(mind.mark + (-1 if behind else 1)) % len(marks)])
    if mind.wait >= rival.pause:
        first = int(rival.habit is Habit.WATCHES)
        mind.mark = mind.mark + 1 if mind.mark + 1 < len(marks) else first
        mind.target, mind.wait, mind.way = marks[mind.mark], 0.0, None
    return STILL


def _chase(state: State, me: Animal, mind: Mind, events: list[Event]) -> Intent:
    """`wait` counts the seconds since it last knew where the thief was."""
    thief, rival = state.thief, mind.post.rival
    hounds = rival.habit is Habit.HOUNDS
    mind.wait += STEP
    if mind.wait < 0 or (hounds and thief.grace):
        return STILL
    if is_hidden(state) and not rival.smells:
        found = False
        if hounds:
            mind.target = mind.post.marks[0]
            return STILL if _is_at(me, mind.target) else _stroll(state, me, mind)
    else:
        found = hounds or sees(state, me, mind, (thief.x, thief.y))
    if found:
        mind.wait, mind.target = 0.0, _underfoot(state) or mind.target
    elif mind.wait > rival.patience or thief.grace:
        _wonder(me, mind, mind.target, events)
        return STILL
    mind.gaze = me.aim_x, me.aim_y
    if found and rival.springs and mind.way is None and _can_spring(state, me):
        return Intent(
            *unit(thief.x + thief.vx * LEAD - me.x, thief.y + thief.vy * LEAD - me.y), True
        )
    return _run(state, me, mind, me.build.speed, stop=not found)


def _can_spring(state: State, me: Animal) -> bool:
    thief = state.thief
    gap, length = distance(me.x, me.y, thief.x, thief.y), spring_length(me, state.terms.tuning)
    if me.recharge or thief.grace or not length / 2 < gap < length:
        return False
    routes = routes_in(state.room, flaps=False)
    return me.kind == CAT or routes.is_clear(me.x, me.y, (thief.x, thief.y), me.build.radius)


def _burgle(state: State, me: Animal, mind: Mind) -> Intent:
    """It hops clear of a dog on foot, and of any lunge that it is not too busy eating to see."""
    dog, tuning = state.hunter, state.terms.tuning
    gap = distance(me.x, me.y, dog.x, dog.y)
    springing = dog.pose is Pose.CROUCH or dog.pose is Pose.LUNGE
    scared = gap < tuning.shy and dog.pose is Pose.RUN
    scared |= springing and not me.bite and gap < 1.3 * spring_length(dog, tuning)
    if scared or me.pose is Pose.TUMBLE or mind.target not in state.treats:
        mind.target = max(state.treats, key=lambda at: distance(dog.x, dog.y, *at))
        mind.way = None
    if me.pose is not Pose.RUN:
        return STILL
    if scared:
        me.recharge = 0.0
        return Intent(*max(ESCAPES, key=lambda way: _safety(state, way)), True)
    return STILL if _is_at(me, mind.target) else _run(state, me, mind, me.build.speed, stop=True)


def _safety(state: State, way: Point) -> float:
    """How far a leap that way would leave the burglar from the dog, and from its line."""
    me, dog, (dx, dy) = state.thief, state.hunter, way
    most, routes = spring_length(me, state.terms.tuning), routes_in(state.room, flaps=False)
    run = routes.run_length(me.x, me.y, dx, dy, most, me.build.radius, airborne=True)
    x, y = me.x + dx * run - dog.x, me.y + dy * run - dog.y
    return distance(0.0, 0.0, x, y) + abs(x * dog.aim_y - y * dog.aim_x) + run


def _is_at(me: Animal, target: Point) -> bool:
    return distance(me.x, me.y, target[0], target[1]) < ARRIVED


def _look(state: State, me: Animal, mind: Mind, at: Point) -> None:
    towards = unit(at[0] - me.x, at[1] - me.y)
    mind.gaze = me.aim_x, me.aim_y = turned(mind.gaze, towards, state.terms.tuning.gaze_turn)


def _stroll(state: State, me: Animal, mind: Mind) -> Intent:
    intent = _run(state, me, mind, mind.post.rival.stroll, stop=True)
    _look(state, me, mind, mind.way or mind.target)
    return intent


def _run(state: State, me: Animal, mind: Mind, speed: float, *, stop: bool) -> Intent:
    if mind.way is None:
        routes = routes_in(state.room, flaps=False)
        mind.way = routes.waypoint(me.x, me.y, mind.target, me.build.radius)
    if stop:
        speed = min(speed, BRAKING * distance(me.x, me.y, *mind.target))
    return heading(me, mind.way, speed / me.build.speed)
