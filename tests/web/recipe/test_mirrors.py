import pytest

from canvas_arcade.problems import BuildError
from recipe import download, mirrors
from tools.harness import write_app


def test_debians_mirrors_are_taken_from_apt_and_no_others(tmp_path):
    files = {
        "sources.list": """
            deb http://me:secret@a.invalid/d bookworm main contrib
            deb-src http://me:secret@a.invalid/d bookworm-updates main
            deb http://ubuntu.invalid/u noble main
            deb https://docker.invalid/d bookworm stable
        """,
        "sources.list.d/debian.sources": f"""
            Types: deb
            URIs: http://b.invalid/s mirror+file://{tmp_path}/apt/listed
            Suites: trixie-security
            Components: main
        """,
        "listed": "# comment\n\nhttps://c.invalid/d\tpriority:1\n",
    }
    write_app(tmp_path / "apt", files)
    found = [mirror.url for mirror in mirrors.find()]
    assert found == ["http://me:secret@a.invalid/d", "http://b.invalid/s", "https://c.invalid/d"]


def test_a_machine_without_apt_has_no_mirror(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert mirrors.find() == []


@pytest.mark.parametrize(
    ("settings", "proxy"),
    [
        ('// Acquire::http::Proxy "http://p";', None),
        ('Acquire::http::Proxy "http://p";', "http://p"),
        ('acquire { HTTP { Timeout "1"; }; https { Proxy "http://p"; }; };', "http://p"),
        ('Acquire::http { Proxy::a.invalid "DIRECT"; Proxy "http://p"; };', ""),
    ],
)
def test_apts_proxy_is_read(settings, proxy, tmp_path):
    files = {"sources.list": "deb https://a.invalid/d sid main", "apt.conf.d/01p": settings}
    write_app(tmp_path / "apt", files)
    assert [mirror.proxy for mirror in mirrors.find()] == [proxy]


def test_requests_go_through_the_proxy(server, monkeypatch):
    monkeypatch.setenv("no_proxy", "")
    with pytest.raises(BuildError, match="404"):
        download.read(download.Address(f"{server.url}/file", proxy=server.url))
    assert server.requests == [f"{server.url}/file"]


def test_a_named_mirror_must_be_a_url(monkeypatch):
    monkeypatch.setenv(mirrors.VARIABLE, "mirror.invalid")
    with pytest.raises(BuildError, match="must be the URL of a Debian mirror"):
        mirrors.find()
