"""The court themes: each has its own backdrop, ball and paddles."""

from games.pong.view.art.courts.aurora import AURORA
from games.pong.view.art.courts.garden import GARDEN
from games.pong.view.art.courts.lagoon import LAGOON
from games.pong.view.art.courts.rooftop import ROOFTOP

COURTS = {court.name: court for court in (ROOFTOP, LAGOON, AURORA, GARDEN)}
