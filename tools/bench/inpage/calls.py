"""Ordinary pygame calls, written as a game would write them."""

from collections.abc import Callable

import pygame

from tools.bench.inpage.drawing import glow

SOUND = "sound.ogg"
TUNED = (
    *("rotate", "rotozoom", "scale", "colour keys", "draw", "masks", "unconverted sprites"),
    *("rendering text", "loading an Ogg"),
)
# The runtime was not tuned to these.
HELD_BACK = ("sprite groups", "loading a PNG", "outlines", "resized sprites", "wrapped text")


class Rock(pygame.sprite.Sprite):
    def __init__(self, image: pygame.Surface, number: int) -> None:
        super().__init__()
        self.image = image
        self.rect = self.place = image.get_rect(topleft=(number * 37 % 1200, number * 53 % 650))

    def update(self) -> None:
        self.place.x = (self.place.x + 3) % 1200


def calls(screen: pygame.Surface) -> dict[str, Callable[[], object]]:
    sprite, large = glow(64).convert_alpha(), glow(256).convert_alpha()
    keyed, small = sprite.convert(), pygame.transform.scale(large, (320, 180)).convert()
    keyed.set_colorkey("black")
    font = pygame.font.Font(None, 32)
    pygame.image.save(large, "/tmp/large.png")
    pygame.image.save(sprite, "/tmp/sprite.png")
    unconverted = pygame.image.load("/tmp/sprite.png")
    rocks = [Rock(sprite, number) for number in range(200)]
    group = pygame.sprite.Group(*rocks)
    places = [rock.place.topleft for rock in rocks]

    def draw() -> None:
        for x, y in places[:50]:
            pygame.draw.circle(screen, (255, 200, 0), (x, y), 24)
            pygame.draw.rect(screen, (20, 90, 200), (x, y, 80, 30))
            pygame.draw.line(screen, (255, 255, 255), (x, y), (x + 90, y + 40), 2)
            pygame.draw.polygon(screen, (200, 40, 40), [(x, y), (x + 60, y + 10), (x + 20, y + 50)])

    def masks() -> None:
        for x in range(0, 100, 2):
            pygame.mask.from_surface(sprite).overlap(pygame.mask.from_surface(sprite), (x, 9))

    def groups() -> None:
        group.update()
        pygame.sprite.spritecollide(rocks[0], group, False)
        group.draw(screen)

    def outlines() -> None:
        for x, y in places[:30]:
            pygame.draw.ellipse(screen, "green", (x, y, 70, 40), 3)
            pygame.draw.rect(screen, "orange", (x, y, 120, 44), 2, border_radius=9)
            pygame.draw.aaline(screen, "white", (x, y), (x + 70, y + 55))

    def resized() -> None:
        for side in range(24, 120, 8):
            screen.blit(pygame.transform.smoothscale(sprite, (side, side)), (side, 0))
            screen.blit(pygame.transform.flip(sprite, True, False), (side, 200))

    work: list[Callable[[], object]] = [
        lambda: [pygame.transform.rotate(sprite, angle) for angle in range(1, 360, 7)],
        lambda: [pygame.transform.rotozoom(sprite, angle, 1.5) for angle in range(1, 360, 17)],
        lambda: pygame.transform.scale(small, screen.get_size(), screen),
        lambda: [screen.blit(keyed, place) for place in places],
        draw,
        masks,
        lambda: [screen.blit(unconverted, place) for place in places],
        lambda: [font.render(f"Score: {n * 137}", True, "white") for n in range(30)],
        lambda: pygame.mixer.Sound(SOUND),
        groups,
        lambda: pygame.image.load("/tmp/large.png").convert_alpha(),
        outlines,
        resized,
        lambda: screen.blit(font.render("Find the key first. " * 12, True, "gold", None, 500)),
    ]
    return dict(zip([*TUNED, *HELD_BACK], work, strict=True))
