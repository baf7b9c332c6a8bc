"""The service worker: offline play, new releases and installing."""

import threading

import pytest

from tests.browser.hosts import BLUE, GREEN, shown, small_game
from tools import harness
from tools.harness.hosts import GitHubPages

CONTROLLED = "navigator.serviceWorker.controller?.state === 'activated'"
NEVER_HURRY = b"setTimeout = () => {};"  # or a busy machine would pass for a slow host


@pytest.fixture
def offline():
    return threading.Event()


@pytest.fixture
def hung(offline):
    yield threading.Event()
    offline.set()


@pytest.fixture
def release(tmp_path):
    app, site = tmp_path / "app", tmp_path / "site"
    return lambda colour: harness.build(harness.write_app(app, small_game(colour)), site)


@pytest.fixture
def url(page, serve, release, offline, hung):
    class Unreliable(GitHubPages):
        def do_GET(self):  # noqa: N802
            if hung.is_set():
                offline.wait()
            if not offline.is_set():
                super().do_GET()

        def send_file(self, name, body):
            # Only the page is left to the browser's own cache, where it goes stale.
            self.cache_control = "max-age=600" if name == "index.html" else "no-store"
            super().send_file(name, NEVER_HURRY * (name == "sw.js") + body)

    page.preload("AbortSignal.timeout = () => (window.patience = new AbortController()).signal")
    return serve(release(GREEN), handler=Unreliable) + "REPO/"


def cache_names(page):
    return page.js("caches.keys()")


@pytest.mark.browsers
def test_one_visit_is_enough_to_play_offline(page, url, offline):
    page.allow(r"failed request: \S*/REPO/(sw.js|#link)? ")
    page.open(url).wait_for(CONTROLLED)
    offline.set()
    assert shown(page.open(url + "#link")) == GREEN
    page.press("KeyL")
    page.wait_console("^late")


def test_a_host_that_does_not_answer_is_given_up_on(page, url, hung):
    page.allow(r"failed request: \S*/REPO/(sw.js)? ")
    page.open(url).wait_for(CONTROLLED)
    hung.set()
    page.open(url, wait=False).wait_for("Boolean(window.startRuntime)")
    assert page.state == "loading"
    page.js("patience.abort()")
    page.wait_state("running")
    assert shown(page) == GREEN


@pytest.mark.browsers
def test_a_new_release_plays_at_the_next_visit_and_replaces_the_old(page, url, release, offline):
    page.allow(r"failed request: \S*/REPO/(sw.js)? ")
    page.open(url).wait_for(CONTROLLED)
    [old] = cache_names(page)
    page.js("caches.open('another site').then(() => 0)")
    release(BLUE)
    assert shown(page.open(url)) == BLUE
    harness.wait_until(lambda: old not in cache_names(page), "the old release to go")
    assert len(cache_names(page)) == 2
    offline.set()
    assert shown(page.open(url)) == BLUE


def test_a_release_that_arrives_in_part_leaves_the_old_one_whole(page, url, release, offline):
    page.allow("failed request", "console error")
    page.open(url).wait_for(CONTROLLED)
    next(release(BLUE).glob("first.*")).write_bytes(b"half an upload")
    page.open(url, wait=False).wait_state("error")
    page.js("""navigator.serviceWorker.ready.then((r) => r.update()).then(({ installing }) =>
        installing && new Promise((done) => { installing.onstatechange = () => done(0); }))""")
    offline.set()
    assert shown(page.open(url)) == GREEN


def test_it_plays_where_service_workers_are_refused(page, url):
    page.preload("""Object.defineProperty(navigator, "serviceWorker", { get() {
        console.log("refused"); throw new DOMException("No", "SecurityError"); } })""")
    page.open(url).wait_console("refused")
    assert (page.state, shown(page)) == ("running", GREEN)


def test_the_arcade_can_be_installed(launch, arcade_url):
    with launch("chromium").page(private=False) as page:
        page.open(arcade_url)
        assert page.cdp("Page.getAppManifest")["errors"] == []
        assert page.cdp("Page.getInstallabilityErrors")["installabilityErrors"] == []
