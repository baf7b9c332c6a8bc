"""What Pong says: rules, feats, drills and tips."""

from collections import Counter

from games.pong.players.ladder import Feat
from games.pong.rules.review import Fault
from games.pong.rules.state import Power
from games.pong.rules.tuning import Rule, Shot
from games.shell.status import counted

RULES = {
    Rule.WIND: "The wind bends every shot",
    Rule.TIDE: "The tide comes in with every hit",
    Rule.SLIDER: "The girder sends the ball back",
    Rule.WHIRLPOOL: "The whirlpool turns the ball",
    Rule.BRICKS: "Only a smash goes through the ice",
    Rule.PORTALS: "In one portal, out of the other",
}
POWERS = {
    Power.MULTIBALL: "Two more",
    Power.GROW: "Yours grows",
    Power.SHRINK: "Theirs shrinks",
    Power.BUMPERS: "Four rise up",
    Power.SHIELD: "Saves one miss",
}
WINNERS = {
    Shot.BANK: "off a wall",
    Shot.WIDE: "at a wide angle",
    Shot.LONG: "at high tide",
    Shot.CURVE: "with a curve",
    Shot.CURVE | Shot.WIDE: "with a wide curve",
    Shot.SMASH: "with a smash",
    Shot.SMASH | Shot.WIDE: "with a wide smash",
    Shot.COUNTER: "by returning a smash",
    Shot.PORTAL: "through a portal",
    Shot.PORTAL | Shot.SMASH: "with a portal smash",
}
DRILLS = {Shot.BANK: "Aim", Shot.CURVE: "Curve", Shot.SMASH: "Smash"}
LESSONS = {
    Shot.BANK: "Hit the lit wall: take the ball on that end of your paddle",
    Shot.CURVE: "To curve the ball, be moving fast as you hit it",
    Shot.SMASH: "To smash, {how} as the ball arrives",
}
KNACKS = {
    Shot.BANK: "The nearer the paddle's end, the wider the ball goes.",
    Shot.CURVE: "Wait to one side of the ball, then sweep through it.",
    Shot.SMASH: "Get in place first, and swing at the moment of the hit.",
}
USES = {
    Shot.BANK: "Pip loses sight of a ball that comes off a wall.",
    Shot.CURVE: "Ziggy cannot read a curve.",
    Shot.SMASH: "Inka has no answer to a smash.",
}
MOVE = "{move} to meet the ball"
SHOTS = (
    "Take the ball near an end of your paddle to send it wide",
    LESSONS[Shot.CURVE],
    LESSONS[Shot.SMASH],
)
DAILY = "A point scores 10, and a return 1"
TIPS = {
    Fault.WHIFF: ("after a swing that missed", "Smash only when you are already in place."),
    Fault.REBOUND: ("to your own shot coming back", "Aim for a gap, and stay ready."),
    Fault.PORTAL: ("through a portal", "When a ball nears one, head for the other."),
    Fault.SMASH: ("to smashes", "Wait in the middle, and just block them."),
    Fault.CURVE: ("to curves", "Follow the stars: the ball keeps bending that way."),
    Fault.SERVE: ("on the serve", "The arrows show its line, so move before it flies."),
    Fault.BANK: ("off a wall", "Don't chase it to the wall: go where the bounce will come out."),
    Fault.NEAR: ("by a whisker", "Meet fast balls with the middle of your paddle."),
    Fault.FAR: ("out of your reach", "Go back to the middle after every shot."),
}


def returns(count: float) -> str:
    return counted(count, "return")


def ghost(name: str) -> str:
    return f"The pale paddle is {name}'s ghost"


def feat(deed: Feat) -> str:
    return f"{counted(deed.points, 'point')} {WINNERS[deed.shot]}"


def tip(faults: Counter[Fault]) -> str:
    """On the commonest way in which points were lost."""
    for fault, count in faults.most_common(1):
        cause, advice = TIPS[fault]
        return f"You lost {counted(count, 'point')} {cause}. {advice}"
    return ""
