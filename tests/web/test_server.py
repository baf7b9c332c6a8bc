import socket
import threading
from http.client import HTTPConnection

import pytest

from canvas_arcade.serve.server import listen
from canvas_arcade.site.contents import Site, Stage


@pytest.fixture
def server(tmp_path):
    site = Site()
    for name in "index.html", "a b.0123456789ab.wasm", ".canvas-arcade", "private.txt":
        (tmp_path / name).write_text(name)
    site.add("index.html", b"index.html", Stage.START)
    site.add("a b.0123456789ab.wasm", tmp_path / "a b.0123456789ab.wasm", Stage.START)
    with listen("127.0.0.1", 0) as server:
        server.announce(site=site)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def get(server, path, **headers):
    connection = HTTPConnection("127.0.0.1", server.server_port)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    body = response.read()
    connection.close()
    return response, body


def test_the_page_is_never_cached_and_hashed_files_always_are(server):
    response, body = get(server, "/?from=friend")
    assert (response.headers["Cache-Control"], body[:18]) == ("no-cache", b"index.html<script>")
    response, _ = get(server, "/a%20b.0123456789ab.wasm")
    assert response.headers["Content-Type"] == "application/wasm"
    assert "immutable" in response.headers["Cache-Control"]


@pytest.mark.parametrize(
    "path", ["/../private.txt", "/%2e%2e/private.txt", "/.canvas-arcade", "/%00"]
)
def test_only_the_site_is_served(server, path):
    assert get(server, path)[0].status == 404


@pytest.mark.parametrize(("host", "status"), [("localhost:1", 200), ("other.example", 403)])
def test_only_this_machines_names_are_answered(server, host, status):
    assert get(server, "/", Host=host)[0].status == status


def test_a_busy_port_is_passed_over():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with listen("127.0.0.1", port) as server:
            assert server.server_port != port
