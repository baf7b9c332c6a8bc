"""Fixtures for playing the arcade without a window."""

from math import inf

import pygame
import pytest

from games.shell.draw.cache import ART, BUDGET
from games.shell.draw.viewport import set_scale
from tools.headless import Player, open_display

LONGER_SIDE = 640
TOLERANCE = 24, 24, 24, 255
MOST_PIXELS_OFF = 120


@pytest.fixture(autouse=True)
def _display(request):
    """No test inherits another's screen. A player sets its own, and may find its art cached."""
    open_display()
    ART.budget, ART.allowance, ART.baking = BUDGET, inf, 0
    if "player" not in request.fixturenames:
        set_scale(1)
    yield
    pygame.mixer.quit()


@pytest.fixture
def player():
    """`player(link)` opens the arcade there. Pass `storage=` to come back to the same saves."""
    return Player


@pytest.fixture
def reference(request, tmp_path):
    """`reference(name, screen)` compares with `pictures/NAME.png` beside the test."""

    def compare(name, screen):
        path = request.path.parent / "pictures" / f"{name}.png"
        size = [round(side * LONGER_SIDE / max(screen.size)) for side in screen.size]
        picture = pygame.transform.smoothscale(screen, size)
        if request.config.getoption("--refresh-pictures"):
            path.parent.mkdir(exist_ok=True)
            pygame.image.save(picture, path)
        expected = pygame.image.load(path).convert(picture)
        alike = pygame.mask.from_threshold(picture, 0, TOLERANCE, expected).count()
        if (off := picture.width * picture.height - alike) > MOST_PIXELS_OFF:
            pygame.image.save(picture, tmp_path / path.name)
            pytest.fail(
                f"{off} pixels of {tmp_path / path.name} differ from {path}. If that is intended,"
                " run `./build.sh test tests/games --refresh-pictures`."
            )

    return compare
