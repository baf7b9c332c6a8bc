"""Space: fly the saucer home for the lowest score."""

from games.shell.draw.palette import MINT
from games.shell.game import Game

GAME = Game(__name__, "Space", "Push, slide and blast your way home. A new puzzle daily.", MINT)
