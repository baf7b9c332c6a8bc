"""Seeded reference pictures."""

import pygame

from games.chase.rules.maps import rooms
from games.chase.rules.state import Intent, Pickup, Power
from games.chase.rules.tuning import CAT, DOG
from games.chase.view.art.bodies import FACINGS, STANCES, body
from games.chase.view.art.heads import Mood, head
from games.chase.view.art.scenery import scenery
from games.chase.view.score import MatchView
from games.shell.draw.art import SCREEN_SIZE, place
from games.shell.draw.palette import DUSK
from tests.games.chase.staging import RIGHT, middle, playing, run


def test_a_lunge_in_the_lounge(reference):
    state = playing(room=rooms()[0], cat=middle(7, 3), dog=middle(4, 3))
    state.pickup = Pickup(Power.BANANA, state.room.pickup_spots[1])
    view, screen = MatchView(state.room, ("Ada", "Bo")), pygame.Surface(SCREEN_SIZE)
    for frame in range(30):
        run(state, 1, *((RIGHT, Intent(1, 0, act=True)) if frame >= 20 else ()))
        view.step(state, [])
    view.draw(screen, state, state, 0)
    reference("lunge", screen)


def test_the_other_rooms(reference):
    screen = pygame.Surface(SCREEN_SIZE)
    for at, room in enumerate(rooms()[1:]):
        list(scenery(room, 0.5).bake())
        screen.blit(scenery(room, 0.5).backdrop, (at % 2 * 640, at // 2 * 360))
    reference("rooms", screen)


def test_the_cast(reference):
    screen = pygame.Surface(SCREEN_SIZE)
    screen.fill(DUSK)
    for kind in (CAT, DOG):
        rows = (
            [head(kind, mood, 3, 1.5) for mood in Mood],
            [head(kind, Mood.CALM, facing, 1.3) for facing in range(FACINGS)],
            [body(kind, stance, 0, 0, 1.3) for stance in STANCES],
        )
        for row, sprites in enumerate(rows):
            for column, sprite in enumerate(sprites):
                at = (column + 0.5) * 1280 / len(sprites), 360 * kind + 120 * row + 60
                place(screen, sprite.picture, at)
    reference("cast", screen)
