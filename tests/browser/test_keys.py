"""On-screen keys, under real fingers."""

import pytest

from tools import harness

GAME = """
    import platform, pygame
    from pygame.locals import K_DOWN, K_ESCAPE, K_LEFT, K_RIGHT, K_SPACE, K_UP, K_z

    pygame.init()
    screen = pygame.display.set_mode((640, 480))
    clock = pygame.time.Clock()
    read = [K_LEFT, K_RIGHT, K_UP, K_DOWN, K_SPACE, K_z, K_ESCAPE]
    while True:
        for event in pygame.event.get():
            if event.type == pygame.MOUSEBUTTONDOWN:
                print("click")
            elif event.type == pygame.KEYDOWN and event.unicode.isalpha():
                print("typed", event.unicode)
        held = pygame.key.get_pressed()
        platform.window.held = " ".join(pygame.key.name(key) for key in read if held[key])
        screen.fill("darkgreen")
        pygame.display.flip()
        clock.tick(60)
"""
BOXES = "[...document.querySelectorAll('{}')].map((each) => each.getBoundingClientRect())"
PRESSABLE = ".game-pad, .game-big, .game-small"


@pytest.fixture
def game(page, app_url):
    return page.open(app_url({"main.py": GAME}))


def point_on(page, selector, across=0.5, down=0.5):
    """In the canvas's pixels, as the page's inputs want it."""
    part, canvas = (page.js(BOXES.format(each))[0] for each in (selector, "#canvas"))
    x, y = part["x"] + across * part["width"], part["y"] + down * part["height"]
    scale = 640 / canvas["width"]
    return (x - canvas["x"]) * scale, (y - canvas["y"]) * scale


def held(page):
    page.advance(3)
    return page.js("window.held")


def overlap(one, other):
    return all(
        min(one[end], other[end]) - max(one[start], other[start]) > 0.5
        for start, end in (("left", "right"), ("top", "bottom"))
    )


@pytest.mark.screen(harness.PHONE)
def test_a_thumb_slides_on_the_pad_while_another_presses_buttons(game):
    game.touch_down(*point_on(game, ".game-pad", 0.1, 0.5))
    assert held(game) == "left"
    game.touch_down(*point_on(game, "[aria-label=Space]"), finger=1)
    assert held(game) == "left space"
    game.touch_move(*point_on(game, ".game-pad", 1.3, -0.3))
    game.touch_move(*point_on(game, "[aria-label=Z]"), finger=1)
    assert held(game) == "right up z"
    game.touch_move(*point_on(game, ".game-pad"))
    assert held(game) == "z"
    game.touch_up()
    game.touch_up(finger=1)
    assert held(game) == ""
    assert "typed z" in game.console
    assert "click" not in game.console
    game.tap(320, 240)
    game.wait_console("click")


@pytest.mark.screen(harness.PHONE)
def test_the_keys_lie_clear_of_the_picture_and_of_each_other(game):
    for screen in (harness.PHONE, harness.PHONE_UPRIGHT, harness.Screen(1024, 768, 2, touch=True)):
        game.set_screen(screen)
        game.advance(3)
        boxes = game.js(BOXES.format(f"#canvas, {PRESSABLE}"))
        assert len(boxes) == 7
        for index, box in enumerate(boxes):
            assert 0 <= box["left"] < box["right"] <= screen.width
            assert 0 <= box["top"] < box["bottom"] <= screen.height
            assert min(box["width"], box["height"]) >= 40
            assert not any(overlap(box, other) for other in boxes[:index])


@pytest.mark.screen(harness.PHONE)
def test_a_button_folds_the_keys_away_and_a_real_keyboard_hides_them(game):
    def shown():
        game.advance(2)
        every = f"[...document.querySelectorAll('{PRESSABLE}')]"
        return game.js(
            f"{every}.filter((e) => e.checkVisibility({{visibilityProperty: 1}})).length"
        )

    for wanted in (1, 6):
        game.tap(*point_on(game, ".game-fold"))
        assert shown() == wanted
    game.press("KeyQ")
    assert shown() == 0
    game.tap(320, 240)
    assert shown() == 6


@pytest.mark.screen(harness.PHONE)
def test_a_button_brings_up_the_phones_keyboard(game):
    game.tap(*point_on(game, ".game-keyboard"))
    game.wait_for("document.activeElement.matches('textarea')")
    game.cdp("Input.insertText", text="ń")
    game.wait_console("typed ń")


@pytest.mark.screen(harness.PHONE_UPRIGHT)
def test_a_box_in_a_page_grows_to_hold_the_keys_below_a_resizable_game(page, app_url):
    resizable = GAME.replace("(640, 480))", "(640, 480), pygame.RESIZABLE); screen.get_size()")
    files = {
        "main.py": resizable,
        "page.html": '<body style="margin: 15px"><h1>Moles</h1>{{game}}<p>By me</p>',
        "canvas-arcade.toml": """
            template = "page.html"
            keys = ["wasd", "z: Dig", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "p", "q"]
        """,
    }
    page.open(app_url(files)).advance(10)
    picture, *keys = page.js(BOXES.format(f"#canvas, {PRESSABLE}"))
    assert (picture["width"], picture["height"]) == pytest.approx((360, 270), abs=1)
    assert all(key["top"] >= picture["bottom"] for key in keys)
    assert page.js(BOXES.format("[aria-label=Q]")) == []
    for selector in ("[aria-label=Dig]", ".game-more", "[aria-label=Q]"):
        page.tap(*point_on(page, selector))
    page.wait_console("typed q")
    assert "typed z" in page.console


def test_a_desktop_shows_none(game):
    assert game.js(BOXES.format(".game-keys")) == []


@pytest.mark.screen(harness.PHONE)
def test_the_arcade_shows_none(arcade):
    assert arcade().js(BOXES.format(".game-keys")) == []
