import functools
import http.server
from types import SimpleNamespace

import pytest

from recipe import mirrors, sources
from tools.harness.hosts import listen


@pytest.fixture(autouse=True)
def _nothing_of_this_machine(tmp_path, monkeypatch):
    monkeypatch.delenv(mirrors.VARIABLE, raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    (tmp_path / "apt.conf").write_text(f'Dir::Etc "{tmp_path}/apt";')
    monkeypatch.setenv("APT_CONFIG", str(tmp_path / "apt.conf"))
    monkeypatch.setattr(mirrors, "SNAPSHOT", (tmp_path / "snapshot").as_uri())
    monkeypatch.setattr(sources, "PATCHES", tmp_path / "patches")


@pytest.fixture
def server(tmp_path):
    """Serves `root` on loopback, and cuts the next `breaks` answers short."""
    state = SimpleNamespace(root=tmp_path / "served", requests=[], logins=[], breaks=0)
    state.root.mkdir()

    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_request(self, *_):
            state.requests.append(self.path)
            state.logins.append(self.headers["Authorization"])

        def log_error(self, *_):
            pass

        def copyfile(self, source, output):
            output.write(source.read(1 if state.breaks else -1))
            state.breaks = max(state.breaks - 1, 0)

    with listen(functools.partial(Handler, directory=state.root)) as host:
        state.url = f"http://{host}"
        yield state
