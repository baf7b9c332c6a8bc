"""From a link to the screen that it opens. Screens are imported when they are first wanted."""

from games.shell.app import App
from games.shell.game import LinkError, Setup, all_games
from games.shell.links import ORIGINALS, TODAY, address_of, page_of, resolve
from games.shell.scene import Scene


def open_link(app: App, link: str) -> None:
    try:
        setup = None if page_of(link) else resolve(link, all_games(app))
        setup = setup and setup.settled(app)
    except LinkError as error:
        app.notify(str(error))
        setup = None
    came_from, page = app.link, page_of(link)
    app.set_link(address_of(setup) if setup else page)
    app.show(_start_card(app, setup) if setup else _page(app, page, came_from))


def _start_card(app: App, setup: Setup) -> Scene:
    from games.shell.screens.start import StartCard

    return StartCard(app, setup)


def _page(app: App, page: str, came_from: str) -> Scene:
    if page == TODAY:
        from games.shell.screens.today import Today

        return Today(app)
    if page == ORIGINALS:
        from games.shell.screens.originals import Originals

        return Originals(app, came_from)
    from games.shell.screens.menu import Menu

    return Menu(app, came_from.partition("/")[0])
