"""The modes on Chase's start card. The campaign's screens are imported when first wanted."""

from games.chase import options, saves, twists
from games.chase.campaign import heists, rewards
from games.chase.campaign.lessons import JUMP, RUN
from games.chase.classic.scene import ClassicChase
from games.chase.classic.view import draw_start
from games.chase.demo import Demo
from games.chase.match import ChaseMatch
from games.chase.solo import DailyRun, Survival
from games.shell import daily
from games.shell.app import App
from games.shell.commands import KEY_SETS, WASD
from games.shell.draw.art import Size
from games.shell.game import Hint, LinkError, Mode, Scoring, Setup, Shortcut, Still
from games.shell.scene import Scene

COMMANDS = (options.RETRY,)


def _hints(setup: Setup) -> list[Hint]:
    if options.alone(setup):
        return [RUN, JUMP._replace(label="Leap or lunge")]
    hints, mouse = [], options.mouse_seat(setup)
    for seat, keys in enumerate(KEY_SETS):
        runs, jumps = f"{setup.names[seat]} runs", "and jumps"
        if seat == mouse:
            hints += [RUN._replace(label=runs, keys=()), JUMP._replace(label=jumps, keys=())]
        else:
            hints.append(RUN._replace(label=runs, keys=keys.moves, mouse=None))
            hints.append(JUMP._replace(label=jumps, keys=[keys.action], mouse=None))
    return hints if mouse is not None else [*hints, Hint("Or the dog", mouse="move")]


def _classic_hints(setup: Setup) -> list[Hint]:
    return [
        Hint("The blue cat", WASD.moves, touch="stick", pad="stick"),
        Hint("The green dog", mouse="move", touch="drag"),
    ]


def _wins(app: App, setup: Setup) -> str:
    skill = options.bot_skill(setup)
    wins = app.saves.get(saves.wins_key(setup.mode.link, skill.name), 0) if skill else 0
    return f"Matches won against this bot: {wins}" if wins else ""


def _record(app: App, setup: Setup) -> str:
    best, speed = app.settings.record(saves.survival_key(setup.picks["room"]))
    return f"Your record here{speed}: {best:.1f} seconds" if best else ""


def _twist(app: App, setup: Setup) -> str:
    today = daily.Daily.of(setup)
    twist, result = twists.twist_for(today.day), today.result(app.saves)
    done = setup.game.daily_result(result) if result else ""
    return f"{daily.spell(today.day)}: {twist.name}. {f'Done: {done}.' if done else twist.words}"


def _heist_key(tail: str) -> str | None:
    """A heist's key or its number."""
    numbered = {str(number): key for number, key in enumerate(heists.order(), 1)}
    key = numbered.get(tail, tail)
    if key and key not in heists.order():
        raise LinkError("There is no such heist.")
    return key or None


def _campaign(app: App, setup: Setup) -> Scene:
    """The heist that the link names, the lesson for a newcomer, and otherwise the map."""
    from games.chase.campaign.house_map import HouseMap, play

    stars, keys = saves.stars(app.saves), heists.order()
    if setup.argument or not stars:
        return play(app, setup, setup.argument or keys[0])
    return HouseMap(app, setup, heists.next_key(stars) or keys[-1])


def _wardrobe(app: App, setup: Setup) -> None:
    from games.chase.campaign.wardrobe import Wardrobe

    app.push(Wardrobe(app))


def _campaign_picture(size: Size, setup: Setup) -> Still:
    from games.chase.campaign.preview import Preview
    from games.chase.view.house import HousePicture

    return Preview(size, setup.argument) if setup.argument else HousePicture(size)


def _stars(app: App, setup: Setup) -> str:
    if setup.argument:
        return f"Heist {heists.title(setup.argument)}"
    earned = rewards.earned(app.saves)
    return f"{earned} of {3 * len(heists.order())} stars" if earned else "It starts with a lesson."


def _preview(size: Size, setup: Setup) -> Demo:
    return Demo(size, options.rules_for(setup, 0))


def _seconds(score: float) -> str:
    return f"{score:.1f} seconds"


MODES = (
    Mode(
        "heist",
        "Fish Heist",
        "The cat steals fish and the dog gives chase. Swap each round; first to 3.",
        ChaseMatch,
        _hints,
        options.MATCH_OPTIONS,
        note=_wins,
        demo=_preview,
    ),
    Mode(
        "campaign",
        "Campaign",
        "One house, one night, and a heist in every room. Stars open coats and hats.",
        _campaign,
        lambda setup: [*_hints(setup), Hint("Retry", [options.RETRY], pad=options.RETRY.button)],
        (Shortcut("Wardrobe", _wardrobe),),
        note=_stars,
        parse=_heist_key,
        demo=_campaign_picture,
        scoring=Scoring(_seconds, lowest=True),
    ),
    Mode(
        "revenge",
        "Cat's Revenge",
        "Now the dog steals bones, and the cat stalks and pounces.",
        ChaseMatch,
        _hints,
        options.MATCH_OPTIONS,
        note=_wins,
        demo=_preview,
    ),
    Mode(
        "survival",
        "Survival",
        "You are the cat. Every fish winds the clock, and the dog gets faster and faster.",
        Survival,
        lambda setup: [RUN, JUMP._replace(label="Leap")],
        options.SURVIVAL_OPTIONS,
        note=_record,
        demo=_preview,
        scoring=Scoring(_seconds),
    ),
    Mode(
        "daily",
        "Daily",
        "Steal all you can in two minutes, with a new twist every day.",
        DailyRun,
        _hints,
        note=_twist,
        parse=daily.parse,
        demo=lambda size, setup: Demo(size, twists.rules_for(daily.Daily.of(setup).day)),
        scoring=Scoring(lambda score: f"{score:.0f} stolen"),
    ),
    Mode(
        "classic",
        "Cat and Dog",
        "Two players, two discs. The dog is wherever the pointer is. How long can the cat last?",
        ClassicChase,
        _classic_hints,
        demo=lambda size, setup: Still(draw_start),
        original="Two players: keys for the cat, the pointer for the dog.",
    ),
)
