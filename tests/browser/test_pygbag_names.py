"""What an app that was written for pygbag may use."""

import pytest

from tests.browser import runtime_probe
from tests.browser.runtime_probe import run

APP = {**runtime_probe.APP, "static/news.txt": "héllo"}


@pytest.fixture
def probe(page, app_url):
    return page.open(app_url(APP))


def test_none_is_loaded_until_it_is_used(probe):
    loaded = run(probe, "import sys; result = [*sys.modules]")
    assert [name for name in loaded if name.startswith(("aio", "http", "_runtime.pygbag"))] == []


def test_modules_and_built_ins(probe):
    assert run(
        probe,
        """
        result = [__WASM__, __EMSCRIPTEN__.is_browser, true, false, aio.cross.simulator]
        import embed, js, pygbag.aio
        from js import document
        platform.window.python.config.user_canvas = 1
        embed.run_script("window.six = 6")
        aio.defer(result.append, ["deferred"])
        await pygbag.aio.sleep_ms(30)
        result += [js.six, embed.js("[six]"), document == platform.document, asyncio.exit]
        result += [pygbag.aio.run is asyncio.run, pygame.mixer.SoundPatch()]
        result += [platform.navigator.onLine == js.navigator.onLine, platform.ffi({"a": [7]}).a[0]]
        """,
    ) == [True, True, True, False, False, "deferred", 6, [6], True, False, True, None, True, 7]


def test_quit_in_a_coroutine_is_harmless(probe):
    source = "pygame.quit(); screen.fill('red'); pygame.display.flip()"
    run(probe, source)
    probe.advance(2)
    assert probe.pixel(1, 1) == (255, 0, 0)


@pytest.mark.browsers
def test_downloads_and_generators(probe):
    probe.allow("gone.txt")
    assert run(
        probe,
        """
        import aio.fetch, os
        platform.eval("window.two = function* () { yield 1; yield 2 }")
        result = [await platform.jsiter(window.two()), next(window.two())]
        async with platform.fopen("news.txt") as file:
            result.append(file.read())
        result.append(os.path.exists(file.path))
        async with platform.fopen("news.txt", "rb") as file:
            result.append(os.path.getsize(file.rename_to("kept.txt")))
        try:
            async with platform.fopen("gone.txt"):
                pass
        except FileNotFoundError as error:
            result.append(str(error))
        result.append(await platform.jsiter(window.Fetch.GET("news.txt")))
        result.append(await aio.fetch.RequestHandler().get("news.txt", {"a": 1}))
        """,
    ) == [2, 1, "héllo", False, 6, "gone.txt: HTTP 404", "héllo", "héllo"]


def test_green_threads(probe):
    assert run(
        probe,
        """
        import aio.gthread
        from threading import Thread
        result = []
        def count(name):
            for number in range(2):
                result.append(f"{name}{number}")
                yield aio
        async def later():
            await asyncio.sleep(0)
            result.append("coroutine")
        threads = [Thread(target=count, args=name).start() for name in "ab"]
        threads.append(Thread(target=later).start())
        while any(thread.is_alive() for thread in threads):
            await asyncio.sleep(0)
        Thread(target=result.append, args=["plain"]).start().join()
        """,
    ) == ["a0", "b0", "a1", "b1", "coroutine", "plain"]


def test_the_page_takes_and_gives_files(probe):
    probe.js(
        """HTMLAnchorElement.prototype.click = async function () {
          window.saved = [this.download, await (await fetch(this.href)).text()];
        }"""
    )
    run(
        probe,
        """
        async def uploaded(event):
            window.MM.download(event.text, f"{event.size}-{event.name}")
        platform.EventTarget.addEventListener(None, "upload", uploaded)
        window.canvas.style.imageRendering = "pixelated"
        window.window_resize()
        window.dlg.hidden = false
        """,
    )
    probe.js(
        """(() => {
          const chosen = new DataTransfer();
          chosen.items.add(new File(["walls"], "level.txt"));
          dlg_multifile.files = chosen.files;
          dlg_multifile.dispatchEvent(new Event("change"));
        })()"""
    )
    assert probe.wait_for("window.saved") == ["5-level.txt", "walls"]
