"""Pong: a game of aim and nerve."""

from games.shell.game import Game
from games.shell.palette import SKY

GAME = Game(__name__, "Pong", "Curve it, smash it, and climb a ladder of six rivals.", SKY)
