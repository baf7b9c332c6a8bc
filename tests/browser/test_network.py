"""urllib and requests, against a server on loopback that is not the page's own."""

import gzip
import json
import threading
from http.server import BaseHTTPRequestHandler

import pytest

from tests.browser import runtime_probe
from tests.browser.runtime_probe import run
from tools.harness.hosts import listen

APP = {
    "main.py": runtime_probe.APP["main.py"].replace("import ast,", "import requests, ast,"),
    "requirements.txt": "requests==2.32.5",
    "static/news.txt": "hello",
}
EVERY_BYTE = bytes(range(256)) * 1000
BODIES = {"/bytes": EVERY_BYTE, "/marked": "été".encode("utf-8-sig"), "/zipped": b"unzipped"}
released = threading.Event()
# No browser trusts a certificate for loopback, so the page notes an https address and asks by http.
HTTPS_AS_HTTP = """
    window.secure = [];
    const plain = (url) => String(url).replace(/^https:(.*)/, (all, rest) => (secure.push(all), `http:${rest}`));
    const [realFetch, realOpen] = [window.fetch, XMLHttpRequest.prototype.open];
    window.fetch = (url, options) => realFetch(plain(url), options);
    XMLHttpRequest.prototype.open = function (method, url, ...rest) {
      return realOpen.call(this, method, plain(url), ...rest);
    };
"""  # noqa: E501


class Scores(BaseHTTPRequestHandler):
    def answer(self):
        sent = self.rfile.read(int(self.headers["Content-Length"] or 0)).decode()
        echo = [self.command, self.path, self.headers["X-Key"], self.headers["Content-Type"], sent]
        body = BODIES.get(self.path, json.dumps(echo).encode())
        if self.path == "/slow":
            released.wait()
        self.send_response({"/missing": 404, "/moved": 302}.get(self.path, 200))
        if self.path == "/zipped":
            body = gzip.compress(body)
            self.send_header("Content-Encoding", "gzip")
        if self.path != "/private":
            for name in ("Allow-Origin", "Allow-Headers", "Allow-Methods", "Expose-Headers"):
                self.send_header(f"Access-Control-{name}", "*")
        self.send_header("Location", "/here")
        self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else body)

    do_GET = do_HEAD = do_POST = do_PUT = do_OPTIONS = answer  # noqa: N815

    def log_message(self, *values):
        pass


@pytest.fixture(scope="module")
def host(session_stack):
    return session_stack.enter_context(listen(Scores))


@pytest.fixture
def ask(request, page, app_url, host):
    """ask(source) runs it in the app, where `server` is the address of Scores."""
    if not getattr(request, "param", True):
        page.preload(runtime_probe.WITHOUT_JSPI)
    page.preload(HTTPS_AS_HTTP)
    page.allow("/missing", "/private")
    page.hosts.add(host)
    page.open(app_url(APP))
    run(page, f"server = 'http://{host}'\nfrom urllib.request import *\nimport io, urllib")
    return lambda source: run(page, source)


with_and_without_jspi = pytest.mark.parametrize("ask", [True, False], indirect=True)


@with_and_without_jspi
def test_urllib(ask, page):
    assert ask(
        """
        def failure(path):
            try:
                urlopen(server + path)
            except urllib.error.URLError as error:
                return getattr(error, "code", "CORS" in str(error))

        put = Request(server + "/a", io.BytesIO(b"in chunks"), {"X-Key": "k"}, method="PUT")
        result = [
            json.load(urlopen(server + "/top?n=3")),
            json.load(urlopen(put)),
            json.load(urlopen(server + "/moved"))[1],
            json.load(urlopen(server.replace("http", "https") + "/safe"))[1],
            urlopen(server + "/bytes").read() == bytes(range(256)) * 1000,
            urlopen(server + "/marked").read().decode(),
            urlopen(server + "/zipped").read().decode(),
            urlopen(Request(server + "/bytes", method="HEAD")).headers["Content-Length"],
            open(urlretrieve("news.txt")[0]).read(),
            failure("/missing"),
            failure("/private"),
            repr(type(urlopen(server))),
        ]
        """
    ) == [
        ["GET", "/top?n=3", None, None, ""],
        ["PUT", "/a", "k", "application/x-www-form-urlencoded", "in chunks"],
        *("/here", "/safe", True, "\ufeffété", "unzipped", "256000", "hello", 404, True),
        "<class 'http.client.HTTPResponse'>",
    ]
    assert page.js("secure") == [ask("result = server").replace("http", "https") + "/safe"]


@with_and_without_jspi
def test_requests(ask, page):
    assert ask(
        """
        session = requests.Session()
        result = [
            session.post(server + "/a", json={"é": 1}, headers={"X-Key": "k"}).json(),
            session.get(server + "/top", params={"n": 3}).json()[1],
            requests.get(server.replace("http", "https") + "/safe", timeout=60).json()[1],
            requests.get(server + "/bytes").content == bytes(range(256)) * 1000,
            requests.get(server + "/zipped").text,
            requests.get(server + "/missing").status_code,
        ]
        try:
            requests.get(server + "/private")
        except requests.ConnectionError as error:
            result.append("CORS" in str(error))
        """
    ) == [
        ["POST", "/a", "k", "application/json", '{"\\u00e9": 1}'],
        *("/top?n=3", "/safe", True, "unzipped", 404, True),
    ]
    assert len(page.js("secure")) == 1


def test_a_slow_server_times_out_or_holds_up_only_its_own_thread(ask):
    assert ask(
        """
        result = []
        try:
            requests.get(server + "/slow", timeout=0.05)
        except requests.Timeout:
            result.append("requests")
        try:
            urlopen(server + "/slow", timeout=0.05)
        except urllib.error.URLError as error:
            result.append(type(error.reason).__name__)
        slow = asyncio.create_task(asyncio.to_thread(urlopen, server + "/slow"))
        await asyncio.sleep(0.1)
        result.append(slow.done())
        """
    ) == ["requests", "TimeoutError", False]
    released.set()
    assert ask("result = (await slow).status") == 200
