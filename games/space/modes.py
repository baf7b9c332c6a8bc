"""The space game's modes, as the start card lists them."""

from games.shell.game import Hint, Mode
from games.shell.input.commands import ARROWS
from games.space.classic import scene as classic
from games.space.classic.rules import deal
from games.space.classic.view import Still
from games.space.commands import BOMB, DEBUG, HINT, REDO, RESTART, TOOLS, UNDO
from games.space.editor.scene import Editor
from games.space.missions import campaign, daily, free, shared

COMMANDS = *ARROWS.moves, BOMB, UNDO, REDO, HINT, RESTART, TOOLS, DEBUG

PUZZLE_HINTS = (
    Hint("Fly +1", ARROWS.moves, pad="stick"),
    Hint("Or point and click", mouse="click"),
    Hint("Tap a cell to see the route, and again to fly", touch="tap"),
    Hint("Bomb +20", (BOMB,), touch="button", pad="a"),
    Hint("Undo", (UNDO,), pad="b"),
)
EDITOR_HINTS = (
    Hint("Draw", mouse="click", touch="drag"),
    Hint("Cursor", ARROWS.moves, pad="stick"),
    Hint("Place", (BOMB,), pad="a"),
    Hint("Tools", (TOOLS,), touch="tap", pad="rb"),
)
CLASSIC_HINTS = (
    Hint("Fly +1", ARROWS.moves, touch="button", pad="stick"),
    Hint("Bomb +20", (BOMB,), touch="button", pad="a"),
    Hint("Collision patch", (DEBUG,), pad="y"),
)

MODES = (
    Mode(
        "campaign",
        "Campaign",
        "Fly home for the lowest score. A move costs 1 and a bomb 20: blast through, or go round?",
        campaign.start,
        lambda _: PUZZLE_HINTS,
        note=campaign.note,
    ),
    Mode(
        "daily",
        "Daily",
        "One board a day, the same for everybody. Easy on Monday, hard by the weekend.",
        daily.start,
        lambda _: PUZZLE_HINTS,
        note=daily.note,
        parse=daily.parse,
    ),
    Mode(
        "free",
        "Free flight",
        "A new board whenever you like. On each, bombing and flying round are a close call.",
        free.start,
        lambda _: PUZZLE_HINTS,
        options=(free.GRADE,),
    ),
    Mode(
        "editor",
        "Editor",
        "Draw a board of your own, see its par as you go, and send it to a friend.",
        Editor,
        lambda _: EDITOR_HINTS,
    ),
    Mode(
        "board",
        "Shared",
        "Fly a board that somebody sent you, as a link or as a code.",
        shared.start,
        lambda _: PUZZLE_HINTS,
        note=shared.note,
        parse=shared.parse,
        demo=shared.picture,
    ),
    Mode(
        "classic",
        "Classic",
        "Reach the blue base without touching a red asteroid. The lowest score is the best.",
        classic.Classic,
        lambda _: CLASSIC_HINTS,
        note=classic.note,
        demo=lambda size, _: Still(size, deal(3)),
    ),
)
