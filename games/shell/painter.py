"""Puts a frame on the screen, drawing and showing only what has changed."""

from games.shell.app import App
from games.shell.draw.cache import ART


class Painter:
    def __init__(self, app: App) -> None:
        self._app = app
        self._shown: object = None

    def paint(self, seconds: float, blend: float) -> bool:
        """True if the scene was drawn, in whole or in part."""
        app, screen = self._app, self._app.host.screen
        app.blind.advance(seconds, busy=app.busy)
        if app.busy:
            ART.end_frame()
            self._shown = None
            if app.blind.drop:
                app.blind.draw(screen, app.scene.busy)
                app.host.present()
            return False
        app.notices.advance(seconds)
        appearance = self._appearance()
        if appearance is None or appearance != self._shown:
            self._shown = appearance
            app.scene.draw(screen, blend)
            if app.blind.drop:
                app.blind.draw(screen, "")
            app.notices.draw(screen, app.viewport)
            app.host.present()
        elif areas := app.scene.animate(screen, blend):
            for area in areas if app.notices.waiting else ():
                screen.set_clip(area)
                app.notices.draw(screen, app.viewport)
            screen.set_clip(None)
            app.host.present(areas)
        else:
            return False
        ART.end_frame()
        return True

    def _appearance(self) -> object:
        app, controls = self._app, self._app.controls
        own = app.scene.appearance()
        if own is None or app.blind.drop:
            return None
        input_ = controls.scenes, controls.device, [*controls.drags]
        return own, input_, app.notices.appearance() or None
