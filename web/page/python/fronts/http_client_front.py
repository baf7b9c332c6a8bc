"""Amends `http.client`, so that its connections go through the browser.

`urllib.request` and `requests` are built on it. The browser does the TLS, so there is no `ssl`.
"""

import http.client as client
import sys
from types import SimpleNamespace
from typing import Any

from _runtime.exchange import Exchange

standard: Any = client
_request = standard.HTTPConnection.request


def connect(self: Any) -> None:
    scheme = "https" if self.default_port == standard.HTTPS_PORT else "http"
    self.sock = Exchange(scheme, self.host, self.port, self.timeout)


def request(self: Any, *values: object, **options: object) -> None:
    """A server that is out of reach fails here, where `urlopen` makes it a URLError."""
    _request(self, *values, **options)
    self.sock.complete()


class HTTPSConnection(standard.HTTPConnection):  # type: ignore[misc]
    default_port = standard.HTTPS_PORT

    def __init__(self, *values: object, context: object = None, **options: object) -> None:
        super().__init__(*values, **options)


def inject_into_urllib3() -> None:
    """urllib3 calls this when it finds itself in a browser. Its own version needs Pyodide."""
    from urllib3 import connection, connectionpool

    class Plain(connection.HTTPConnection):
        connect = connect
        is_connected = False

    class Secure(Plain):
        default_port = standard.HTTPS_PORT  # type: ignore[misc]
        is_verified = True

        def __init__(self, host: str, port: int, timeout: Any, **tls: object) -> None:
            super().__init__(host, port, timeout=timeout)

    connectionpool.HTTPConnectionPool.ConnectionCls = Plain
    connectionpool.HTTPSConnectionPool.ConnectionCls = Secure  # type: ignore[assignment]


standard.HTTPConnection.connect = connect
standard.HTTPConnection.request = request
standard.HTTPSConnection = HTTPSConnection
standard._create_https_context = lambda version: None
_for_urllib3: Any = SimpleNamespace(inject_into_urllib3=inject_into_urllib3)
sys.modules["urllib3.contrib.emscripten"] = _for_urllib3
