"""Cat and Dog: the cat steals fish, and the dog would rather it did not."""

from games.shell.draw.palette import TANGERINE
from games.shell.game import Game

GAME = Game(__name__, "Chase", "Steal the fish. Mind the dog. Then swap.", TANGERINE)
