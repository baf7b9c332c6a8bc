"""The tour: six rivals, each at home, and then all six again at their best."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from games.pong.players.bot import Style
from games.pong.rules.tuning import Rule, Shot

SECOND_STRENGTH = 1.4
"""Of the courts' rules, on the second tour."""


class Feat(NamedTuple):
    shot: Shot
    points: int
    """To be won with that shot in one match."""


@dataclass(frozen=True, kw_only=True)
class Rival:
    name: str
    habit: str
    """Follows its name on the start card."""
    court: str
    rule: Rule
    feats: tuple[Feat, Feat]
    """Their shots are its weakness."""
    drill: Shot | None = None
    """The shot that it is the first to call for."""
    styles: tuple[Style, Style]
    """On each tour."""
    greeting: str
    gloats: tuple[str, ...]
    groans: tuple[str, ...]


class Rung(NamedTuple):
    number: int
    name: str
    rival: Rival
    style: Style
    strength: float
    feats: tuple[Feat, ...]


RIVALS = (
    Rival(
        name="Pip",
        habit="is baffled by walls",
        court="Garden",
        rule=Rule.WIND,
        feats=(Feat(Shot.BANK, 3), Feat(Shot.WIDE, 3)),
        drill=Shot.BANK,
        styles=(
            Style(
                reaction=0.5, error=53, wall_error=42, spin_error=35, haste=0.55, recentres=False
            ),
            Style(reaction=0.3, error=18, wall_error=14, spin_error=11, daring=0.3, smashes=0.15),
        ),
        greeting="Which end do I hold?",
        gloats=("I did it!", "Was that me?", "Peep peep!"),
        groans=("Oops.", "It bounces?", "Where did it go?"),
    ),
    Rival(
        name="Moss",
        habit="hates to hurry",
        court="Lagoon",
        rule=Rule.TIDE,
        feats=(Feat(Shot.WIDE, 4), Feat(Shot.LONG, 2)),
        styles=(
            Style(reaction=0.42, error=49, wall_error=36, spin_error=36, haste=0.65),
            Style(reaction=0.27, error=14, wall_error=8, spin_error=9, haste=0.85, curves=0.2),
        ),
        greeting="No hurry, friend.",
        gloats=("Slow and steady.", "Ribbit.", "Patience pays."),
        groans=("Bit quick, that.", "Hm. Slippery.", "I was napping."),
    ),
    Rival(
        name="Ziggy",
        habit="knows angles, but not curves",
        court="Rooftop",
        rule=Rule.SLIDER,
        feats=(Feat(Shot.CURVE, 2), Feat(Shot.CURVE | Shot.WIDE, 2)),
        drill=Shot.CURVE,
        styles=(
            Style(reaction=0.36, error=53, wall_error=23, spin_error=46, haste=0.85, daring=0.5),
            Style(reaction=0.25, error=19, wall_error=7, spin_error=17, daring=0.5, smashes=0.2),
        ),
        greeting="I know all the angles.",
        gloats=("Zig!", "Zag!", "Mind the wall."),
        groans=("Outfoxed!", "Lucky bounce.", "That was my trick!"),
    ),
    Rival(
        name="Inka",
        habit="bends the ball, but fears a smash",
        court="Grotto",
        rule=Rule.WHIRLPOOL,
        feats=(Feat(Shot.SMASH, 2), Feat(Shot.SMASH | Shot.WIDE, 2)),
        drill=Shot.SMASH,
        styles=(
            Style(reaction=0.32, error=58, wall_error=35, spin_error=20, daring=0.3, curves=0.7),
            Style(reaction=0.23, error=21, wall_error=11, spin_error=7, daring=0.3, curves=0.9),
        ),
        greeting="Straight lines bore me.",
        gloats=("Round the bend!", "Dizzy yet?", "Just one arm, too."),
        groans=("All in a tangle.", "Oh, ink.", "Wrong arm!"),
    ),
    Rival(
        name="Bruno",
        habit="smashes, and never expects it back",
        court="Aurora",
        rule=Rule.BRICKS,
        feats=(Feat(Shot.COUNTER, 3), Feat(Shot.CURVE, 3)),
        styles=(
            Style(reaction=0.3, error=47, wall_error=27, spin_error=23, daring=0.3, smashes=0.65),
            Style(
                reaction=0.22,
                error=12,
                wall_error=7,
                spin_error=5,
                daring=0.35,
                aims_away=True,
                smashes=0.85,
            ),
        ),
        greeting="Bruno hit ball. Hard.",
        gloats=("BOOM.", "Too hot for you?", "Bruno strong."),
        groans=("Grrr.", "Ball too small.", "Bruno meant that."),
    ),
    Rival(
        name="Nova",
        habit="foresees all but her own portals",
        court="Orbit",
        rule=Rule.PORTALS,
        feats=(Feat(Shot.PORTAL, 3), Feat(Shot.PORTAL | Shot.SMASH, 1)),
        styles=(
            Style(
                reaction=0.27,
                error=35,
                wall_error=20,
                spin_error=18,
                daring=0.35,
                aims_away=True,
                curves=0.25,
                smashes=0.3,
            ),
            Style(
                reaction=0.19,
                error=11,
                wall_error=6,
                spin_error=5,
                daring=0.42,
                aims_away=True,
                curves=0.35,
                smashes=0.5,
                timing=0.025,
            ),
        ),
        greeting="I have been watching you.",
        gloats=("As foreseen.", "You leaned.", "Whoo's next?"),
        groans=("Interesting.", "Well struck.", "I blinked."),
    ),
)


def _rung(number: int) -> Rung:
    tour, rival = number // len(RIVALS), RIVALS[number % len(RIVALS)]
    return Rung(
        number,
        rival.name + " II" * tour,
        rival,
        replace(rival.styles[tour], weaknesses=tuple(feat.shot for feat in rival.feats)),
        SECOND_STRENGTH if tour else 1.0,
        tuple(Feat(shot, points + tour) for shot, points in rival.feats),
    )


RUNGS = tuple(map(_rung, range(2 * len(RIVALS))))
