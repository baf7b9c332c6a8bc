"""Starts and stops Chromium, Firefox and WebKit, none of which may look up another host."""

import json
import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from selenium import webdriver

from tools.harness.bidi import BidiTab, Connection
from tools.harness.driver import DESKTOP, Screen, Tab, find_program
from tools.harness.page import Page, wait_until
from tools.harness.webkit import WebKitTab

CHROMIUM_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--disable-dev-shm-usage",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--mute-audio",
    # Each new window would otherwise start processes for a toolbar that nobody sees.
    "--disable-features=InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "WebUIOmniboxFullPopup,PreloadTopChromeWebUI",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.*",
)
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.w3c_touch_events.enabled": 1,
    "dom.max_script_run_time": 0,
    "dom.ipc.processPrelaunch.enabled": False,
    "media.volume_scale": "0.0",
    "browser.startup.page": 0,
    "browser.newtabpage.enabled": False,
}

OpenTab = Callable[[bool], Tab]


class Browser:
    """A running browser."""

    def __init__(self, name: str, version: str, open_tab: OpenTab) -> None:
        self.name = name
        self.version = version
        self._open_tab = open_tab

    @contextmanager
    def page(self, screen: Screen = DESKTOP, *, private: bool = True) -> Iterator[Page]:
        """A blank page, which must have no unexpected fault when the block ends.

        A private page starts with empty storage and caches. The others share the browser's
        profile, with its caches on disk, as a player's tabs do.
        """
        with closing(self._open_tab(private)) as tab:
            page = Page(self.name, tab, screen)
            yield page
            page.check()


def _chromium(stack: ExitStack) -> Browser:
    options = webdriver.ChromeOptions()
    options.binary_location = find_program("chromium", "chromium-browser", "google-chrome")
    options.web_socket_url = True
    options.arguments.extend(CHROMIUM_FLAGS)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # Chromium refuses to start as root without it
    service = webdriver.ChromeService(find_program("chromedriver"))
    session = stack.enter_context(webdriver.Chrome(options, service))
    connection = stack.enter_context(closing(Connection(session.capabilities["webSocketUrl"])))
    return Browser(
        "chromium",
        session.capabilities["browserVersion"],
        lambda private: BidiTab(connection, has_cdp=True, private=private),
    )


def _firefox(stack: ExitStack) -> Browser:
    """Debian 12 has no geckodriver, so this speaks to Firefox's own BiDi server."""
    profile = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
    (profile / "user.js").write_text(
        "".join(
            f'user_pref("{name}", {json.dumps(value)});\n'
            for name, value in FIREFOX_PREFERENCES.items()
        )
    )
    program = find_program("firefox-esr", "firefox")
    _run(stack, [program, "--headless", "--profile", str(profile), "--remote-debugging-port=0"])
    announcement = profile / "WebDriverBiDiServer.json"
    wait_until(lambda: announcement.exists() and "}" in announcement.read_text(), "Firefox")
    address = json.loads(announcement.read_text())
    url = f"ws://{address['ws_host']}:{address['ws_port']}/session"
    connection = stack.enter_context(closing(Connection(url)))
    session = connection.send("session.new", capabilities={})
    return Browser(
        "firefox",
        session["capabilities"]["browserVersion"],
        lambda private: BidiTab(connection, has_cdp=False, private=private),
    )


def _webkit(stack: ExitStack) -> Browser:
    """WebKitGTK has no headless mode, so its windows open on a virtual display."""
    display = stack.enter_context(virtual_display())
    return Browser("webkit", "WebKitGTK", lambda _private: WebKitTab(display))


@contextmanager
def virtual_display() -> Iterator[str]:
    """Run Xvfb, and give the value for DISPLAY."""
    with ExitStack() as stack:
        command = [find_program("Xvfb"), "-displayfd", "1", "-screen", "0", "2560x1600x24"]
        server = _run(stack, [*command, "-nolisten", "tcp", "-noreset"], stdout=subprocess.PIPE)
        assert server.stdout
        yield f":{int(server.stdout.readline())}"


def _run(
    stack: ExitStack, command: list[str], *, stdout: int = subprocess.DEVNULL
) -> subprocess.Popen[bytes]:
    process = stack.enter_context(
        subprocess.Popen(command, stdout=stdout, stderr=subprocess.DEVNULL)
    )
    stack.callback(process.terminate)
    return process


_STARTERS = {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}
BROWSERS = tuple(_STARTERS)


@contextmanager
def launch(name: str = "chromium") -> Iterator[Browser]:
    """Run one of BROWSERS, with a new profile."""
    with ExitStack() as stack:
        yield _STARTERS[name](stack)
