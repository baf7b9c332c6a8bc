"""WebKitGTK's tab, over classic WebDriver.

Its driver can neither preload scripts nor report the console and the network. So the browser
goes through a relay, which notes each request and puts the scripts at the top of each page.
"""

import gzip
import http.client
import json
import os
import re
from contextlib import ExitStack, closing, suppress
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.command import Command
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tools.harness.bidi import FIRST_ERROR_STATUS
from tools.harness.driver import PATIENCE_SECONDS, BrowserError, Json, Record, Screen, find_program
from tools.harness.hosts import listen
from tools.harness.page import wait_until

REPORTER = Path(__file__).with_name("reporter.js").read_text(encoding="utf-8")
LOOPBACK = re.compile(r"localhost|127\.0\.0\.\d+")
DOCTYPE = re.compile(rb"\A(\s*<!doctype[^>]*>)?", re.IGNORECASE)
CHUNK_BYTES = 1 << 16
HOP_HEADERS = {"connection", "proxy-connection", "keep-alive", "transfer-encoding"}
EVALUATE = """
const done = arguments[0];
const answer = (outcome) => done({ ...outcome, reports: window.harnessReports?.splice(0) ?? [] });
Promise.resolve().then(() => %s).then(
  (value) => answer({ value }), (error) => answer({ error: String(error) }));
"""


class Relay(BaseHTTPRequestHandler):
    """An HTTP proxy that forwards to this machine only."""

    def __init__(self, record: Record, scripts: list[str], *args: Any) -> None:
        self.record = record
        self.scripts = scripts
        super().__init__(*args)

    def do_CONNECT(self) -> None:
        self.record.requests.append(f"https://{self.path}/")
        self.send_error(http.HTTPStatus.FORBIDDEN)

    def do_GET(self) -> None:
        self.record.requests.append(self.path)
        url = urlsplit(self.path)
        if not LOOPBACK.fullmatch(url.hostname or ""):
            self.send_error(http.HTTPStatus.FORBIDDEN)
            return
        headers = {k: v for k, v in self.headers.items() if k.lower() not in HOP_HEADERS}
        with closing(http.client.HTTPConnection(url.netloc)) as upstream:
            try:
                target = url._replace(scheme="", netloc="").geturl()
                upstream.request(self.command, target, headers=headers)
                response = upstream.getresponse()
            except (OSError, http.client.HTTPException) as error:
                self.record.fail(self.path, error)
                return
            if response.status >= FIRST_ERROR_STATUS:
                self.record.fail(self.path, response.status)
            with suppress(OSError):
                self._pass_on(response)

    do_HEAD = do_GET  # noqa: N815

    def _pass_on(self, response: http.client.HTTPResponse) -> None:
        headers = {k.lower(): v for k, v in response.getheaders() if k.lower() not in HOP_HEADERS}
        body = b""
        if headers.get("content-type", "").startswith("text/html") and (body := response.read()):
            if headers.pop("content-encoding", "") == "gzip":
                body = gzip.decompress(body)
            tags = "".join(f"<script>{{{script}\n}}</script>" for script in self.scripts).encode()
            body = DOCTYPE.sub(lambda doctype: doctype[0] + tags, body, count=1)
            # The scripts push the page's own charset tag past where browsers look for it.
            headers |= {"content-length": str(len(body)), "content-type": "text/html;charset=utf-8"}
        self.send_response_only(response.status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
        while chunk := response.read1(CHUNK_BYTES):
            self.wfile.write(chunk)
        if response.length:
            self.record.fail(self.path, "cut off")

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet."""


class WebKitTab:
    """A browser of its own, which is the only way to empty WebKit's storage and caches."""

    def __init__(self, display: str) -> None:
        self.record = Record()
        self._scripts = [REPORTER]
        self._frame: int | None = None
        with ExitStack() as stack:
            relay = stack.enter_context(listen(lambda *a: Relay(self.record, self._scripts, *a)))
            options = webdriver.WebKitGTKOptions()
            options.set_capability(
                "proxy", {"proxyType": "manual", "httpProxy": relay, "sslProxy": relay}
            )
            options.set_capability("timeouts", {"script": PATIENCE_SECONDS * 1000})
            del options.capabilities["browserName"]  # the driver knows where its browser is
            environment = os.environ | {
                "DISPLAY": display,
                "GDK_BACKEND": "x11",
                "NO_AT_BRIDGE": "1",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # software OpenGL is far slower
            }
            service = webdriver.WebKitGTKService(find_program("WebKitWebDriver"), env=environment)
            service.start()
            stack.callback(service.stop)
            config = ClientConfig(service.service_url, timeout=PATIENCE_SECONDS)
            connection = RemoteConnection(client_config=config)
            self._session = stack.enter_context(webdriver.Remote(connection, options=options))
            self._stack = stack.pop_all()

    def preload(self, script: str) -> None:
        self._scripts.append(script)

    def set_screen(self, screen: Screen) -> None:
        if screen.touch or screen.ratio != 1:
            raise BrowserError("WebKitGTK's driver has no touch screen and no pixel ratio")
        window = self._session.get_window_size()
        width, height = self._viewport()
        self._session.set_window_size(
            window["width"] - width + screen.width, window["height"] - height + screen.height
        )
        wanted = [screen.width, screen.height]
        wait_until(lambda: self._viewport() == wanted, f"a viewport of {wanted}")

    def _viewport(self) -> list[int]:
        size: list[int] = json.loads(self.evaluate("JSON.stringify([innerWidth, innerHeight])"))
        return size

    def navigate(self, url: str) -> None:
        self._leave()
        self._session.get(url)
        if url.startswith("file:"):  # these miss the relay, so their scripts come late
            for script in self._scripts:
                self._session.execute_script(script)

    def reload(self) -> None:
        self._leave()
        self._session.refresh()

    def _leave(self) -> None:
        self.evaluate("''")  # the reports would be lost with the page
        self.enter_frame(None)

    def evaluate(self, expression: str) -> str:
        if (frame := self._frame) is not None:  # what it has handed up is with the top document
            self.enter_frame(None)
            self._run("''")
            self.enter_frame(frame)
        return self._run(expression)

    def _run(self, expression: str) -> str:
        try:
            answer = self._session.execute_async_script(EVALUATE % expression)
        except WebDriverException as error:
            raise BrowserError(error.msg) from error
        for level, text in answer["reports"]:
            self.record.log(level, text)
        if "error" in answer:
            raise BrowserError(answer["error"])
        return str(answer["value"])

    def perform(self, sources: list[Json]) -> None:
        if any(source.get("parameters") == {"pointerType": "touch"} for source in sources):
            raise BrowserError("WebKitGTK's driver has no touch screen")
        self._session.execute(Command.W3C_ACTIONS, {"actions": sources})

    def enter_frame(self, index: int | None) -> None:
        self._frame = index
        self._session.switch_to.default_content()
        if index is not None:
            self._session.switch_to.frame(index)

    def screenshot(self) -> bytes:
        return self._session.get_screenshot_as_png()

    def cdp(self, method: str, params: Json) -> Json:
        raise BrowserError(f"only Chromium takes DevTools commands such as {method}")

    def close(self) -> None:
        self._stack.close()
