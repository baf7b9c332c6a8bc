"""The patches for speed change no answer: each job runs in the page and on the desktop."""

import pytest

from tests.browser.runtime_probe import on_the_desktop, run

# Each function is called until the interpreter has specialised it, and then with other types.
NUMBERS = """
import itertools, zlib

class Odd(int):
    def __add__(self, other): return "odd"
    def __lt__(self, other): return []

numbers = [0, 1, -1, -5, -6, 7, -7, 31, 32, 256, 257, 46341, 2**30 - 1, 1 - 2**30, 2**30, -2**30,
           2**53 + 1, True, Odd(3), 0.0, -0.0, 0.1, -2.5, 2.0**53, float("inf"), float("nan")]

def outcome(function, *values):
    try:
        return repr(function(*values))
    except Exception as error:
        return type(error).__name__

bodies = [f"return a {sign} b" for sign in "+ - * / // % & | ^ >> < <= == != > >=".split()]
bodies += [f"c = a; c {sign}= b; return a, c" for sign in "+ - * / // % >>".split()]
bodies += ["return (a * 1.5 + b, a, b)", "return 1 if a < b else 2", "return a - b is a - b"]
result = {}
for body in bodies:
    exec(f"def function(a, b): {body}", scope := {})
    pairs = [(9, 2)] * 99 + [(0.5, 1.5)] * 99 + [*itertools.product(numbers, repeat=2)]
    result[body] = zlib.crc32(" ".join(outcome(scope["function"], *p) for p in pairs).encode())
"""
NAMED_TUPLES = """
import collections, copy, inspect, sys

result = {}
for fields in ["", "a", "x y", "é ﬁ", "a def a", *(" ".join(f"f{n}" for n in range(count))
                                                   for count in (17, 31, 255, 256))]:
    size = len(fields.split())
    Row = collections.namedtuple("Row", fields, rename=True, defaults=[7][:size])
    row, new = Row(*range(size)), Row.__new__
    result[fields] = [repr(row), repr(copy.copy(row)), repr(Row(*row[:-1])), new.__qualname__,
                      str(inspect.signature(Row)), new.__module__, new.__code__.co_filename]
    try:
        Row(*row, nothing=1)
    except TypeError as error:
        result[fields].append(str(error))
sys.settrace(trace := lambda frame, *_: (frame.f_lineno, trace)[1])
result["traced"] = collections.namedtuple("Point", "x y")(y=1, x=2)
sys.settrace(None)
"""
PIXELS = """
import random, zlib, pygame

chance, result = random.Random(1), {}

def noise(size, layout):
    data = bytearray(chance.randbytes(size[0] * size[1] * len(layout)))
    if "A" in layout:  # Sprites have runs of clear and of solid pixels.
        data[3::4] = [chance.choice([a, a, 0, 255]) if i % 24 < 12 else 0
                      for i, a in enumerate(data[3::4])]
    return pygame.image.frombytes(bytes(data), size, layout)

def note(name, surface):
    data = pygame.image.tobytes(surface, "RGBA" if surface.get_masks()[3] else "RGB")
    result[name] = zlib.crc32(data, result.get(name, 0))

for size in [(1, 1), (3, 2), (7, 5), (32, 3), (37, 21), (70, 9)]:
    loaded, photo = noise(size, "RGBA"), noise(size, "RGB")
    sprite = loaded.convert_alpha()
    for source in (loaded, photo):
        note("convert", source.convert())
        note("convert_alpha", source.convert_alpha())
    for angle in (1, 30, 133.3, -77):
        note("rotate", pygame.transform.rotate(sprite, angle))
        for zoom in (0.6, 1, 2.3):
            note("rotozoom", pygame.transform.rotozoom(sprite, angle, zoom))
    for target in [(1, 9), (20, 20), (37, 5), (71, 2), (99, 50)]:
        note("scale", pygame.transform.scale(sprite, target))
    for threshold in (0, 127, 254):
        note("mask", pygame.mask.from_surface(sprite, threshold).to_surface())
    for kind in ("opaque", "alpha", "alpha that does not blend"):
        for source in (sprite, loaded, photo):
            for fade in (255, 100)[: 1 if source is photo else 2]:
                target = noise((60, 20), "RGBA").convert_alpha()
                target = target.convert() if kind == "opaque" else target
                if "not" in kind:
                    target.set_alpha(None)
                source.set_alpha(fade)
                target.blit(source, (1, -1))
                note(f"blit onto {kind}", target)
    target = noise((60, 20), "RGBA").convert_alpha().subsurface(1, 1, 55, 18)
    pygame.draw.circle(target, "red", size, 9.5)
    pygame.draw.polygon(target, (1, 2, 3, 4), [(0, 0), size, (50, 15)], False)
    note("draw", target)
    for flags in 2 * [pygame.BLEND_RGB_ADD, pygame.BLEND_RGBA_MULT, pygame.BLEND_PREMULTIPLIED]:
        target.blit(sprite, (2, 1), special_flags=flags)
        target.blit(sprite, (9, 3), (1, 0, 30, 4), special_flags=flags)
        target.blit(sprite, (20, 2), None, flags)
        target.blit(sprite, (30, 2), area=(0, 1, 9, 9))
        target.fill((9, 80, 200, 99), ((3, 1), size), flags % pygame.BLEND_PREMULTIPLIED)
        note("blending flags", target)

for call in ["pygame.draw.circle(target, 0, (1, 1))", "pygame.draw.circle(1, 0, (1, 1), 1)",
             "pygame.draw.line(target, 0, (0, 0), (1, 1), 1.5)", "pygame.transform.rotate(target)",
             "pygame.draw.line(target, 0, (0, 0), (1, 1), 2**40)", "target.blit(1, (0, 0))",
             "target.blit(sprite, (0, 0), None, 1, special_flags=1)",
             "target.blit(sprite, (0, 0), special_flags=1.5)",
             "pygame.transform.rotate(target, 1, 2)", "pygame.transform.rotate(target, '1')"]:
    try:
        result[call] = repr(eval(call))
    except Exception as error:
        result[call] = type(error).__name__
"""
SOUNDS = """
import array, io, math, wave, pygame

pygame.mixer.quit()
pygame.mixer.init(44100, -16, CHANNELS, allowedchanges=0)
result = []
for rate in (8000, 22050, 44101, 48000, 96000):
    for frames in (3, 12, 40, 5000):
        with wave.open(file := io.BytesIO(), "w") as out:
            out.setparams((CHANNELS, 2, rate, 0, "NONE", ""))
            tones = (math.sin(n * (0.3 if n % 2 else 0.11)) for n in range(frames * CHANNELS))
            out.writeframes(array.array("h", (int(20000 * tone) for tone in tones)))
        samples = array.array("h", pygame.mixer.Sound(io.BytesIO(file.getvalue())).get_raw())
        result += [len(samples), *samples[:30], *samples[::7], *samples[-30:]]
pygame.mixer.quit()
"""


@pytest.mark.parametrize(
    "job", [NUMBERS, NAMED_TUPLES, PIXELS], ids=["numbers", "named tuples", "pixels"]
)
def test_the_page_gives_the_desktops_answers(probe, job):
    assert run(probe, job) == on_the_desktop(job)


@pytest.mark.parametrize("channels", [1, 2])
def test_a_sound_of_another_rate_differs_only_by_rounding(probe, channels):
    job = SOUNDS.replace("CHANNELS", str(channels))
    # SDL's own ways from floats to 16 bits scale by 32,767 or 32,768, and round or cut.
    assert run(probe, job) == pytest.approx(on_the_desktop(job), abs=2)
