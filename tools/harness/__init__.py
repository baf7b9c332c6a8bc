"""Drives real browsers for the tests and the benchmark.

with serve(site) as server, launch("chromium") as browser, browser.page() as page:
    page.open(server.url + "#pong")
    page.press("Enter")
    page.screenshot("pong.png")
"""

from tools.harness.browsers import BROWSERS, Browser, launch, virtual_display
from tools.harness.driver import DESKTOP, PHONE, PHONE_UPRIGHT, BrowserError, Screen
from tools.harness.hosts import Host, Server, serve
from tools.harness.page import Page, wait_until
from tools.harness.sites import (
    COMMAND,
    ENVIRONMENT,
    ROOT,
    build,
    write_app,
)

__all__ = [
    "BROWSERS",
    "COMMAND",
    "DESKTOP",
    "ENVIRONMENT",
    "PHONE",
    "PHONE_UPRIGHT",
    "ROOT",
    "Browser",
    "BrowserError",
    "Host",
    "Page",
    "Screen",
    "Server",
    "build",
    "launch",
    "serve",
    "virtual_display",
    "wait_until",
    "write_app",
]
