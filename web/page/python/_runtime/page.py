"""`window` as games get it: pygbag's names are added when one is first read, or `eval` is."""

from _runtime.proxy import before_reading
from _runtime.proxy import window as window

_PYGBAGS = (
    *("Fetch", "MM", "blob", "dlg", "dlg_multifile", "eval", "iterator", "python"),
    *("mobile", "mobile_check", "mobile_tablet", "window_resize"),
)
before_reading.update(dict.fromkeys(_PYGBAGS, lambda: __import__("_runtime.pygbag_page")))
