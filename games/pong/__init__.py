"""Pong: a game of aim and nerve."""

from games.shell.draw.palette import SKY
from games.shell.game import Game

GAME = Game(__name__, "Pong", "Curve it, smash it, and beat six rivals at home.", SKY)
