"""Space: fly the saucer home for the lowest score."""

from games.shell.game import Game
from games.shell.palette import MINT

GAME = Game(__name__, "Space", "Blast through or fly round? A new puzzle every day.", MINT)
