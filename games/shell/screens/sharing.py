"""Handing text to the player, to send to somebody."""

from games.shell.app import App
from games.shell.screens.entry import Entry


def share(app: App, text: str, what: str) -> None:
    """Copy text, such as `what`="Link", and offer it on a phone's share sheet. Where both are
    refused, show it selected instead."""
    copied = app.host.copy(text)
    if copied:
        app.notify(f"{what} copied")
    if not app.host.share(text) and not copied:
        app.push(Entry(app, f"Copy this {what.lower()}", text, lambda _: None, limit=len(text)))
