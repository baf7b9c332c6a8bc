"""Plain loops and threads, and the order of a script's lines with and without JSPI."""

import pygame
import pytest

from tests.browser import runtime_probe
from tests.browser.runtime_probe import WITHOUT_JSPI, run, start
from tools import harness

RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)


@pytest.fixture
def url(app_url):
    return app_url(runtime_probe.PLAIN_APP)


@pytest.fixture
def probe(page, url):
    return page.open(url)


@pytest.mark.parametrize(
    ("body", "display_hz", "rounds_a_second"),
    [
        ("events(); flip(); clock.tick(60)", 60, 60),
        ("events(); flip(); clock.tick(30)", 60, 30),
        ("events(); flip(); clock.tick(60)", 144, 60),
        ("events(); flip(); clock.tick_busy_loop(20)", 60, 20),
        ("events(); flip(); flip(); events(); flip(); clock.tick(60)", 60, 60),
        ("events(); flip()", 60, 60),
        ("events(); flip(); flip(); flip()", 60, 60),
        ("events(); flip(); clock.tick()", 60, 60),
        ("flip(); pygame.time.wait(45)", 60, 20),
        ("flip(); time.sleep(0.095)", 60, 10),
    ],
)
def test_a_loop_keeps_a_sane_speed(page, url, body, display_hz, rounds_a_second):
    page.open(url, held=True)
    page.hz = display_hz
    start(
        page,
        f"""
        clock, events, flip = pygame.Clock(), pygame.event.get, pygame.display.flip
        while True:
            window.rounds = (window.rounds or 0) + 1
            {body}
        """,
    )
    page.wait_for("window.rounds > 5")
    page.js("window.rounds = 0")
    page.advance(2 * display_hz)
    assert page.js("rounds") == pytest.approx(2 * rounds_a_second, abs=3)


def test_a_loop_inside_a_constructor_inside_map_inside_an_import_gets_its_keys(probe):
    start(
        probe,
        '''
        open("/tmp/menu.py", "w").write("""if True:
            import pygame
            class Menu:
                def __init__(self, _):
                    print("waiting")
                    while (event := pygame.event.wait()).type != pygame.KEYDOWN:
                        pass
                    self.key = event.unicode
            [menu] = map(Menu, [0])
        """)
        sys.path.append("/tmp")
        import menu
        print("got", menu.menu.key)
        ''',
    )
    probe.wait_console("waiting")
    probe.press("KeyG")
    assert probe.wait_console("^got") == "got g"


@pytest.mark.parametrize("wait", ["pygame.time.delay(10**6)", "while True: pass"])
def test_a_picture_flipped_before_a_wait_is_seen(probe, wait):
    start(probe, f"screen.fill('red'); pygame.display.flip(); screen.fill('blue')\n{wait}")
    harness.wait_until(lambda: probe.pixel(5, 5) == RED, "the picture")


def test_only_what_changed_is_uploaded_and_the_canvas_matches(probe):
    probe.js("""(() => {
        const put = CanvasRenderingContext2D.prototype.putImageData;
        window.areas = [];
        CanvasRenderingContext2D.prototype.putImageData = function (image, ...place) {
            areas.push(image.width * image.height);
            put.call(this, image, ...place);
        };
    })()""")
    run(probe, "screen = pygame.display.set_mode((333, 211)); pygame.display.flip()")
    probe.js("areas.length = 0")
    run(probe, "pygame.display.flip()")
    assert probe.js("areas") == []
    run(probe, "screen.fill('blue', (100, 100, 3, 3)); pygame.display.flip()")
    assert 0 < probe.js("areas.reduce((a, b) => a + b)") <= 64 * 16
    expected = run(
        probe,
        """
        import random
        chance = random.Random(1)
        for _ in range(60):
            area = [chance.randint(-9, 333), chance.randint(-9, 211), *chance.sample(range(70), 2)]
            area = screen.fill(chance.choices(range(256), k=3), area)
            pygame.display.update(area) if chance.random() < 0.5 else pygame.display.flip()
            time.sleep(chance.choice([0, 0.002]))
        result = pygame.image.tobytes(screen, "RGB").hex()
        """,
    )
    assert pygame.image.tobytes(probe.canvas(), "RGB").hex() == expected


