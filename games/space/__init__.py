"""Space: fly the saucer home for the lowest score."""

from games.shell.draw.palette import MINT
from games.shell.game import Game

GAME = Game(__name__, "Space", "Blast through or fly round? A new puzzle every day.", MINT)
