"""What pygbag's page puts on `window`, and its events. page.py imports this at the first use."""

from collections.abc import Callable
from itertools import count
from types import SimpleNamespace
from typing import Any

from _runtime.proxy import window
from _runtime.tasks import event_loop

_uploads = count(1)


class _EventTarget:
    """Hands "upload", "focus" and "blur" to listeners, which may be coroutine functions."""

    def __init__(self) -> None:
        self.clients: dict[str, list[Callable[..., Any]]] = {}

    def addEventListener(  # noqa: N802
        self, host: object, type: str, listener: Callable[..., Any], *options: object
    ) -> None:
        self.clients.setdefault(type, []).append(listener)

    def dispatch(self, kind: str, **fields: object) -> None:
        async def tell(listener: Callable[..., Any]) -> None:
            if hasattr(result := listener(SimpleNamespace(**fields)), "send"):
                await result

        for listener in self.clients.get(kind, ()):
            event_loop().watch(tell(listener))


EventTarget = _EventTarget()


def fetch_text(url: str, body: str | None = None) -> Any:
    """A promise. With a body, the request is a POST of JSON."""
    headers = dict.fromkeys(("Accept", "Content-Type"), "application/json")
    options = {} if body is None else {"method": "POST", "headers": headers, "body": body}
    return window.fetch(url, options).then(lambda response: response.text())


def _iterator(promise: Any) -> object:
    """A promise as `platform.jsiter` takes it. One that is rejected ends with None."""
    outcome: list[object] = []
    steps = count()
    promise.then(lambda value=None: outcome.append(value), lambda _=None: outcome.append(None))
    return {"next": lambda: {"value": outcome[0], "done": next(steps) > 0} if outcome else {}}


def _blob(path: str) -> Any:
    with open(path, "rb") as file:  # noqa: PTH123
        return window.URL.createObjectURL(window.Blob.new([file.read()]))


def _download(path: str, name: str = "") -> None:
    link = window.document.createElement("a")
    link.href, link.download = _blob(path), name or path.rpartition("/")[2]
    link.click()


def _upload(file: Any) -> None:
    def arrived(contents: Any) -> None:
        path = f"/tmp/upload-{next(_uploads)}"
        with open(path, "wb") as copy:  # noqa: PTH123
            copy.write(bytes(contents))
        EventTarget.dispatch(
            "upload", name=file.name, size=file.size, mimetype=file.type, text=path
        )

    file.arrayBuffer().then(arrived)


def _add_file_chooser() -> None:
    """An element's id names it on `window`. The author's own page may have these already."""
    document = window.document
    if not (chooser := document.getElementById("dlg_multifile")):
        document.body.insertAdjacentHTML(
            "beforeend",
            '<div id="dlg" hidden style="position:fixed;top:0;padding:8px;background:white;'
            'color:black"><input type="file" id="dlg_multifile" multiple></div>',
        )
        chooser = document.getElementById("dlg_multifile")

    def chosen(event: object) -> None:
        for file in chooser.files:
            _upload(file)
        chooser.value = ""  # so that the same file can be chosen again

    chooser.addEventListener("change", chosen)


def _is_mobile() -> object:
    return window.matchMedia("(pointer: coarse)").matches


def _furnish() -> None:
    names = {
        "Fetch": {
            "GET": lambda url: _iterator(fetch_text(url)),
            "POST": lambda url, body: _iterator(fetch_text(url, body)),
        },
        "MM": {"download": _download, "UME": True},
        "blob": _blob,
        "iterator": _iterator,
        **dict.fromkeys(("mobile", "mobile_check", "mobile_tablet"), _is_mobile),
        "python": {"config": {}},  # settings of pygbag's loader, which games write
        "window_resize": lambda *_: None,  # the page always fits the canvas
    }
    for name, value in names.items():
        if window[name] is None:
            window[name] = value
    _add_file_chooser()
    for kind in ("focus", "blur"):
        window.addEventListener(kind, lambda event: EventTarget.dispatch(event.type))


_furnish()
