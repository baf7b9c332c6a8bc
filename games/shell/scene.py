"""A screen of the arcade: a layer that has the app's services."""

from games.shell.app import App
from games.shell.layer import Layer


class Scene(Layer):
    def __init__(self, app: App) -> None:
        self.app = app
