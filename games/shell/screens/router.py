"""From a link to the screen that it opens."""

from games.shell.app import App
from games.shell.game import LinkError
from games.shell.links import resolve
from games.shell.screens.menu import Menu
from games.shell.screens.start import StartCard


def open_link(app: App, link: str) -> None:
    problem = ""
    try:
        setup = resolve(link, app.games)
    except LinkError as error:
        setup, problem = None, str(error)
    came_from = app.link.partition("/")[0]
    app.set_link(setup.link if setup else "")
    app.show(StartCard(app, setup) if setup else Menu(app, came_from, problem))