def test_threads_take_turns(probe):
    assert run(
        probe,
        """
        import asyncio, concurrent.futures, queue, threading
        result, line, local = {}, queue.Queue(maxsize=2), threading.local()
        local.name = "main"

        def produce():
            local.name = "producer"
            for item in [*range(50), None]:
                line.put(item)
        threading.Thread(target=produce).start()
        result["queue"] = sum(iter(line.get, None))

        rung = threading.Event()
        threading.Timer(0.02, rung.set).start()
        result["timer"] = rung.wait(60), threading.Event().wait(0.01)
        try:
            queue.SimpleQueue().get(timeout=0.01)
        except queue.Empty:
            result["timeout"] = True

        total, lock = 0, threading.Lock()
        def add(_):
            global total
            for _ in range(20):
                with lock:
                    seen = total
                    time.sleep(0)
                    total = seen + 1
        with concurrent.futures.ThreadPoolExecutor(4) as pool:
            list(pool.map(add, range(6)))
            result["error"] = repr(pool.submit(int, "x").exception())[:10]
        result["lock"] = total

        spinning = True
        def spin():
            while spinning:
                pass
        spinner = threading.Thread(target=spin)
        spinner.start()
        pygame.time.wait(30)
        spinning = False
        spinner.join()

        async def both():
            return await asyncio.gather(asyncio.to_thread(asyncio.run, asyncio.sleep(0.01, "in")))
        result["asyncio"] = asyncio.run(both())
        result["local"] = local.name
        """,
    ) == {
        "queue": 1225,
        "timer": [True, False],
        "timeout": True,
        "error": "ValueError",
        "lock": 120,
        "asyncio": ["in"],
        "local": "main",
    }


def test_a_game_may_run_in_a_thread_and_outlive_its_script(probe):
    start(
        probe,
        """
        import threading
        def play():
            for _ in range(5):
                pygame.event.get(); screen.fill("blue"); pygame.display.flip()
                pygame.Clock().tick(60)
            print("played")
        threading.Thread(target=play).start()
        sys.exit()
        """,
    )
    probe.wait_status("The game has ended")
    assert (probe.console, probe.pixel(5, 5)) == (["played"], BLUE)


@pytest.mark.browsers
def test_without_jspi_a_plain_loop_says_which_browser_it_needs(page, url):
    page.allow("console error")
    page.preload(f"{WITHOUT_JSPI}; {{ const now = Date.now; Date.now = () => now() * 20; }}")
    page.goto(url)
    page.wait_state("error")
    assert "needs a newer browser: Chrome 137" in page.status
    assert "main.py, line" in page.js("document.getElementById('details').textContent")


IN_ORDER = """
    import asyncio, sys, pygame
    from asyncio import run

    async def part(name, leaves_a_task=False):
        pygame.display.flip()
        if leaves_a_task:
            asyncio.create_task(background())
        for turn in range(2):
            print(name, turn)
            await asyncio.sleep(0)
        if name == "failure":
            raise KeyError(name)
        return name

    async def background():
        try:
            await asyncio.sleep(1000)
        finally:
            print("cancelled")

    class Game:
        def run(self, word):
            return word

    pygame.init()
    pygame.display.set_mode((8, 8))
    print("gave", asyncio.run(part("menu")), Game().run("plainly"))
    try:
        run(part("failure"))
    except KeyError as error:
        print("caught", error)
    if __name__ == "__main__":
        asyncio.run(part("game", leaves_a_task=True))
    print("gave", asyncio.new_event_loop().run_until_complete(part("credits")))
    pygame.quit()
    print("end", pygame.get_init())
"""


@pytest.mark.browsers
def test_the_lines_of_a_script_run_in_the_desktops_order(page, app_url):
    page.open(app_url({"main.py": IN_ORDER})).wait_status("The game has ended")
    assert ", ".join(page.console) == (
        "menu 0, menu 1, gave menu plainly, failure 0, failure 1, caught 'failure', "
        "game 0, game 1, cancelled, credits 0, credits 1, gave credits, end False"
    )


@pytest.mark.parametrize("preload", ["0", WITHOUT_JSPI])
def test_a_game_started_inside_a_function_is_not_ended_by_the_lines_after(page, app_url, preload):
    main = """
        import asyncio, sys, pygame

        async def play():
            for _ in range(3):
                pygame.display.flip()
                await asyncio.sleep(0)
            print("played", pygame.get_init())

        def main():
            pygame.init()
            pygame.display.set_mode((8, 8))
            asyncio.run(play())
            pygame.quit()
            sys.exit()

        main()
    """
    page.preload(preload)
    page.open(app_url({"main.py": main})).wait_status("The game has ended")
    assert page.console == ["played True"]


def test_the_loading_card_stays_until_the_games_own_first_flip(page, app_url):
    source = """
        import platform, time, pygame
        screen = pygame.display.set_mode((64, 64))
        print("loading")
        while platform.window.loads:
            time.sleep(0.01)
        screen.fill("red")
        pygame.display.flip()
        time.sleep(10**6)
    """
    page.preload("window.loads = true")
    page.open(app_url({"main.py": source}), wait=False).wait_console("loading")
    page.wait_for("document.querySelector('#card img').naturalWidth")
    assert page.state == "loading"
    page.js("window.loads = false")
    page.wait_state("running")
    assert page.pixel(5, 5) == RED
