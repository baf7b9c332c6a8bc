"""The one screen that a page knows of."""

from types import SimpleNamespace

from canvas_arcade.app.stand_ins.screen import screen_size


def get_monitors() -> list[SimpleNamespace]:
    width, height = screen_size()
    return [SimpleNamespace(x=0, y=0, width=width, height=height, name="page", is_primary=True)]
