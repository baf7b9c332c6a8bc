"""Pixels, sound and an unchanged game's files."""

import io
import itertools
import json
import math
import unicodedata

import pygame
import pytest

from tests.browser import runtime_probe
from tests.browser.runtime_probe import on_the_desktop, run
from tools import harness
from tools.trees import tree

# Every operation that has a SIMD loop, on noise, at widths that leave every remainder.
PICTURES = """
import pygame, random

def noise(size, seed, flags):
    data = bytearray(random.Random(seed).randbytes(size[0] * size[1] * 4))
    data[3:67:4] = bytes(16)
    data[67:131:4] = b"\\xff" * 16
    surface = pygame.Surface(size, flags, 32)
    surface.get_buffer().write(bytes(data))
    return surface

def pictures():
    sums = "ADD SUB MULT MIN MAX".split()
    modes = [getattr(pygame, f"BLEND_{channels}_{s}") for channels in ("RGB", "RGBA") for s in sums]
    for width in (32, 33, 34, 35):
        for flags in (0, pygame.SRCALPHA):
            def target():
                return noise((40, 6), 1, flags)
            for kind, alpha in [(pygame.SRCALPHA, 255), (pygame.SRCALPHA, 90), (0, 90), (0, 128)]:
                source, out = noise((width, 5), 2, kind), target()
                source.set_alpha(alpha)
                out.blit(source, (width % 4, 0))
                yield f"blit {width} {flags} {kind} {alpha}", out
            source, out = pygame.Surface((width, 5), 0, 32), target()
            source.fill("orange", (5, 1, 17, 3))
            source.set_colorkey("black")
            out.blit(source, (1, 1))
            yield f"key {width} {flags}", out
            for mode in modes:
                out = target()
                out.blit(noise((width, 5), 2, pygame.SRCALPHA), (1, 0), special_flags=mode)
                out.fill((200, 90, 7, 140), (2, 3, width, 3), special_flags=mode)
                yield f"mode {width} {flags} {mode}", out
            for size in [(width * 2 + 1, 15), (width // 3, 4)]:
                yield f"scale {size} {flags}", pygame.transform.smoothscale(target(), size)

result = {name: pygame.image.tobytes(out, "RGBA").hex() for name, out in pictures()}
"""


def largest_difference(a, b):
    return max(abs(x - y) for x, y in zip(bytes.fromhex(a), bytes.fromhex(b), strict=True))


@pytest.mark.browsers
def test_simd_pixels_match_the_desktops(probe):
    pictures, desktop = run(probe, PICTURES), on_the_desktop(PICTURES)
    differences = {n: largest_difference(pictures[n], p) for n, p in desktop.items()}
    # SDL's MMX and scalar loops for `set_alpha` round differently, and so do pygame's multiplies.
    assert {name: gap for name, gap in differences.items() if gap > 2} == {}


def test_simd_alpha_blits_equal_the_scalar_blitters(probe):
    """pygame takes its scalar path for a source whose channels are in another order."""
    run(probe, PICTURES)
    pairs = run(
        probe,
        """
        result = []
        for flags in (0, pygame.SRCALPHA):
            for alpha in (255, 254, 90, 1):
                source = noise((255, 40), 2, pygame.SRCALPHA)
                data = pygame.image.tobytes(source, "RGBA")
                swapped = pygame.image.frombytes(data, source.size, "RGBA")
                assert swapped.get_masks() != source.get_masks()
                outs = [noise(source.size, 1, flags) for _ in "ab"]
                for image, out in zip((source, swapped), outs):
                    image.set_alpha(alpha)
                    out.blit(image)
                result.append([pygame.image.tobytes(out, "RGBA").hex() for out in outs])
        """,
    )
    gaps = [largest_difference(*pair) for pair in pairs]
    assert gaps[:4] == [0] * 4
    # On the desktop too, the two paths round a translucent target's new alpha differently.
    assert max(gaps[4:]) <= 1


