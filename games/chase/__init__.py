"""Cat and Dog: the cat steals fish, and the dog would rather it did not."""

from games.shell.game import Game
from games.shell.palette import TANGERINE

GAME = Game(__name__, "Chase", "Steal the fish. Mind the dog. Then swap.", TANGERINE)
