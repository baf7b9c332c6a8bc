"""The smallest whole game. The shell's tests play it, and docs/adding-a-game.md starts from it."""

from games.shell.game import Game
from games.shell.palette import SUN

GAME = Game(__name__, "Catch", "Stars are falling. Don't drop one.", SUN)
