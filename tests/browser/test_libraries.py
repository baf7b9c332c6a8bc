"""The optional libraries at work. One site has them all, since each mix is rehearsed afresh."""

import json
import struct

import pytest

from tests.browser import runtime_probe
from tests.browser.runtime_probe import run
from tools.trees import tree

SCRIPTS = {
    "Vietnamese": "ệữ",
    "Chinese": "汉漢",
    "Japanese": "あカ",
    "Korean": "한글",
    "Arabic": "مب",
    "symbols": "★♥→🎮",
}
MENTIONS = """
    def never_called():
        import bz2, lzma, numpy, PIL, pygame, pymunk, sqlite3, zoneinfo
        from pygame._sdl2 import video
        pymunk.Space().add_collision_handler(1, 2)
        pygame.font.SysFont("Times New Roman, courier, Consolas, Calibri, Comic Sans MS", 9)
"""
# General MIDI's flute plays the A of 440 Hz for two beats, which is a second.
NOTES = bytes.fromhex("00c049 0090457f 8140804500 00ff2f00")
MIDI = b"MThd" + struct.pack(">I3H", 6, 0, 1, 96) + b"MTrk" + struct.pack(">I", len(NOTES)) + NOTES
# ProTracker loops a square wave of 16 samples, at 3,546,895 / 428 a second, for 64 rows of 0.12 s.
MOD = b"".join(
    [
        bytes(42) + struct.pack(">HBBHH", 8, 0, 64, 0, 8) + bytes(30 * 30),
        b"\1\x7f" + bytes(128) + b"M.K.",
        bytes.fromhex("01ac1000").ljust(1024, b"\0"),
        b"\x60" * 8 + b"\xa0" * 8,
    ]
)


def sample(name):
    return tree("pygame") / "examples/data" / name


@pytest.fixture(scope="module")
def everything(app_url):
    return app_url(
        {
            "main.py": f"\n        import mentions{runtime_probe.APP['main.py']}",
            "mentions.py": MENTIONS,
            "words.json": json.dumps(SCRIPTS),
            "photo.jpg": sample("alien1.jpg"),
            "song.opus": sample("house_lo.opus"),
            "song.wav": sample("house_lo.wav"),
            "song.mod": MOD,
            "song.mid": MIDI,
        }
    )


@pytest.fixture
def probe(page, everything):
    return page.open(everything)


@pytest.mark.browsers
def test_numpy_computes_and_reaches_surfaces_and_sounds(probe):
    run(
        probe,
        """
        import numpy as np
        a = np.array([[2.0, 1], [1, 3]])
        np.testing.assert_allclose(np.linalg.solve(a, [3, 4]), [1, 1])
        np.testing.assert_raises(np.linalg.LinAlgError, np.linalg.inv, a * 0)
        assert np.allclose(np.linalg.eigvalsh(a), [(5 - 5**0.5) / 2, (5 + 5**0.5) / 2])
        assert np.abs(np.fft.rfft(np.sin(np.arange(64) * np.pi / 4))).argmax() == 8
        assert np.random.default_rng(42).integers(0, 100, 4).tolist() == [8, 77, 65, 43]
        assert np.random.RandomState(0).poisson(5, 3).tolist() == [9, 5, 6]
        assert str(np.sort(np.float16([3, 0.5]))) == "[0.5 3. ]"
        assert np.array([2**40]) * 2 == 2**41

        surface = pygame.Surface((4, 3))
        pygame.surfarray.pixels3d(surface)[1:, :, 0] = 200
        assert (surface.get_at((0, 0)).r, surface.get_at((1, 0)).r) == (0, 200)
        rate, _, channels = pygame.mixer.get_init()
        sound = pygame.sndarray.make_sound(np.full((rate, channels), 99, np.int16))
        assert sound.get_length() == 1 and pygame.sndarray.array(sound)[5, 0] == 99
        """,
    )


def test_pillow_draws_filters_and_reads_and_writes_files(probe):
    run(
        probe,
        """
        import io
        from PIL import Image, ImageDraw, ImageFilter, ImageFont
        image = Image.new("RGB", (64, 32), "navy")
        font = ImageFont.truetype(pygame.font.match_font("arial"), 24)
        ImageDraw.Draw(image).text((2, 2), "Hi", font=font, stroke_width=1)
        assert ImageDraw.Draw(image).textsize("Hi", font) == font.getsize("Hi") == (22, 22)
        assert (255, 255, 255) in image.getdata()
        image = image.filter(ImageFilter.GaussianBlur(2))
        for kind, most in {"PNG": 0, "BMP": 0, "GIF": 12, "JPEG": 12}.items():
            image.save(file := io.BytesIO(), kind)
            copy = Image.open(file).convert("RGB").tobytes()
            errors = [abs(a - b) for a, b in zip(copy, image.tobytes(), strict=True)]
            assert sum(errors) <= most * len(errors) / 4, kind

        photo = Image.open("photo.jpg")
        photo.thumbnail((10, 10), Image.ANTIALIAS)
        assert max(photo.size) == 10
        import unittest
        with unittest.TestCase().assertRaisesRegex(OSError, "broken JPEG"):
            data = open("photo.jpg", "rb").read()
            Image.open(io.BytesIO(data.replace(b"\\xff\\xc4", b"\\xff\\xc4\\0\\3\\xff"))).load()
        """,
    )


