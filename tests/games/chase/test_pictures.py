"""Reference pictures of every screen, and what must hold of them in every shape."""

import math

import pygame
import pytest

from games.chase.campaign.heists import order
from games.chase.players.bot import LEVELS, Bot
from games.chase.rules.maps import rooms
from games.chase.rules.rivals import RIVALS
from games.chase.rules.tuning import CAT, DOG
from games.chase.view.art.bodies import FACINGS, STANCES
from games.chase.view.art.coats import PLAIN, RIVAL_OUTFITS
from games.chase.view.art.figures import figure, portrait
from games.chase.view.art.heads import Mood
from games.chase.view.art.scenery import Scenery
from games.chase.view.layout import Layout
from games.host.base import Window
from games.shell.draw.art import place
from games.shell.draw.palette import DUSK
from games.shell.draw.viewport import px, set_scale
from tests.games.chase.staging import follow_run, saved_with
from tools.headless import UPRIGHT, WINDOWS

PHONES = pytest.mark.parametrize("shape", ["upright", "sideways"])
SHAPES = pytest.mark.parametrize("shape", WINDOWS)


@pytest.fixture
def opened(player):
    def start(link, shape, won=0, **values):
        window = WINDOWS.get(shape, shape)
        storage = saved_with(won, **values)
        game = player(f"chase/{link}", window=window, touch=shape != "laptop", storage=storage)
        game.choose("Play")
        return game

    return start


@PHONES
def test_a_match(opened, reference, shape):
    game = opened("heist", shape, **{"choice.chase.heist.room": "Hall"})
    game.wait(30)
    reference(f"briefing-{shape}", game.look())
    game.app.scene.simulation.controllers[0] = Bot(0, LEVELS[2], 1)
    game.wait(420)
    reference(f"match-{shape}", game.look())


@PHONES
@pytest.mark.parametrize(
    ("key", "seconds"), [("over-the-hedge", 0.45), ("the-golden-fish", 4)], ids=["lesson", "heist"]
)
def test_a_heist(opened, reference, shape, key, seconds):
    game = opened(f"campaign/{key}", shape, order().index(key))
    state = follow_run(game, key)
    game.until(lambda: state.played >= seconds)
    reference(f"{key}-{shape}", game.look())


@PHONES
def test_the_map_and_the_wardrobe(opened, reference, shape):
    game = opened("campaign", shape, 12, **{"choice.chase.hat": "Beanie"})
    reference(f"map-{shape}", game.look())
    game.choose("Wardrobe")
    reference(f"wardrobe-{shape}", game.look())


@PHONES
def test_the_card_of_one_heist(player, reference, shape):
    game = player("chase/campaign/cardboard", window=WINDOWS[shape], touch=True)
    game.wait(40)
    reference(f"card-{shape}", game.look())


@PHONES
def test_the_classic(opened, reference, shape):
    game = opened("classic", shape)
    game.wait(100)
    reference(f"classic-{shape}", game.look())


