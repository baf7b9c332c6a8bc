"""Packages that games commonly use, each fetched from the index and put to a small real use."""

import base64
import struct
import zlib
from textwrap import dedent

import pygame

from tests.browser.test_libraries import FALLING_BALL, sample

LOOP = """
async def main():
    while True:
        events = pygame.event.get()
        screen.fill("black")
        frame(events)
        pygame.display.flip()
        await asyncio.sleep(0)

asyncio.run(main())
"""


def game(requirement, source, **files):
    start = "import asyncio, pygame\npygame.init()\nscreen = pygame.display.set_mode((320, 240))\n"
    return {"main.py": start + dedent(source) + LOOP, "requirements.txt": requirement, **files}


def test_pygame_gui_takes_clicks_and_its_fonts_are_not_downloaded(page, app_url):
    source = """
        import pygame_gui
        from pygame_gui.elements import UIButton, UITextBox
        manager = pygame_gui.UIManager((320, 240))
        UIButton(pygame.Rect(110, 20, 100, 40), "Hello", manager)
        UITextBox("<b>Bold</b> and <i>slanted</i>", pygame.Rect(20, 100, 280, 80), manager)

        def frame(events):
            for event in events:
                if event.type == pygame_gui.UI_BUTTON_PRESSED:
                    print("pressed", event.ui_element.text)
                manager.process_events(event)
            manager.update(1 / 60)
            manager.draw_ui(screen)
    """
    page.open(app_url(game("pygame_gui==0.6.14", source)))
    page.click(160, 40)
    page.wait_console("pressed Hello")
    page.wait_for("performance.getEntries().some((entry) => entry.name.includes('/rare.'))")
    sizes = page.js("performance.getEntriesByType('resource').map((e) => e.decodedBodySize)")
    assert 5e6 < sum(sizes) < 16e6


def test_pygame_menu_follows_the_keys(page, app_url):
    source = """
        import pygame_menu
        menu = pygame_menu.Menu("Menu", 320, 240)
        menu.add.button("Play", print, "chose Play")
        menu.add.button("Options", print, "chose Options")

        def frame(events):
            menu.update(events)
            menu.draw(screen)
    """
    page.open(app_url(game("pygame-menu-ce==4.5.4", source)))
    page.hold()
    page.press("ArrowDown", "Enter")
    assert "chose Options" in page.console


def test_pytmx_loads_a_compressed_map(page, app_url):
    source = """
        import pytmx
        tiles = pytmx.load_pygame("map.tmx").get_layer_by_name("ground").tiles

        def frame(events):
            screen.blits((image, (8 * x, 8 * y)) for x, y, image in tiles())
    """
    cells = base64.b64encode(zlib.compress(struct.pack("<2I", 0, 1))).decode()
    level = f"""<map width="2" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1">
        <image source="tile.ppm" width="8" height="8"/></tileset>
        <layer name="ground" width="2" height="1">
        <data encoding="base64" compression="zlib">{cells}</data></layer></map>"""
    files = {"map.tmx": level, "tile.ppm": b"P6 8 8 255\n" + b"\0\xc8\0" * 64}
    page.open(app_url(game("pytmx==3.32", source, **files)))
    page.advance(2)
    assert [page.pixel(x, 4)[:3] for x in (4, 12)] == [(0, 0, 0), (0, 200, 0)]


def test_pygame_zero_moves_an_actor_and_draws_text_and_pymunk_is_7(page, app_url):
    source = """
        import pgzrun
        WIDTH, HEIGHT = 320, 240
        alien = Actor("alien", (50, 150))

        def draw():
            screen.fill("navy")
            screen.draw.text("Zero", (10, 10), gcolor="red", owidth=1)
            alien.draw()

        def on_key_down(key):
            alien.x += 100
            tone.play("A4", 0.1)
            print("moved to", alien.x)
            import ball
            print("fell", *ball.result)

        pgzrun.go()
    """
    ball = dedent(FALLING_BALL).format("space.on_collision(begin=begin)")
    files = {
        "main.py": source,
        "ball.py": f"import pygame\nscreen = pygame.Surface((99, 99))\n{ball}",
        "requirements.txt": "pgzero==1.2.1",
        "images/alien.png": sample("alien1.png"),
    }
    page.open(app_url(files))
    page.press("Space")
    page.wait_console("moved to 150")
    page.wait_console("fell 7 1 90 True")
    assert page.pixel(300, 5) == pygame.Color("navy")
