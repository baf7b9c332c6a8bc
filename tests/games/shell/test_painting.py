"""Only what changed is drawn and shown, and the art stays within its budget."""

import itertools
import math
import random

import pygame
import pytest

from games.host.base import Window
from games.shell.draw import cache, sheets
from games.shell.draw.cache import ART, cached, cached_work
from games.shell.draw.sheets import sheet
from games.shell.draw.sprites import Cover, Repainter, Sprites
from games.shell.draw.viewport import px, set_scale
from games.shell.steps import STEP
from tests.games.shell.touring import LISTED, drop, start
from tools.headless import WINDOWS


def frames(player, count):
    """The areas that were shown in each."""
    shown = []
    for _ in range(count):
        player.host.shown = []
        player.loop.frame(STEP)
        shown.append(player.host.shown)
    return shown


def is_up_to_date(player):
    left, right = player.host.screen, player.host.screen.copy()
    player.app.scene.draw(right, player.loop.blend)
    alike = pygame.mask.from_threshold(left, 0, (3, 3, 3, 255), right).count()
    return alike == left.width * left.height


@pytest.mark.parametrize(
    "way", [(), ("Settings",), ("Settings", "Change keys"), ("Settings", "Move progress")], ids=str
)
def test_a_still_screen_shows_nothing_new_until_it_changes(playing, way):
    playing.press("P")
    playing.choose(*way)
    frames(playing, 40)
    assert not any(frames(playing, 30))
    playing.key_down("DOWN")
    assert any(frames(playing, 30))
    assert is_up_to_date(playing)


def test_results_come_to_rest(playing):
    drop(playing)
    playing.wait(130)
    assert frames(playing, 3)[1:] == [[], []]


def test_a_notice_comes_and_goes_on_a_still_screen(playing):
    playing.press("P", "M")
    shown = frames(playing, 150)
    assert not any(shown[30:80])
    assert is_up_to_date(playing)


def test_the_menu_shows_only_its_demos(trio):
    player = trio()
    showcases = [showcase.area for showcase in player.app.scene.showcases]
    for areas in frames(player, 5)[1:]:
        assert areas
        assert all(area in showcases for area in areas)


@pytest.mark.parametrize("link", LISTED)
def test_what_play_leaves_on_the_screen_is_what_a_full_paint_gives(player, link):
    visitor, chance = player(link, window=WINDOWS["small sideways"]), random.Random(link)
    start(visitor)
    visitor.wait(100)
    for _ in range(8):
        key = chance.choice(("UP", "DOWN", "LEFT", "RIGHT", "SPACE"))
        visitor.key_down(key)
        frames(visitor, chance.randrange(1, 12))
        visitor.key_up(key)
        if not (visitor.app.notices.waiting or visitor.app.blind.drop):
            assert is_up_to_date(visitor)


def test_repainted_areas_are_all_that_a_screen_needs_to_show():
    chance, size = random.Random(1), (400, 300)
    backdrop, screen, shown, whole = (pygame.Surface(size) for _ in range(4))
    backdrop.fill("navy")
    pictures = [pygame.Surface((side, 40), pygame.SRCALPHA) for side in (10, 50, 120)]
    for picture, colour in zip(pictures, ("#ff000080", "#00ff0080", "#ffffff40"), strict=True):
        picture.fill(colour)

    def scatter(count):
        spots = [(chance.randrange(-30, 400), chance.randrange(-30, 300)) for _ in range(count)]
        return [(chance.choice(pictures), spot) for spot in spots]

    def on_top(surface):
        return surface.blits(sparks)

    repainter, cover, still = Repainter(backdrop), Cover(), scatter(20)
    repainter.draw(screen, still, [])
    shown.blit(screen)
    for frame in range(50):
        moving, sparks = Sprites(scatter(3)), scatter(2)
        moving.fill((9, 99, 9), pygame.Rect(frame - 20, 50, 40, 200))
        controls = [still[0], *scatter(frame % 2)]
        cover.lift(screen)
        areas = repainter.repaint(screen, still, moving, on_top=on_top)
        shown.blits([(screen, area, area) for area in areas + cover.lay(screen, controls)])
        Repainter(backdrop).draw(whole, still, moving, on_top=on_top)
        whole.blits(controls)
        assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_the_cache_keeps_to_its_budget_and_keeps_what_is_in_use():
    baked = []

    @cached
    def megabyte(number):
        baked.append(number)
        return {"frames": [pygame.Surface((512, 512), depth=32)]}

    for number in range(1, 100):
        megabyte(0), megabyte(number)
        ART.end_frame()
        assert ART.bytes <= ART.budget
    assert baked == list(range(100))
    megabyte(1)
    assert baked[-1] == 1


def test_backdrops_of_any_shape_take_turns_with_two_blocks_of_memory():
    held = sheet((1170, 2532))
    held.fill("red")
    blocks = set()
    for size in (2532, 1170), (1170, 2532), (800, 1700), (2158, 1215):
        other = sheet(size)
        assert (other.size, other.get_at((9, 9))) == (size, pygame.Color("black"))
        other.fill("blue")
        blocks.add(math.prod(other.get_parent().size))
        del other
    assert len(blocks) == 1
    assert held.get_at((9, 9)) == pygame.Color("red")


@pytest.mark.parametrize("link", ["chase/heist", "pong/versus", "space/campaign", "space/editor"])
def test_a_backdrop_is_let_go_before_the_next_is_made(player, monkeypatch, link):
    visitor, held = player(link, window=Window(390, 844, 3), touch=True), []

    class Watched(list):
        def append(self, block):
            held.append(sum(other.user() is not None for other in self))
            super().append(block)

    monkeypatch.setattr(sheets, "_blocks", Watched(sheets._blocks))
    for change in (start, lambda it: it.turn(Window(844, 390, 3))):
        frames(visitor, 2)
        held.clear()
        change(visitor)
        assert held[0] == 0


def test_a_frame_that_has_baked_enough_is_hurried(monkeypatch):
    @cached
    def dot(number):
        return pygame.Surface((1, 1))

    dot(0)
    monkeypatch.setattr(cache, "perf_counter", itertools.count().__next__)
    monkeypatch.setattr(ART, "allowance", 0.5)
    monkeypatch.setattr(ART, "baking", 0)
    dot(0)
    assert not ART.hurried
    dot(1)
    assert ART.hurried


def test_cached_art_follows_the_scale():
    @cached_work
    def dot():
        yield
        return pygame.Surface((px(10), px(10)))

    def finish(work):
        slices = 0
        while True:
            try:
                slices += next(work) is None
            except StopIteration as end:
                return slices, end.value.width

    set_scale(2)
    assert [finish(dot()), finish(dot())] == [(1, 20), (0, 20)]
    set_scale(3)
    assert finish(dot()) == (1, 30)