@pytest.mark.browsers
def test_the_canvas_shows_only_the_updated_areas_at_any_size(probe):
    run(
        probe,
        """
        screen = pygame.display.set_mode((701, 333), pygame.SCALED | pygame.RESIZABLE, vsync=1)
        screen.fill((1, 2, 3))
        pygame.display.flip()
        screen.fill((200, 100, 50))
        pygame.display.update([(690, 320, 50, 50), (-5, -5, 8, 8)])
        """,
    )
    canvas = probe.canvas()
    assert canvas.size == (701, 333)
    assert {tuple(canvas.get_at(p)) for p in [(0, 0), (2, 2), (700, 332)]} == {(200, 100, 50, 255)}
    assert {tuple(canvas.get_at(p)) for p in [(3, 3), (689, 332), (700, 0)]} == {(1, 2, 3, 255)}


def test_a_paletted_png_keeps_its_palette(probe):
    image = pygame.Surface((2, 1), depth=8)
    image.set_palette([(9, 9, 9), (0, 200, 0)])
    image.set_at((1, 0), (0, 200, 0))
    png = io.BytesIO()
    pygame.image.save(image, png, "png")
    source = f"""
        import io
        image = pygame.image.load(io.BytesIO({png.getvalue()!r}))
        image.set_palette_at(1, (255, 0, 0))
        result = [[*image.get_at((x, 0))] for x in (0, 1)]
    """
    assert run(probe, source) == [[9, 9, 9, 255], [255, 0, 0, 255]]


def test_saved_pngs_load_on_the_desktop_at_any_width(probe):
    source = """
        import io
        result = []
        for width, depth in [(4, 24), (5, 24), (6, 32), (7, 32)]:
            image, png = pygame.Surface((width, 3), 0, depth), io.BytesIO()
            image.set_at((width - 1, 2), (10, 20, 30))
            pygame.image.save(image, png, "png")
            result.append(png.getvalue().hex())
    """
    images = [pygame.image.load(io.BytesIO(bytes.fromhex(png))) for png in run(probe, source)]
    assert [image.get_at((image.width - 1, 2)) for image in images] == [(10, 20, 30, 255)] * 4


RECORD_SOUND = """
    window.played = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      played.push({ frame: Math.round(when * 44100), samples: [...this.buffer.getChannelData(0)] });
      return start.call(this, when);
    };
"""


def test_a_tone_reaches_the_speakers_whole_after_the_first_gesture(page, app_url):
    page.preload(RECORD_SOUND)
    page.open(app_url(runtime_probe.APP))
    page.click(5, 5)
    page.wait_for("navigator.userActivation.hasBeenActive")
    tone = [round(12000 + 8000 * math.sin(n / 9)) for n in range(4410)]
    run(
        page,
        f"""
        import array
        sound = pygame.Sound(buffer=array.array("h", [s for s in {tone} for _ in "lr"]))
        async def play():
            # Silence follows, to push the tone's last samples out of SDL's converter.
            for each in (sound, pygame.Sound(buffer=bytes(20_000))):
                channel = each.play()
                while channel.get_busy():
                    await asyncio.sleep(0)

        while not window.played.length:  # the browser takes its time to start the device
            await play()
        window.played.length = 0
        await play()
        """,
    )
    played = page.js("played")
    heard = [round(sample * 32768) for buffer in played for sample in buffer["samples"] if sample]
    assert heard == tone
    for before, after in itertools.pairwise(played):
        assert after["frame"] >= before["frame"] + len(before["samples"])


def test_without_an_audio_device_the_mixer_raises(page, app_url):
    page.preload("delete window.AudioContext")
    page.open(app_url(runtime_probe.APP))
    source = """
        try:
            pygame.mixer.init()
        except pygame.error as error:
            result = str(error)
    """
    assert "no audio device" in run(page, source)


