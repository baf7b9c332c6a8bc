"""Heist files: plain text in, a checked `Heist` out, or a refusal naming the line and cause."""

from games.chase.rules import room as grid
from games.chase.rules.heist import Habit, Heist, Post
from games.chase.rules.rivals import RIVALS
from games.chase.rules.room import Room, centre_of
from games.chase.rules.routes import Routes
from games.chase.rules.sheets import LOOKS, Sheet
from games.chase.rules.tuning import CAT, DOG

SETTINGS = {
    **dict.fromkeys(("name", "hint", "look", "rivals", "par")),
    "lives": "3",
    "pace": "100",
    "lesson": "none",
}
LESSONS = ("none", "steal", "leap", "lunge")
SIGNS = (grid.OPEN + grid.SOLID).replace(grid.PICKUP_SPOT, "")
MOST_RIVALS = 3


def parse(text: str) -> Heist:
    sheet = Sheet(text, SETTINGS, SIGNS)
    start = sheet.only(grid.CAT_START + grid.DOG_START, "player")
    kind = CAT if sheet.cells[start] == grid.CAT_START else DOG
    treats = sheet.at_least(1, grid.TREAT_SPOT + grid.HEAVY_SPOT, "treat")
    heavy = sheet.at_most_one(grid.HEAVY_SPOT, "heavy treat")
    way_out = (sheet.at_most_one(grid.EXIT, "way out") or [start])[0]
    sheet.check_furniture()
    room = Room(
        sheet.cells,
        name=sheet.text("name", 20),
        hint=sheet.text("hint", 70),
        look=sheet.one_of("look", LOOKS),
        fish=len(treats),
        bones=len(treats),
    )
    heist = Heist(
        room,
        kind,
        _posts(sheet, kind),
        centre_of(way_out),
        par=sheet.number("par", 1, 120),
        lives=sheet.number("lives", 1, 3),
        pace=sheet.number("pace", 50, 120) / 100,
        lesson=sheet.one_of("lesson", LESSONS).replace("none", ""),
    )
    on_foot = Routes(room, flaps=False, leaps=False)
    nimble = Routes(room, flaps=True, leaps=True) if kind == CAT else on_foot
    for cell in (*treats, way_out):
        if not nimble.joins(centre_of(cell), centre_of(start)):
            raise sheet.fault(cell, "the player cannot get here")
    for cell in heavy:
        if heist.hunting or not on_foot.joins(centre_of(cell), heist.exit):
            raise sheet.fault(cell, "the player must be able to walk the heavy treat out")
    for rival, marks in heist.posts:
        walked = {Habit.PATROLS: marks, Habit.BURGLES: room.treat_spots}.get(rival.habit, ())
        for spot in walked:
            if not on_foot.joins(spot, marks[0]):
                raise sheet.fault(grid.cell_at(*spot), f"{rival.name} cannot walk here")
    return heist


def _posts(sheet: Sheet, player: int) -> tuple[Post, ...]:
    """From a line such as `Major 1 2 3, Biscuit 4`."""
    entries = sheet.value("rivals").split(",")
    if len(entries) > MOST_RIVALS:
        raise sheet.refusal("rivals", f"there may be at most {MOST_RIVALS} rivals")
    posts = []
    for entry in entries:
        name, *marks = entry.split() or [""]
        rival = RIVALS.get(name.title())
        if rival is None or rival.kind == player:
            names = ", ".join(other.name for other in RIVALS.values() if other.kind != player)
            raise sheet.refusal("rivals", f"{name[:20]!r} is not one of {names}")
        roams = rival.habit in (Habit.PATROLS, Habit.WATCHES)
        if not (len(marks) > 1 if roams else len(marks) == 1) or set(marks) - set(grid.MARKS):
            needs = "two or more digits" if roams else "one digit"
            raise sheet.refusal("rivals", f"{rival.name} needs {needs}, spaced, from the map")
        if rival.habit is Habit.BURGLES and len(entries) > 1:
            raise sheet.refusal("rivals", f"{rival.name} works alone")
        spots = tuple(centre_of(sheet.only(mark, f"mark {mark}")) for mark in marks)
        posts.append(Post(rival, spots))
    return tuple(posts)
