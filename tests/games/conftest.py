"""Fixtures for playing the arcade without a window."""

import pygame
import pytest

from tools.headless import Player, open_display

LONGER_SIDE = 640
TOLERANCE = 24, 24, 24, 255
MOST_PIXELS_OFF = 120


@pytest.fixture(autouse=True)
def _display():
    open_display()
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