IMAGES = ["alien1.png", "alien1.jpg", "alien1.gif", "asprite.bmp", "teal.svg", "scarlet.webp"]
SOUNDS = ["house_lo.wav", "house_lo.ogg", "house_lo.mp3", "house_lo.flac"]
GAME = f"""
    import asyncio, datetime, io, json, math, os, random, sys
    from dataclasses import dataclass
    from pathlib import Path

    import pygame
    from pygame.locals import *

    from engine.things.ship import Ship

    @dataclass
    class Score:
        points: int = 0

    async def main():
        pygame.init()
        screen = pygame.display.set_mode((320, 200))
        pygame.display.set_caption(f"Game of {{datetime.date.today():%A}}")
        data = Path(__file__).parent / "data"
        images = [pygame.image.load(data / name).convert_alpha() for name in {IMAGES}]
        images.append(pygame.image.load(io.BytesIO((data / "alien1.png").read_bytes())))
        sounds = [pygame.mixer.Sound(os.path.join("data", name)) for name in {SOUNDS}]
        sounds[0].play()
        with open("data/house_lo.ogg", "rb") as file:
            pygame.mixer.music.load(io.BytesIO(file.read()))
        pygame.mixer.music.play(-1)
        fonts = [pygame.font.Font(None, 30), pygame.font.SysFont("arial", 30, bold=True)]
        fonts += [pygame.font.Font(data / name, 30) for name in ("sans.ttf", "mono.otf")]
        ships = pygame.sprite.Group(Ship(images[0]), Ship(images[1]))
        clock = pygame.time.Clock()
        texts = []
        while not texts or pygame.mixer.music.get_pos() < 100:
            pygame.event.get()
            ships.update(random.random() * math.tau)
            ships.draw(screen)
            texts = [font.render(f"{{Score()}}", True, "white") for font in fonts]
            pygame.display.flip()
            clock.tick(60)
            await asyncio.sleep(0)
        print("loaded", json.dumps({{
            "sizes": [image.get_size() for image in images],
            "seconds": [round(sound.get_length()) for sound in sounds],
            "inked": [pygame.mask.from_surface(text).count() > 0 for text in texts],
            "words": [open(n).read() for n in ("data/café menu.txt", "DATA\\\\Café Menu.txt")],
            "absent": os.path.exists("data/cafe menu.txt"),
        }}))

    asyncio.run(main())
"""
SHIP = """
    import pygame

    class Ship(pygame.sprite.Sprite):
        def __init__(self, image):
            super().__init__()
            self.original = self.image = image
            self.rect = image.get_rect()

        def update(self, angle):
            self.image = pygame.transform.rotate(self.original, angle)
            self.rect.center += pygame.Vector2(1, 0).rotate_rad(angle)
"""


@pytest.mark.browsers
def test_an_ordinary_game_loads_every_kind_of_file_and_starts_on_no_late_part(page, app_url):
    source = tree("pygame")
    examples = source / "examples/data"
    files = {f"data/{name}": examples / name for name in [*IMAGES, *SOUNDS, "sans.ttf"]}
    files["data/mono.otf"] = source / "test/fixtures/fonts/PyGameMono.otf"
    files[unicodedata.normalize("NFD", "data/café menu.txt")] = "thé"
    page.preload(runtime_probe.WATCH_WAITS)
    page.open(app_url({"main.py": GAME, "engine/things/ship.py": SHIP, **files}))
    assert json.loads(page.wait_console("^loaded").removeprefix("loaded")) == {
        "sizes": [[*pygame.image.load(examples / name).size] for name in [*IMAGES, IMAGES[0]]],
        "seconds": [7] * 4,
        "inked": [True] * 4,
        "words": ["thé", "thé"],
        "absent": False,
    }
    assert page.js("waitedFor") == []


def test_decoders_that_the_build_left_out_load_late_with_their_tables(probe):
    """The sound is at 11,025 Hz, so it goes through the resampler."""
    wav = (tree("pygame") / "examples/data/punch.wav").read_bytes()
    peak = run(
        probe,
        f"""
        import array, io
        sound = pygame.Sound(io.BytesIO(bytes.fromhex("{wav.hex()}")))
        result = max(array.array("h", sound.get_raw()))
        """,
    )
    assert peak > 16000


@pytest.mark.parametrize("screen", [harness.DESKTOP, harness.PHONE_UPRIGHT])
def test_the_arcade_starts_without_waiting_for_a_late_part(new_page, arcade_url, screen):
    page = new_page(screen)
    page.preload(runtime_probe.WATCH_WAITS)
    page.open(arcade_url)
    assert page.js("waitedFor") == []