FALLING_BALL = """
    import pymunk, pymunk.pygame_util
    space, hits = pymunk.Space(), []
    space.gravity = 0, 900
    ball = pymunk.Body(1, 10)
    ball.position = 50, 0
    floor = pymunk.Segment(space.static_body, (0, 100), (100, 100), 0)
    space.add(ball, pymunk.Circle(ball, 10), floor)
    def begin(arbiter, space, data):
        hits.append(round(arbiter.normal.y))
        return True
    {}
    for _ in range(240):
        space.step(1 / 120)
    space.debug_draw(pymunk.pygame_util.DrawOptions(screen))
    result = pymunk.version[0], len(hits), round(ball.position.y), screen.get_at((47, 86)).b > 0
"""


def test_pymunk_6_is_chosen_for_its_collision_handlers(probe):
    source = FALLING_BALL.format("space.add_collision_handler(0, 0).begin = begin")
    assert run(probe, source) == ["6", 1, 90, True]


def test_the_software_renderer_draws_textures_on_the_canvas(probe):
    run(
        probe,
        """
        from pygame._sdl2 import Renderer, Texture, Window
        pygame.display.quit(), pygame.display.init()
        renderer = Renderer(Window("Textures", (320, 200)))
        sprite = pygame.Surface((4, 4))
        sprite.fill("red")
        renderer.draw_color = "blue"
        renderer.clear()
        Texture.from_surface(renderer, sprite).draw(dstrect=(100, 50, 100, 100), angle=45)
        renderer.present()
        """,
    )
    probe.advance(2)
    assert [probe.pixel(*at)[:3] for at in ((150, 40), (102, 52))] == [(255, 0, 0), (0, 0, 255)]


def test_each_music_format_has_its_pitch_and_length(probe):
    heard = run(
        probe,
        """
        import numpy as np
        result = {}
        for kind in ("opus", "wav", "mod", "mid"):
            pygame.mixer.music.load(f"song.{kind}")
            pygame.mixer.music.play(start=0.5)
            assert pygame.mixer.music.get_busy()
            sound = pygame.mixer.Sound(f"song.{kind}")
            second = pygame.sndarray.array(sound)[: pygame.mixer.get_init()[0], 0]
            assert second.std() > 300, kind
            result[kind] = int(np.abs(np.fft.rfft(second)).argmax()), sound.get_length()
        """,
    )
    assert heard["opus"] == pytest.approx(heard["wav"], rel=0.02)
    assert heard["mod"] == pytest.approx([3_546_895 / 428 / 16, 64 * 0.12], rel=0.02)
    assert heard["mid"][0] == pytest.approx(440, abs=3)
    assert 1 <= heard["mid"][1] < 2


@pytest.mark.parametrize(
    ("name", "style", "ems"),
    [  # From the widths that Arial, Times New Roman, Courier New and Consolas give these letters.
        ("arial", {}, 0.944 + 0.222 + 0.556),
        ("Helvetica", {"bold": True}, 0.944 + 0.278 + 0.611),
        ("Times New Roman", {}, 0.944 + 0.278 + 0.5),
        ("courier", {"italic": True}, 3 * 0.6),
        ("Consolas", {}, 3 * 0.55),
    ],
)
def test_system_fonts_have_the_widths_of_those_that_they_stand_for(probe, name, style, ems):
    source = f"""
        font = pygame.font.SysFont({name!r}, 200, **{style})
        result = sum(advance for *_, advance in font.metrics("Wlo"))
    """
    assert run(probe, source) == pytest.approx(200 * ems, abs=2)


@pytest.mark.parametrize("name", ["Comic Sans MS", "calibri", None])
def test_the_games_text_is_drawn_in_any_script(probe, name):
    boxes = run(
        probe,
        f"""
        font = pygame.font.SysFont({name!r}, 30)
        picture = lambda text: pygame.image.tobytes(font.render(text, True, "white"), "RGBA")
        text = "".join(json.load(open("words.json")).values()) + "龘"
        result = [c for c in text if picture(c) == picture("\\ue123")]
        """,
    )
    assert boxes == ["龘"]  # which the game does not have


def test_arabic_letters_join(probe):
    joined, apart = run(
        probe,
        """
        font = pygame.font.SysFont("arial", 30)
        font.set_script("Arab"), font.set_direction(pygame.DIRECTION_RTL)
        result = font.size("ب" * 5)[0], 5 * font.size("ب")[0]
        """,
    )
    assert joined < 0.6 * apart


def test_the_standard_librarys_optional_parts_work(probe):
    run(
        probe,
        """
        import bz2, datetime, lzma, zoneinfo
        data = b"spam" * 999
        for codec in (bz2, lzma):
            assert len(packed := codec.compress(data)) < 200 and codec.decompress(packed) == data
        for zone, hours in {"UTC": 0, "Europe/Paris": 2}.items():
            summer = datetime.datetime(2026, 7, 1, tzinfo=zoneinfo.ZoneInfo(zone))
            assert summer.utcoffset() == datetime.timedelta(hours=hours)
        """,
    )


def test_what_sqlite_commits_is_there_at_the_next_visit(probe, everything):
    opening = "import sqlite3\ndb = sqlite3.connect('scores.db')\n"
    script = "create table best(name, points); insert into best values('Zoë', 9), ('Al', 2.5)"
    run(probe, f"{opening}db.executescript({script!r})\ndb.execute('delete from best')")
    probe.goto("about:blank")
    query = "select name, sqrt(points * points) from best order by points"
    rows = run(probe.open(everything), f"{opening}result = db.execute({query!r}).fetchall()")
    assert rows == [["Al", 2.5], ["Zoë", 9]]
