"""Every screen on every shape of window, and frames that draw only what has changed."""

from datetime import date
from itertools import combinations

import pygame
import pytest

from games.shell import daily
from games.shell.draw.viewport import px
from games.shell.play import pause_area
from games.space.boards import codes
from games.space.boards.archive import ARCHIVE
from games.space.boards.campaign import CAMPAIGN
from tests.games.space.flying import KEYS, best_moves, spot, start, type_moves
from tools.headless import UPRIGHT, WINDOWS, saved


def result(par, over):
    return {"score": par + over, "par": par, "undos": 0, "hinted": over == 12}


def played(count):
    levels = enumerate(CAMPAIGN.levels[:count])
    return saved(
        {
            "space.campaign": {level.name: result(level.par, at % 3 * 6) for at, level in levels},
            "space.daily": {
                f"2027-01-{day:02}": result(30, day % 3 * 6) | {"on_time": day > 5}
                for day in (2, 3, 8, 9, 10, 16)
            },
            "space.flights": {"daily/2027-01-12": {"turns": "r"}},
            "space.shelf": [level.picture for level in CAMPAIGN.levels[28:]],
        }
    )


def flight(p):
    type_moves(p, best_moves(p.app.scene.board)[:6])
    p.press("H")
    p.wait(150)
    p.tap(spot(p, 11))


def maze(p):
    type_moves(p, best_moves(p.app.scene.board)[:5])
    p.wait(150)


SCREENS = {
    "flight": ("space", 35, "Play", flight),
    "maze": (codes.link_to(ARCHIVE.levels[-1].board), 0, "Play", maze),
    "star-map": ("space", 14, "Star map", None),
    "calendar": ("space/daily", 0, "Calendar", None),
    "editor": ("space/editor", 0, "Play", None),
    "shelf": ("space/editor", 0, "Play", lambda p: p.choose("Boards")),
    "classic": ("space/classic", 0, "Play", lambda p: p.tap(p.app.scene.buttons["b"].centre)),
}


@pytest.fixture(autouse=True)
def _today(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2027, 1, 31))


def opened(player, name, shape):
    link, count, button, then = SCREENS[name]
    p = player(link, storage=played(count), window=WINDOWS[shape], touch=True)
    p.choose(button)
    if then:
        then(p)
    p.wait(40)
    return p


@pytest.mark.parametrize("shape", ["upright", "sideways"])
@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_looks_as_it_did(player, reference, name, shape):
    reference(f"{name}-{shape}", opened(player, name, shape).look())


@pytest.mark.parametrize("name", sorted(SCREENS.keys() - {"classic", "maze"}))
def test_buttons_suit_a_finger_and_keep_apart_on_every_shape(player, name):
    p = opened(player, name, "laptop")
    for shape, window in WINDOWS.items():
        p.turn(window)
        scene, viewport = p.app.scene, p.app.viewport
        areas = [widget.area for widget in scene.form.widgets]
        least = px(30 if shape.startswith("small") else 44) - 1
        assert all(viewport.safe.contains(area) and min(area.size) >= least for area in areas), (
            shape
        )
        areas += [scene.view.grid.area, pause_area(viewport)] if hasattr(scene, "view") else []
        cores = [area.scale_by(0.75) if name == "star-map" else area for area in areas]
        assert not any(one.colliderect(other) for one, other in combinations(cores, 2)), shape


@pytest.mark.parametrize(
    "day", ["2027-01-02", "2027-01-04", "2027-03-01", "2027-03-04", "2027-03-14"]
)
def test_upright_a_daily_has_large_cells_and_most_of_the_screen(player, day):
    p = start(player, f"space/daily/{day}", window=UPRIGHT, touch=True)
    view, (width, height) = p.app.scene.view, p.host.screen.size
    assert view.grid.size >= px(30)
    assert view.area.width * view.area.height >= 0.55 * width * height
    assert view.grid.area.width * view.grid.area.height >= 0.5 * width * height


def painted(p):
    """The areas that one more frame shows."""
    p.host.shown = []
    p.wait()
    p.loop._painter.paint(1 / 60, 0.0)
    return p.host.shown


@pytest.mark.parametrize(
    "level", [CAMPAIGN.levels[at] for at in (27, 29, 35)], ids=lambda level: level.name
)
def test_repainting_only_what_changed_gives_the_whole_picture(player, level):
    p = start(player, codes.link_to(level.board), window=WINDOWS["small sideways"])
    whole, partial_frames = p.host.screen.copy(), 0
    for move in (*best_moves(level.board)[:-1], "undo", "hint"):
        key = {**KEYS, "undo": "Z", "hint": "H"}[move]
        p.key_down(key)
        p.key_up(key)
        for _ in range(14):
            partial_frames += painted(p) != [whole.get_rect()]
        p.app.scene.draw(whole, 0.0)
        assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(p.host.screen, "RGB")
    assert partial_frames > 100


@pytest.mark.parametrize(
    ("name", "most"), [("flight", 0.03), ("editor", 0.01), ("star-map", 0), ("classic", 0)]
)
def test_a_screen_at_rest_shows_few_pixels_a_frame(player, name, most):
    p = opened(player, name, "upright")
    painted(p)
    shown = sum(area.width * area.height for _ in range(60) for area in painted(p))
    assert shown <= most * 60 * p.host.screen.width * p.host.screen.height
