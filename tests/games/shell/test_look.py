from itertools import product

import pygame
import pytest

from games.shell.draw import palette
from games.shell.draw.art import draw_panel, glow, place, shine
from games.shell.draw.effects import Effects
from games.shell.draw.pen import Pen
from games.shell.draw.text import text

WCAG_AA = 4.5


def luminance(colour):
    parts = (part / 255 for part in colour)
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def test_every_light_colour_is_legible_on_every_dark_one():
    darks = palette.INK, palette.NIGHT, palette.DUSK
    for light, dark in product((palette.CREAM, palette.MIST, *palette.ACCENTS), darks):
        assert (luminance(light) + 0.05) / (luminance(dark) + 0.05) >= WCAG_AA, (light, dark)


def test_the_pen_is_solid_inside_and_smooth_at_the_edge():
    pen = Pen((20, 20), zoom=2, centred=True)
    pen.circle(palette.SUN, (0, 0), 8)
    disc = pen.finish()
    alphas = [disc.get_at(spot).a for spot in product(range(40), repeat=2)]
    assert disc.get_at((20, 20)) == (*palette.SUN, 255)
    assert len(set(alphas)) > 8
    assert sum(alphas) / 255 == pytest.approx(3.1416 * 16 * 16, rel=0.02)


def test_a_glow_that_is_baked_in_strips_is_the_same_glow():
    whole, strips = pygame.Surface((300, 200)), pygame.Surface((300, 200))
    place(whole, glow((500, 400), palette.SUN), (220, 150))
    list(shine(strips, (220, 150), (500, 400), palette.SUN))
    assert pygame.mask.from_threshold(whole, 0, (4, 4, 4, 255), strips).count() == 300 * 200


def test_a_see_through_panel_has_no_seams():
    screen = pygame.Surface((700, 200))
    draw_panel(screen, screen.get_rect(), palette.fade(palette.WHITE, 0.5), 20)
    spots = product(range(8, 692), range(8, 192, 3))
    assert len({screen.get_at(spot).r for spot in spots}) == 1


@pytest.mark.parametrize("string", ["", "\0", "\ud800", "\u200b", "\u0301", "😀", "W" * 5000])
def test_any_text_fits_its_width(string):
    assert text(string, 40, width=200).width <= 200


def test_a_name_that_the_display_font_lacks_is_drawn_by_the_system_in_colour():
    def drawn(name):
        return text(name, 40, palette.SUN)

    pictures = {pygame.image.tobytes(drawn(name), "RGBA") for name in ("Nguyễn", "Nguyện")}
    assert len(pictures) == 2
    assert pygame.mask.from_threshold(drawn("Nguyễn"), palette.SUN, (1, 1, 1, 255)).count() > 300


@pytest.mark.parametrize("calm", [False, True])
def test_effects_die_away_and_reduced_motion_never_shakes(calm):
    effects = Effects(calm=calm)
    effects.confetti((100, 100))
    effects.ring((100, 100))
    effects.label((100, 100), "+1")
    effects.shake(10)
    effects.freeze(0.1)
    assert effects.take_freeze() == (0 if calm else 0.1)

    def lit():
        screen = pygame.Surface((400, 400))
        screen.set_at((390, 200), "white")
        effects.draw(screen, 0.5)
        dark = pygame.mask.from_threshold(screen, "black", (1, 1, 1, 255)).count()
        return 400 * 400 - dark, screen.get_at((390, 200)) == pygame.Color("white")

    effects.step()
    count, steady = lit()
    assert count > 100
    assert steady == calm
    for _ in range(120):
        effects.step()
    assert lit() == (1, True)
