"""The one screen that a page knows of."""

from types import SimpleNamespace

from _runtime.proxy import window


def get_monitors() -> list[SimpleNamespace]:
    size = {"width": window.screen.width, "height": window.screen.height}
    return [SimpleNamespace(x=0, y=0, **size, name="page", is_primary=True)]
