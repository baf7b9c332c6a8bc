"""Chromium's and Firefox's tabs, over WebDriver BiDi."""

import base64
import itertools
import json
from collections.abc import Callable

import websocket

from tools.harness.driver import PATIENCE_SECONDS, BrowserError, Json, Record, Screen

EVENTS = [
    "log.entryAdded",
    "network.beforeRequestSent",
    "network.responseCompleted",
    "network.fetchError",
    "browsingContext.contextCreated",
]
# Leaving a page cancels its requests, which is no fault of the page.
CANCELLED = ("net::ERR_ABORTED", "NS_BINDING_ABORTED", "NS_ERROR_ABORT")
FIRST_ERROR_STATUS = 400


class Connection:
    """A session's socket. Events are read while a command waits, so no thread is needed."""

    def __init__(self, url: str) -> None:
        self._socket = websocket.create_connection(
            url, timeout=PATIENCE_SECONDS, suppress_origin=True, skip_utf8_validation=True
        )
        self._ids = itertools.count(1)
        self.listeners: list[Callable[[str, Json], None]] = []

    def send(self, method: str, /, **params: object) -> Json:
        command = next(self._ids)
        self._socket.send(json.dumps({"id": command, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv())).get("id") != command:
            if message["type"] == "event":
                for listener in self.listeners:
                    listener(message["method"], message["params"])
        if message["type"] == "error":
            raise BrowserError(f"{method}: {message['error']}: {message['message']}")
        result: Json = message["result"]
        return result

    def close(self) -> None:
        self._socket.close()


class BidiTab:
    """A tab in a user context of its own or, if not `private`, in the browser's profile."""

    def __init__(self, connection: Connection, *, has_cdp: bool, private: bool) -> None:
        self.record = Record()
        self._connection = connection
        self._send = connection.send
        self._has_cdp = has_cdp
        self._user = self._send("browser.createUserContext")["userContext"] if private else None
        created = self._send(
            "browsingContext.create", type="tab", userContext=self._user or "default"
        )
        self._top: str = created["context"]
        self._target = self._top
        self._known = {self._top}
        connection.listeners.append(self._hear)
        self._send("session.subscribe", events=EVENTS, contexts=[self._top])

    def _hear(self, event: str, params: Json) -> None:
        if params.get("parent") in self._known:
            self._known.add(params["context"])
        if params.get("source", params).get("context") not in self._known:
            return
        match event:
            case "log.entryAdded":
                self.record.log(params["level"], params["text"] or "")
            case "network.beforeRequestSent":
                self.record.requests.append(params["request"]["url"])
            case "network.responseCompleted" if params["response"]["status"] >= FIRST_ERROR_STATUS:
                self.record.fail(params["request"]["url"], params["response"]["status"])
            case "network.fetchError" if params["errorText"] not in CANCELLED:
                self.record.fail(params["request"]["url"], params["errorText"])

    def preload(self, script: str) -> None:
        self._send(
            "script.addPreloadScript",
            functionDeclaration=f"() => {{\n{script}\n}}",
            contexts=[self._top],
        )

    def set_screen(self, screen: Screen) -> None:
        self._send(
            "browsingContext.setViewport",
            context=self._top,
            viewport={"width": screen.width, "height": screen.height},
            devicePixelRatio=screen.ratio,
        )
        if self._has_cdp and screen.touch:
            metrics = {"width": screen.width, "height": screen.height, "mobile": True}
            self.cdp(
                "Emulation.setDeviceMetricsOverride", metrics | {"deviceScaleFactor": screen.ratio}
            )
            self.cdp("Emulation.setTouchEmulationEnabled", {"enabled": True, "maxTouchPoints": 5})

    def navigate(self, url: str) -> None:
        self._target = self._top
        self._send("browsingContext.navigate", context=self._top, url=url, wait="interactive")

    def reload(self) -> None:
        self._target = self._top
        self._send("browsingContext.reload", context=self._top, wait="interactive")

    def evaluate(self, expression: str) -> str:
        answer = self._send(
            "script.evaluate",
            expression=expression,
            target={"context": self._target},
            awaitPromise=True,
        )
        if answer["type"] == "exception":
            raise BrowserError(answer["exceptionDetails"]["text"])
        return str(answer["result"]["value"])

    def perform(self, sources: list[Json]) -> None:
        self._send("input.performActions", context=self._target, actions=sources)

    def enter_frame(self, index: int | None) -> None:
        [top] = self._send("browsingContext.getTree", root=self._top, maxDepth=1)["contexts"]
        self._target = self._top if index is None else top["children"][index]["context"]

    def screenshot(self) -> bytes:
        shot = self._send("browsingContext.captureScreenshot", context=self._top)
        return base64.b64decode(shot["data"])

    def cdp(self, method: str, params: Json) -> Json:
        if not self._has_cdp:
            raise BrowserError(f"only Chromium takes DevTools commands such as {method}")
        session = self._send("goog:cdp.getSession", context=self._top)["session"]
        answer = self._send("goog:cdp.sendCommand", method=method, params=params, session=session)
        result: Json = answer["result"]
        return result

    def close(self) -> None:
        self._connection.listeners.remove(self._hear)
        if self._user:
            self._send("browser.removeUserContext", userContext=self._user)
        else:
            self._send("browsingContext.close", context=self._top)
