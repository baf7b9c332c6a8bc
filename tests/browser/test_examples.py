"""Examples from pygame-ce's source package, made async as their author would, and played."""

import ast

import pygame
import pytest

from tools.trees import tree

SEED = "import asyncio, random; random.seed(1)"


def made_async(source):
    """`main` awaits at the top of each of its loops, and asyncio runs it."""
    module = ast.parse(source)
    for index, node in enumerate(module.body):
        if isinstance(node, ast.FunctionDef) and node.name == "main":
            for loop in (each for each in node.body if isinstance(each, ast.While)):
                loop.body.insert(0, ast.parse("await asyncio.sleep(0)").body[0])
            module.body[index] = ast.parse(f"async {ast.unparse(node)}").body[0]
    module.body[-1] = ast.parse("asyncio.run(main())").body[0]
    return f"{SEED}\n{ast.unparse(module)}\n"


@pytest.fixture
def example(page, app_url):
    def example(name):
        folder = tree("pygame") / "examples"
        source = (folder / f"{name}.py").read_text(encoding="utf-8")
        data = {f"data/{p.name}": p for p in (folder / "data").iterdir() if p.name in source}
        page.open(app_url({"main.py": made_async(source), **data}), held=True)
        page.advance(3)
        return page

    return example


def differences(before, after):
    """The pixels in which two pictures differ."""
    mask = pygame.mask.from_threshold(before, 0, (1, 1, 1, 255), after)
    mask.invert()
    return mask


def test_aliens_drives_and_shoots(example):
    page = example("aliens")
    assert page.js("document.title") == "Pygame Aliens"
    road, sky = (0, 450, 640, 30), (0, 250, 640, 150)
    before = page.canvas()
    assert before.get_size() == (640, 480)
    page.press("ArrowRight", frames=15)
    moved = page.canvas()
    changed = differences(before.subsurface(road), moved.subsurface(road))
    assert changed.centroid()[0] > 340
    assert differences(before.subsurface(sky), moved.subsurface(sky)).count() == 0
    page.press("Space", frames=10)
    assert differences(before.subsurface(sky), page.canvas().subsurface(sky)).count() > 20


def test_chimp_follows_the_mouse_with_its_fist(example):
    page = example("chimp")
    floor = (0, 460, 1280, 20)
    empty = page.canvas().subsurface(floor)
    assert empty.get_at((640, 10)) == (170, 238, 187, 255)
    for x in (400, 1000):
        page.click(x, 430)
        fist = differences(empty, page.canvas().subsurface(floor))
        assert fist.count() > 200
        assert x - 250 < fist.centroid()[0] < x + 50


def test_stars_spring_from_a_click(example):
    page = example("stars")
    corner = (60, 60, 80, 80)
    empty = page.canvas().subsurface(corner)
    assert empty.get_at((40, 40)) == (20, 20, 40, 255)
    page.click(100, 100)
    page.advance(3)
    assert differences(empty, page.canvas().subsurface(corner)).count() > 20


def test_eventlist_writes_down_a_key(example):
    page = example("eventlist")
    history = (0, 160, 640, 320)
    before = page.canvas().subsurface(history)
    page.press("KeyQ")
    assert differences(before, page.canvas().subsurface(history)).count() > 500


def test_aacircle_draws_and_quits_on_q(example):
    page = example("aacircle")
    page.advance(10)
    assert [page.pixel(x, y)[:3] for x, y in ((5, 5), (50, 100), (350, 250))] == [
        (255, 0, 0),
        (0, 255, 0),
        (0, 0, 0),
    ]
    page.press("KeyQ", frames=10)
    page.wait_for("!document.getElementById('again').hidden")


def test_liquid_ripples_a_webp_picture(example):
    page = example("liquid")
    before = page.canvas()
    page.advance(30)
    assert differences(before, page.canvas()).count() > 640 * 480 / 10
