"""The space game's modes, as the start card lists them."""

from games.shell.daily import parse as parse_day
from games.shell.game import Hint, Mode, Scoring, Shortcut
from games.space.classic import scene as classic
from games.space.commands import BOMB, DEBUG, HINT, REDO, RESTART, STEERING, TOOLS, UNDO
from games.space.editor.scene import Editor
from games.space.missions import campaign, daily, free, shared

ARROWS = tuple(STEERING)
COMMANDS = *ARROWS, BOMB, UNDO, REDO, HINT, RESTART, TOOLS, DEBUG
SCORING = Scoring(lambda score: f"score of {score:g}", lowest=True)

PUZZLE_HINTS = (
    Hint("Fly +1", ARROWS, pad="stick"),
    Hint("Or point and click", mouse="click"),
    Hint("Swipe to fly +1", touch="drag"),
    Hint("Or tap a cell twice", touch="tap"),
    Hint("Bomb +20", (BOMB,), touch="button", pad="a"),
    Hint("Undo", (UNDO,), pad="b"),
)
EDITOR_HINTS = (
    Hint("Draw", mouse="click", touch="drag"),
    Hint("Cursor", ARROWS, pad="stick"),
    Hint("Place", (BOMB,), pad="a"),
    Hint("Tools", (TOOLS,), touch="tap", pad="rb"),
)
CLASSIC_HINTS = (
    Hint("Fly +1", ARROWS, touch="button", pad="stick"),
    Hint("Bomb +20", (BOMB,), touch="button", pad="a"),
    Hint("Collision patch", (DEBUG,), pad="y"),
)

MODES = (
    Mode(
        "campaign",
        "Campaign",
        "Fly home for the lowest score. A move costs 1 and a bomb 20.",
        campaign.start,
        lambda _: PUZZLE_HINTS,
        options=(Shortcut("Star map", campaign.show_map),),
        note=campaign.note,
        scoring=SCORING,
    ),
    Mode(
        "daily",
        "Daily",
        "One board a day, the same for everybody. Easy on Monday, hard by the weekend.",
        daily.start,
        lambda _: PUZZLE_HINTS,
        options=(Shortcut("Calendar", daily.show_calendar),),
        note=daily.note,
        parse=parse_day,
        scoring=SCORING,
    ),
    Mode(
        "free",
        "Free flight",
        "A new board whenever you like. None can be flown by pointing at the base.",
        free.start,
        lambda _: PUZZLE_HINTS,
        options=(free.GRADE,),
        scoring=SCORING,
    ),
    Mode(
        "editor",
        "Editor",
        "Draw a board of your own, see its par as you go, and send it to a friend.",
        Editor,
        lambda _: EDITOR_HINTS,
        options=(Shortcut("Paste a code", shared.paste),),
        scoring=SCORING,
    ),
    Mode(
        "board",
        "Shared board",
        "Fly a board that somebody sent you, as a link or as a code.",
        shared.start,
        lambda _: PUZZLE_HINTS,
        options=(
            Shortcut("Paste another", shared.paste, shown=lambda setup: bool(setup.argument)),
        ),
        note=shared.note,
        parse=shared.parse,
        demo=shared.picture,
        listed=False,
        scoring=SCORING,
    ),
    Mode(
        "classic",
        "Classic Space",
        "Reach the blue base without touching a red asteroid. The lowest score is the best.",
        classic.Classic,
        lambda _: CLASSIC_HINTS,
        note=classic.note,
        demo=classic.picture,
        original="Ten cells by ten, red asteroids, and bombs at 20 points each.",
    ),
)
