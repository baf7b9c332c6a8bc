"""The animals of the house, and their habits."""

from games.chase.rules.heist import Habit, Rival
from games.chase.rules.tuning import CAT, DOG

RIVALS = {
    rival.name: rival
    for rival in (
        Rival(
            "Biscuit", DOG, Habit.SLEEPS, "sleeps until he hears something",
            pace=0.84, stroll=230, spread=0.5, patience=1.2, springs=False,
        ),
        Rival(
            "Pip", DOG, Habit.HOUNDS, "lunges at every chance, then flops",
            pace=0.72, windup=0.55,
        ),
        Rival(
            "Major", DOG, Habit.PATROLS, "marches his beat and never looks back",
            pace=0.95, sight=340, spread=0.88, pause=0.6,
        ),
        Rival(
            "Duchess", DOG, Habit.WATCHES, "sits still and looks each way in turn",
            pace=1.0, stroll=210, sight=430, spread=0.86, pause=2.4, springs=False,
        ),
        Rival(
            "Scout", DOG, Habit.PATROLS, "trots fast and looks back at every corner",
            pace=1.0, stroll=220, sight=250, spread=0.76, pause=1.3, looks_back=True,
        ),
        Rival(
            "Sniff", DOG, Habit.HOUNDS, "follows your scent, even into a box",
            pace=0.5, springs=False, smells=True,
        ),
        Rival(
            "Sultan", CAT, Habit.PATROLS, "prowls his beat and pounces over furniture",
            pace=1.3, sight=330, patience=2.0,
        ),
        Rival(
            "Pearl", CAT, Habit.WATCHES, "stares one way, then another",
            pace=1.3, stroll=210, sight=430, spread=0.86, pause=2.4,
        ),
        Rival(
            "Dumpling", CAT, Habit.BURGLES, "sees nothing while he eats, and eats slowly",
            pace=0.7, pause=7.0,
        ),
        Rival(
            "Minx", CAT, Habit.BURGLES, "always makes for the fish farthest from you",
            pace=1.1, pause=2.0,
        ),
    )
}  # fmt: skip
