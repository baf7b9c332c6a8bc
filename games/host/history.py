"""The address bar and the Back button."""

from games.host.page import window


class History:
    """Each entry's state is its place, counted from the entry on which the player came in.

    Entries are added as the player goes deeper, because browsers skip those that were added
    without a gesture. Those that are left over on the way out are skipped at the menu.
    """

    def __init__(self) -> None:
        self._history, self._location = window.history, window.location
        state = self._history.state
        self._place = state if type(state) is int else 0
        self._shallowest: int | None = None
        self._depth = 0
        self.link = self._hash()
        self._mark()

    def page(self) -> str:
        return str(self._location.href).partition("#")[0]

    def poll(self) -> bool:
        """Take in a link that was typed. True if Back was pressed instead."""
        state = self._history.state
        if state == self._place:
            return False
        went_back = type(state) is int and state < self._place
        if type(state) is int:
            self._place = state
        else:
            self._place, self.link = self._place + 1, self._hash()
        self._mark()
        if went_back and not self._depth:
            self._history.go(-1 - self._place)
        return went_back

    def set_link(self, link: str) -> None:
        self.link = link
        self._mark()

    def set_depth(self, depth: int) -> None:
        self._depth = depth
        if self._shallowest is None or depth < self._shallowest:
            self._shallowest = depth
        while self._place < depth - self._shallowest and self._write("pushState", self._place + 1):
            self._place += 1

    def _hash(self) -> str:
        return str(self._location.hash).removeprefix("#")

    def _mark(self) -> None:
        self._write("replaceState", self._place)

    def _write(self, method: str, place: int) -> bool:
        """Safari throws past 100 changes in 10 seconds, which a held key can reach."""
        address = f"{self.page()}#{self.link}" if self.link else self.page()
        try:
            getattr(self._history, method)(place, "", address)
        except Exception:
            return False
        return True
