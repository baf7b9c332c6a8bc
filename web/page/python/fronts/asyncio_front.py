"""`asyncio`. `run` and `sleep` are here; any other name loads the standard package's own."""

import sys

from _runtime.tasks import event_loop as _event_loop
from _runtime.tasks import run as run
from _runtime.tasks import sleep as sleep

exit = False  # pygbag's apps loop `while not asyncio.exit`

# In the order in which they are searched for a name: the lightest and commonest first.
_PUBLIC = (
    *("tasks", "events", "futures", "exceptions", "coroutines", "locks", "queues", "timeouts"),
    *("taskgroups", "threads", "base_events", "protocols", "transports", "runners", "streams"),
    "subprocess",
)
_PRIVATE = (
    *("base_futures", "base_subprocess", "base_tasks", "constants", "format_helpers", "log"),
    *("mixins", "selector_events", "sslproto", "staggered", "trsock", "unix_events"),
)


def _submodule(name: str) -> object:
    __import__(f"asyncio.{name}")
    return sys.modules[f"asyncio.{name}"]


def _names_in(submodule: str) -> list[str]:
    return list(vars(_submodule(submodule))["__all__"])


def __getattr__(name: str) -> object:
    if name in _PUBLIC or name in _PRIVATE:
        return _submodule(name)
    if name == "__all__":
        return [name for submodule in _PUBLIC for name in _names_in(submodule)]
    if not name.startswith("__"):
        _event_loop()
        globals().update(sleep=vars(_submodule("tasks"))["sleep"])
        for submodule in _PUBLIC:
            if name in _names_in(submodule):
                return globals().setdefault(name, getattr(_submodule(submodule), name))
    raise AttributeError(f"module 'asyncio' has no attribute {name!r}")
