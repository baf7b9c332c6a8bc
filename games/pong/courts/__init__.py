"""The court themes: each has its own backdrop, ball and paddles."""

from games.pong.courts.aurora import AURORA
from games.pong.courts.garden import GARDEN
from games.pong.courts.lagoon import LAGOON
from games.pong.courts.rooftop import ROOFTOP

COURTS = {court.name: court for court in (ROOFTOP, LAGOON, AURORA, GARDEN)}