def test_the_rooms(reference):
    set_scale(1)
    screen = pygame.Surface((1280, 720))
    for at, room in enumerate(room for room in rooms() if room.name != "Hall"):
        scenery = Scenery(room, Layout((640, 360), 0.5, (12, 68)))
        list(scenery.bake())
        screen.blit(scenery.backdrop, (at % 2 * 640, at // 2 * 360))
    reference("rooms", screen)


def test_the_cast(reference):
    set_scale(1)
    screen = pygame.Surface((1280, 720))
    screen.fill(DUSK)
    rows = [
        [portrait(kind, PLAIN, mood, 70) for kind in (CAT, DOG) for mood in Mood],
        [figure(CAT, PLAIN, "run", 0, facing, Mood.CALM, 1.2) for facing in range(FACINGS)],
        [figure(DOG, PLAIN, stance, 0, 0, Mood.KEEN, 1.2) for stance in STANCES],
        [
            figure(rival.kind, RIVAL_OUTFITS[name], "stand", 0, 1, Mood.CALM, 1.4)
            for name, rival in RIVALS.items()
        ],
    ]
    for row, sprites in enumerate(rows):
        for column, sprite in enumerate(sprites):
            place(screen, sprite, ((column + 0.5) * 1280 / len(sprites), 180 * row + 90))
    reference("cast", screen)


@pytest.mark.parametrize("window", [UPRIGHT, Window(390, 844), Window(390, 844, 3, UPRIGHT.insets)])
def test_upright_the_floor_takes_55_percent_of_a_phone(opened, window):
    game = opened("heist", window)
    floor = game.app.scene.view.layout.floor
    assert math.prod(floor.size) >= 0.55 * math.prod(game.host.screen.size)


@SHAPES
@pytest.mark.parametrize("rival", ["A friend", "Sleepy bot"])
def test_no_button_covers_the_floor(opened, shape, rival):
    game = opened("heist", shape, **{"choice.chase.heist.rival": rival})
    floor, safe = game.app.scene.view.layout.floor, game.app.viewport.safe
    assert safe.contains(floor)
    for person in game.app.scene.people if shape != "laptop" else ():
        (x, y), radius = person.button.centre, person.button.radius
        nearest = min(max(x, floor.left), floor.right), min(max(y, floor.top), floor.bottom)
        assert math.dist((x, y), nearest) >= radius >= px(22)
        assert safe.contains(x - radius, y - radius, 2 * radius, 2 * radius)


@SHAPES
@pytest.mark.parametrize("link", ["heist", "daily/2027-01-02", "campaign/smash-and-grab"])
def test_a_briefing_hides_no_treat(opened, shape, link):
    """Each treat looks the same with the banner and the name tags as without."""
    game = opened(link, shape, **{"choice.chase.heist.rival": "A friend"})
    game.wait(10)
    view, state = game.app.scene.view, game.app.scene.state
    briefed = game.look().copy()
    view.draw_score = lambda now: None
    bare, side = game.look(), round(50 * view.layout.zoom)
    for treat in state.treats:
        area = pygame.Rect(0, 0, side, side).move_to(center=view.layout.spot(*treat))
        assert pixels(briefed.subsurface(area)) == pixels(bare.subsurface(area))


@SHAPES
def test_the_maps_targets_suit_a_finger(opened, shape):
    game = opened("campaign", shape, 3)
    for _ in ("the map", "the wardrobe"):
        areas = [widget.area for widget in game.app.scene.form.widgets]
        for area in areas:
            assert min(area.size) >= px(44)
            assert game.app.viewport.safe.contains(area)
            assert len(area.collidelistall(areas)) == 1
        game.choose("Wardrobe" if len(areas) > len(order()) else "Back")


@pytest.mark.parametrize("link", ["heist", "campaign/the-golden-fish", "campaign/3", "classic"])
@pytest.mark.parametrize("shape", ["upright", "laptop"])
def test_drawing_only_what_moved_gives_the_same_picture(opened, link, shape):
    game = opened(link, shape, **{"choice.chase.heist.room": "Hall"})
    scene, shown = game.app.scene, game.host.screen.copy()
    game.key_down("W", "D")
    partial, look = [], None
    for frame in range(420):
        game.wait()
        if game.app.scene is not scene:
            break
        if look is None or look != scene.appearance():
            scene.draw(shown, 0.0)
        else:
            before = shown.copy() if frame % 60 == 0 else None
            areas = scene.animate(shown, 0.0)
            partial.append(sum(math.prod(area.size) for area in areas))
            if before:
                before.blits([(shown, area, area) for area in areas])
                assert pixels(before) == pixels(shown) == pixels(game.look())
        look = scene.appearance()
    assert len(partial) > frame / 2
    assert sum(partial) / len(partial) < 0.5 * math.prod(shown.size)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")
