"""The six rivals of the ladder, from the bottom rung up: how each plays, and what each says."""

from dataclasses import dataclass

from games.pong.players.bot import Style


@dataclass(frozen=True, kw_only=True)
class Rival:
    name: str
    habit: str
    """Follows its name on the start card."""
    court: str
    style: Style
    greeting: str
    gloats: tuple[str, ...]
    groans: tuple[str, ...]


RIVALS = (
    Rival(
        name="Pip",
        habit="is baffled by walls",
        court="Garden",
        style=Style(
            reaction=0.5, error=84, wall_error=66, spin_error=50, haste=0.55, recentres=False
        ),
        greeting="Which end do I hold?",
        gloats=("I did it!", "Was that me?", "Peep peep!"),
        groans=("Oops.", "It bounces?", "Where did it go?"),
    ),
    Rival(
        name="Moss",
        habit="plays it safe",
        court="Lagoon",
        style=Style(reaction=0.4, error=44, wall_error=36, spin_error=36, haste=0.65),
        greeting="No hurry, friend.",
        gloats=("Slow and steady.", "Ribbit.", "Patience pays."),
        groans=("Bit quick, that.", "Hm. Slippery.", "I was napping."),
    ),
    Rival(
        name="Ziggy",
        habit="loves a bank shot",
        court="Rooftop",
        style=Style(reaction=0.32, error=27, wall_error=12, spin_error=26, haste=0.85, daring=0.55),
        greeting="I know all the angles.",
        gloats=("Zig!", "Zag!", "Mind the wall."),
        groans=("Outfoxed!", "Lucky bounce.", "That was my trick!"),
    ),
    Rival(
        name="Inka",
        habit="bends the ball",
        court="Lagoon",
        style=Style(reaction=0.28, error=33, wall_error=19, spin_error=12, daring=0.3, curves=0.9),
        greeting="Straight lines bore me.",
        gloats=("Round the bend!", "Dizzy yet?", "Just one arm, too."),
        groans=("All in a tangle.", "Oh, ink.", "Wrong arm!"),
    ),
    Rival(
        name="Bruno",
        habit="smashes on sight",
        court="Aurora",
        style=Style(
            reaction=0.24,
            error=20,
            wall_error=12,
            spin_error=10,
            daring=0.35,
            aims_away=True,
            smashes=0.85,
            timing=0.034,
        ),
        greeting="Bruno hit ball. Hard.",
        gloats=("BOOM.", "Too hot for you?", "Bruno strong."),
        groans=("Grrr.", "Ball too small.", "Bruno meant that."),
    ),
    Rival(
        name="Nova",
        habit="aims where you aren't",
        court="Rooftop",
        style=Style(
            reaction=0.2,
            error=16,
            wall_error=9,
            spin_error=8,
            daring=0.42,
            aims_away=True,
            curves=0.35,
            smashes=0.5,
            timing=0.025,
        ),
        greeting="I have been watching you.",
        gloats=("As foreseen.", "You leaned.", "Whoo's next?"),
        groans=("Interesting.", "Well struck.", "I blinked."),
    ),
)
