"""Films the arcade for the README and for shared links: `python -m tools.media`."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

import pygame
from PIL import Image

from games.shell.steps import STEP_RATE
from tools.headless import Player, open_display

FOLDER = Path(__file__).parents[1] / "docs" / "media"
FILM_SIZE = 800, 450
FILM_RATE = 20
"""Pictures a second."""
PREVIEW_SIZE = 1200, 675
LEAD_IN, SHOT = 2.5, 3.0
"""Seconds."""


def picture(player: Player, size: tuple[int, int]) -> Image.Image:
    screen = pygame.transform.smoothscale(player.look(), size)
    return Image.frombytes("RGB", size, pygame.image.tobytes(screen, "RGB"))


def shot(player: Player) -> Iterator[Image.Image]:
    player.wait(round(LEAD_IN * STEP_RATE))
    for _ in range(round(SHOT * FILM_RATE)):
        player.wait(STEP_RATE // FILM_RATE)
        yield picture(player, FILM_SIZE)


def main() -> None:
    open_display()
    player = Player()
    film = list(shot(player))
    picture(player, PREVIEW_SIZE).quantize(dither=Image.Dither.NONE).save(FOLDER / "preview.png")
    for game in player.games:
        player.app.show(import_module(f"tools.balance.{game.name}").busiest(player.app))
        film += shot(player)
    first, *rest = film
    first.save(
        FOLDER / "play.webp",
        append_images=rest,
        save_all=True,
        duration=1000 // FILM_RATE,
        quality=55,
        kmax=0,
    )


if __name__ == "__main__":
    main()
