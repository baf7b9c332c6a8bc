"""Fixtures for tests in real browsers. docs/testing.md shows how to use them."""

import os
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

from tests.browser import runtime_probe
from tools import harness


def pytest_generate_tests(metafunc):
    """A test runs in Chromium, or in those that its `browsers` mark names (none means all)."""
    if "browser_name" in metafunc.fixturenames:
        mark = metafunc.definition.get_closest_marker("browsers")
        names = (mark.args or harness.BROWSERS) if mark else ["chromium"]
        metafunc.parametrize("browser_name", names)


@pytest.fixture(scope="session")
def session_stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture(scope="session")
def launch(session_stack):
    """launch(name) gives that browser, started at most once in a run."""
    return cache(lambda name: session_stack.enter_context(harness.launch(name)))


@pytest.fixture
def new_page(launch, browser_name):
    """new_page(screen) gives a blank page with empty storage, checked for faults at the end."""
    with ExitStack() as stack:
        yield lambda *args: stack.enter_context(launch(browser_name).page(*args))


@pytest.fixture
def page(request, new_page):
    """A blank page, on the screen that a `screen` mark gives."""
    mark = request.node.get_closest_marker("screen")
    return new_page(*(mark.args if mark else ()))


@pytest.fixture(scope="session")
def start_server(session_stack):
    """start_server(folder, handler) gives one that outlasts pages, which fetch until they close."""
    return lambda *args, **options: session_stack.enter_context(harness.serve(*args, **options))


@pytest.fixture(scope="session")
def serve(start_server):
    """serve(folder, handler) gives the address of such a server."""
    return lambda *args, **options: start_server(*args, **options).url


@pytest.fixture(scope="session")
def build_app(tmp_path_factory):
    """build_app({"main.py": ...}, *options) gives the folder of that app's site."""

    def build_app(files, *options):
        folder = tmp_path_factory.mktemp("app")
        return harness.build(harness.write_app(folder / "app", files), folder / "site", *options)

    return build_app


@pytest.fixture(scope="session")
def app_url(build_app, serve):
    """app_url({"main.py": ...}) gives that app's address. The same files are built only once."""
    served = cache(lambda items: serve(build_app(dict(items))))
    return lambda files: served(tuple(files.items()))


@pytest.fixture
def probe(page, app_url):
    """A page whose app runs the Python that `runtime_probe.run` sends it."""
    return page.open(app_url(runtime_probe.APP))


@pytest.fixture(scope="session")
def arcade_site(tmp_path_factory):
    """The arcade's site: built once, or the one that ARCADE_SITE names."""
    if built := os.environ.get("ARCADE_SITE"):
        return Path(built)
    return harness.build(harness.ROOT, tmp_path_factory.mktemp("arcade") / "site")


@pytest.fixture(scope="session")
def arcade_url(arcade_site, serve):
    return serve(arcade_site)


@pytest.fixture
def arcade(page, arcade_url):
    """arcade(link, held=True, date=...) opens the arcade in `page` and gives it."""
    return lambda link="", **options: page.open(arcade_url + (link and f"#{link}"), **options)
