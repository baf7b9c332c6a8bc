"""What a court's theme is."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from games.pong.view.art.courts.easel import CourtEasel
from games.shell.draw.palette import Colour
from games.shell.draw.pen import Pen, Point


@dataclass(frozen=True, eq=False, kw_only=True)
class Court:
    name: str
    paint: Callable[[CourtEasel], Iterator[None]]
    ball: Callable[[Pen], None]
    """Fills a disc of radius 13 about the origin. The view turns it, shades it and rims it."""
    paddle: Callable[[Pen, Colour], None]
    """Decorates a paddle of 24 by 114 about the origin, in its player's colour."""
    mote: Callable[[Pen], None]
    """A speck of up to 20 by 20, several of which drift across the court."""
    drift: Point
    """Of motes, in the court's units a second."""
    band: tuple[int, int] = (0, 380)
    """The heights of the backdrop, open sky as a rule, that stretch to suit a picture's shape."""
    chalk: Colour | None = None
    """Of the lines, if it has any."""
    rail: Colour
    spark: Colour
    """What flies when the ball meets a wall."""
