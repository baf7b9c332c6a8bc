"""Seeded scenes, against their reference pictures."""

import pytest

from games.pong.players.bot import Bot
from games.pong.players.ladder import RIVALS


def bots_playing(arcade, mode, **picks):
    for key, value in picks.items():
        arcade.app.saves.put(f"choice.pong.{mode}.{key}", value)
    arcade.app.go(f"pong/{mode}")
    arcade.wait()
    arcade.press("RETURN")
    simulation = arcade.app.scene.simulation
    seats = range(len(simulation.controllers))
    simulation.controllers = [Bot(side, RIVALS[-1].style, side) for side in seats]
    return simulation.state


def test_the_first_serve(player, reference):
    arcade = player()
    bots_playing(arcade, "ladder")
    arcade.wait(85)
    reference("serve", arcade.look())


def test_a_smash_in_a_long_rally(player, reference):
    arcade = player()
    state = bots_playing(arcade, "versus", court="Rooftop")
    arcade.until(lambda: state.rally > 8 and state.balls[0].boost == state.tuning.smash_boost)
    arcade.wait(20)
    reference("smash", arcade.look())


def test_a_party(player, reference):
    arcade = player()
    state = bots_playing(arcade, "party", court="Lagoon", score="21")
    arcade.until(lambda: len(state.balls) > 2 and state.bumpers)
    arcade.wait(24)
    reference("party", arcade.look())


def test_a_solo_curve(player, reference):
    arcade = player()
    state = bots_playing(arcade, "solo", court="Aurora")
    arcade.until(lambda: state.rally > 2 and abs(state.balls[0].spin) > 0.9)
    arcade.wait(45)
    reference("solo", arcade.look())


@pytest.mark.parametrize(
    ("link", "size", "ground", "ball"),
    [
        ("pong/sudden-death", (800, 600), (0x7B, 0xAC, 0xA4), (255, 255, 255)),
        ("pong/scored", (650, 400), (0, 0, 0), (255, 0, 0)),
    ],
)
def test_the_classics_keep_their_colours_and_proportions(player, link, size, ground, ball):
    arcade = player(link)
    arcade.press("RETURN")
    arcade.wait(30)
    scene = arcade.app.scene
    field, state = arcade.look().subsurface(scene.view.field), scene.simulation.before
    scale, half = field.height / size[1], state.tuning.ball_size / 2

    def colour(x, y):
        return tuple(field.get_at((round(x * scale), round(y * scale))))[:3]

    assert field.width / scale == pytest.approx(size[0], abs=0.5)
    assert colour(60, 20) == ground
    assert colour(state.x + half, state.y + half) == ball
    assert colour(state.x + 2, state.y + 2) == (ground if state.tuning.ball_is_round else ball)
    for x, y in zip(state.tuning.paddle_xs, state.paddles, strict=True):
        assert (colour(x + 7, y + 2), colour(x + 7, y - 2)) == ((255, 255, 255), ground)
