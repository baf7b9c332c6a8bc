import pytest

from canvas_arcade.problems import BuildError
from recipe import download, mirrors


def configure(files):
    for name, text in files.items():
        (mirrors.APT / name).parent.mkdir(parents=True, exist_ok=True)
        (mirrors.APT / name).write_text(text)


def test_both_formats_give_debians_mirrors_and_no_others():
    configure(
        {
            "sources.list": "# deb http://off.invalid/d bookworm main\n"
            "deb [arch=amd64 signed-by=/k] http://a.invalid/d bookworm main contrib # why\r\n"
            "deb-src http://a.invalid/d bookworm-updates main\n"
            "deb http://ubuntu.invalid/u noble main\n"
            "deb cdrom:[Debian 12]/ bookworm main\n",
            "sources.list.d/docker.list": "deb https://docker.invalid/d bookworm stable\n",
            "sources.list.d/debian.sources": "Types: deb\n# http://old.invalid\n"
            f"uris: http://b.invalid/s\n mirror+file://{mirrors.APT}/listed\n"
            "Suites: trixie-security\nComponents: main\n\n"
            "Enabled: no\nURIs: http://off.invalid/d\nSuites: sid\nComponents: main\n",
            "listed": "# comment\n\nhttps://c.invalid/d\tpriority:1\n",
        }
    )
    found = [str(mirror) for mirror in mirrors.find()]
    assert found == ["http://a.invalid/d", "http://b.invalid/s", "https://c.invalid/d"]


@pytest.mark.parametrize(
    ("settings", "proxy"),
    [
        ('// Acquire::http::Proxy "http://p";', None),
        ('/* Acquire::http::Proxy\n"http://p"; */', None),
        ('Acquire::http::Proxy "http://p";', "http://p"),
        ('acquire { HTTP { Timeout "1"; }; https { Proxy "http://p"; }; };', "http://p"),
        ('Acquire::http { Proxy::a.invalid "DIRECT"; Proxy "http://p"; };', ""),
    ],
)
def test_apts_proxy_is_read(settings, proxy):
    configure({"sources.list": "deb https://a.invalid/d sid main", "apt.conf.d/01p": settings})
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
