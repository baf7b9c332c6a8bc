"""Puts a frame on the screen, drawing and showing only what has changed."""

from games.shell.app import App
from games.shell.draw.cache import ART
from games.shell.draw.sprites import Cover


class Painter:
    def __init__(self, app: App) -> None:
        self._app = app
        self._shown: object = None
        self._blind: object = None
        self._notices = Cover()

    def forget(self) -> None:
        """The next frame is drawn whole, and the scene that was last drawn can be freed."""
        self._shown = None

    def paint(self, seconds: float, blend: float) -> bool:
        """True if the scene was drawn, in whole or in part."""
        app, screen = self._app, self._app.host.screen
        app.blind.advance(seconds, busy=app.busy)
        if app.busy:
            ART.end_frame()
            if app.blind.drop and self._blind != (blind := (app.blind.appearance, app.viewport)):
                self._blind = blind
                app.blind.draw(screen, app.scene.busy)
                app.host.present()
            return False
        self._blind = None
        app.notices.advance(seconds)
        appearance, notices = self._appearance(), app.notices.sprites(app.viewport)
        if appearance is None or appearance != self._shown:
            self._shown = appearance
            app.scene.draw(screen, blend)
            if app.blind.drop:
                app.blind.draw(screen, "")
            self._notices.lay(screen, notices)
            app.host.present()
        else:
            self._notices.lift(screen)
            areas = [*app.scene.animate(screen, blend), *self._notices.lay(screen, notices)]
            if not areas:
                return False
            app.host.present(areas)
        ART.end_frame()
        return True

    def _appearance(self) -> object:
        app, controls = self._app, self._app.controls
        own = app.scene.appearance()
        if own is None or app.blind.drop:
            return None
        return own, controls.scenes, controls.device
