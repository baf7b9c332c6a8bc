"""The court themes: each has its own backdrop, ball and paddles."""

from functools import cache
from importlib import import_module

from games.pong.view.art.courts.court import Court


@cache
def court_named(name: str) -> Court:
    """Only the courts that are played on are imported."""
    court: Court = getattr(import_module(f"{__name__}.{name.lower()}"), name.upper())
    return court
