"""The smallest whole game. The shell's tests play it, and docs/adding-a-game.md starts from it."""

from games.shell.draw.palette import SUN
from games.shell.game import Game

GAME = Game(__name__, "Catch", "Stars are falling. Don't drop one.", SUN)
