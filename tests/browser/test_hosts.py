"""The site on stand-ins for itch.io and GitHub Pages."""

import zipfile

import pytest

from tests.browser import hosts
from tests.browser.hosts import BLUE, GREEN, play_and_pause_pong, shown, small_game
from tools import harness
from tools.harness.hosts import GitHubPages, Itch


@pytest.fixture(scope="module")
def site(build_app):
    return build_app(small_game())


@pytest.fixture
def open_on_itch(page, serve, tmp_path):
    """Uploads a site's zip, and opens the game's page, whose frame is on another origin."""

    def open_on_itch(site, link=""):
        with zipfile.ZipFile(site.with_suffix(".zip")) as upload:
            upload.extractall(tmp_path / "upload")
        origin = serve(tmp_path / "upload", handler=Itch, address="127.0.0.2").rstrip("/")
        game = f"{origin}{Itch.prefix}index.html?v=1{link}"
        harness.write_app(tmp_path / "shop", {"index.html": hosts.ITCH_PAGE.format(game=game)})
        page.hosts.add(origin.removeprefix("http://"))
        page.preload(hosts.STORAGE_THAT_THROWS)
        page.open(serve(tmp_path / "shop"), wait=False)
        page.enter_frame(0)
        page.wait_state("running")

    return open_on_itch


@pytest.mark.browsers
def test_keys_in_itchs_frame(page, open_on_itch, site):
    open_on_itch(site)
    page.click(100, 100)
    page.press("ArrowDown", "Space", "PageDown", "End")
    page.wait_console("key end")
    page.enter_frame(None)
    page.click_element("#outside")
    assert page.js("document.activeElement.tagName") == "BODY"
    page.enter_frame(0)
    page.click(100, 100)
    page.press("ArrowRight", "Space")
    page.wait_console("key right")
    page.advance(20)  # scrolling is animated
    page.enter_frame(None)
    assert page.js("scrollY") == 0


def test_the_arcade_plays_on_itch(page, open_on_itch, arcade_site):
    open_on_itch(arcade_site, "#pong/scored")
    page.click(640, 20)
    play_and_pause_pong(page)


@pytest.mark.browsers
def test_the_arcade_plays_under_a_repositorys_path(page, serve, arcade_site):
    page.open(serve(arcade_site, handler=GitHubPages) + "REPO/#pong/scored")
    play_and_pause_pong(page)
    assert all("/REPO/" in url for url in page.requests)


def test_a_cached_page_whose_files_are_gone_moves_to_the_new_release(page, serve, tmp_path):
    class KeepsOnlyThePage(GitHubPages):
        def send_file(self, name, body):
            self.cache_control = "max-age=600" if name == "index.html" else "no-store"
            super().send_file(name, body)

    def release(colour):
        return harness.build(
            harness.write_app(tmp_path / "app", small_game(colour)), tmp_path / "s"
        )

    page.allow("404")
    page.preload(hosts.WITHOUT_WORKER)
    url = serve(release(GREEN), handler=KeepsOnlyThePage) + "REPO/"
    assert shown(page.open(url)) == GREEN
    page.goto("about:blank")
    release(BLUE)
    assert shown(page.open(url + "#link")) == BLUE
    assert page.js("location.hash") == "#link"
    assert page.js("performance.getEntriesByType('navigation')[0].type") == "reload"
