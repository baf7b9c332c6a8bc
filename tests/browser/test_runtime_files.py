"""The files that a game reads and writes: their names, their saving, and their downloading."""

import json
import random
import threading
import zlib

import pytest

from tests.browser import runtime_probe
from tests.browser.hosts import WITHOUT_WORKER
from tests.browser.runtime_probe import WITHOUT_JSPI, run, start
from tools import harness
from tools.harness.hosts import Host

LISTING = """
    def listing(top):
        return {
            os.path.join(folder, name).removeprefix(top): open(os.path.join(folder, name)).read()
            for folder, _, names in os.walk(top) for name in names if name != "main.py"
        }
    result = listing("/app/") | listing(os.path.expanduser("~/"))
"""
SHIPPED = {"Data/Café.txt": "shipped", "Data/other.txt": "other", "settings.py": "LIVES = 3\n"}


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    """One host with two releases of a game, and another game."""
    top = tmp_path_factory.mktemp("host")
    apps = {
        "v1": {},
        "v2": {"Data/Café.txt": "second release", "Data/other.txt": "newer"},
        "another": {"canvas-arcade.toml": 'id = "another"'},
    }
    for name, changes in apps.items():
        files = {**runtime_probe.PLAIN_APP, "canvas-arcade.toml": 'id = "game"', **changes}
        harness.build(harness.write_app(top / "apps" / name, files), top / "sites" / name)
    return top / "sites"


@pytest.fixture
def host(sites, serve):
    return serve(sites)


@pytest.fixture
def probe(page, host):
    return page.open(f"{host}v1/")


def test_shipped_files_answer_to_the_names_of_windows_and_macos(probe):
    names = ["data/CAFÉ.TXT", "Data\\Café.txt", "Data/Cafe\u0301.txt", "./Data/../Data//Café.txt"]
    assert run(probe, f"result = [open(name).read() for name in {names!r}]") == ["shipped"] * 4


def test_a_module_that_the_game_rewrites_is_imported_afresh(probe):
    job = "open('settings.py', 'w').write('LIVES = 9\\n'); import settings; result = settings.LIVES"
    assert run(probe, job) == 9


def test_what_a_game_writes_is_there_after_a_new_release_and_for_no_other_game(probe, host):
    run(
        probe,
        """
        os.makedirs("saves/empty")
        open("saves/draft", "w").write("slot")
        os.rename("saves", "kept")
        os.replace("kept/draft", "kept/slot")
        open("data/café.txt", "a").write(" and played")
        os.remove("settings.py")
        open(pygame.system.get_pref_path("us", "game") + "options", "w").write("loud")
        open(os.path.expanduser("~/.score"), "w").write("12")
        open("/tmp/scratch", "w").write("passing")
        """,
    )
    probe.open(f"{host}v2/")
    assert run(probe, LISTING) == {
        "Data/Café.txt": "shipped and played",
        "Data/other.txt": "newer",
        "kept/slot": "slot",
        ".local/share/us/game/options": "loud",
        ".score": "12",
    }
    assert run(probe, "result = os.path.isdir('kept/empty'), os.listdir('/tmp')") == [True, []]
    assert run(probe.open(f"{host}another/"), LISTING) == SHIPPED


def test_two_authors_games_of_one_title_keep_apart_in_frames(page, host, serve, tmp_path):
    for release in ("v1", "v2"):
        frame = f'<link rel=icon href=data:,><iframe src="{host}{release}/"></iframe>'
        harness.write_app(tmp_path, {f"{release}.html": frame})
    ann, bob = serve(tmp_path), serve(tmp_path)
    page.hosts.add(host.removeprefix("http://").rstrip("/"))

    def count_visit(url):
        page.enter_frame(None)
        page.open(url, wait=False)
        page.enter_frame(0)
        page.wait_state("running")
        return run(page, "open('visits', 'a').write('x'); result = len(open('visits').read())")

    visits = (f"{ann}v1.html", f"{bob}v1.html", f"{ann}v2.html")
    assert [count_visit(url) for url in visits] == [1, 1, 2]


def test_a_write_survives_a_page_that_goes_before_the_database_has_it(probe, host):
    probe.js("void (IDBObjectStore.prototype.put = function () { this.transaction.abort(); })")
    run(probe, "open('first', 'w').write('1')")
    start(probe, "log = open('log', 'w'); log.write('é'); log.flush(); window.location.reload()")
    probe.wait_for("!('job' in window)")
    probe.wait_state("running")
    assert run(probe, LISTING) == SHIPPED | {"first": "1", "log": "é"}
    probe.wait_for("localStorage.length === 0")
    assert run(probe.open(f"{host}v1/"), LISTING)["log"] == "é"


def test_a_file_left_open_is_written_out_when_the_game_ends(probe, host):
    start(probe, "score = open('score', 'w'); score.write('7'); __import__('gc').freeze(); exit()")
    probe.wait_status("The game has ended")
    assert run(probe.open(f"{host}v1/"), LISTING)["score"] == "7"


def test_two_pages_of_one_game_each_leave_whole_files(page, host):
    page.open(f"{host}v1/")
    page.js(
        "void document.body.append(Object.assign(document.createElement('iframe'), {src: '.'}))"
    )
    page.wait_for("frames[0].document.documentElement?.dataset.state === 'running'")
    job = "for _ in range(9):\n open('both', 'w').write('{0}' * 300_000); time.sleep(0.03)\n"
    job += "open('{0}', 'w').write('own')"
    page.js(f"frames[0].job = {json.dumps(job.format('b'))}")
    run(page, job.format("a"))
    page.wait_for("frames[0].answer")
    files = run(page.open(f"{host}v1/"), LISTING)
    assert (files["a"], files["b"], len(files["both"]), len({*files["both"]})) == (
        *("own", "own", 300_000, 1),
    )


def test_saves_in_the_released_format_open(page, host):
    page.open(f"{host}another/")
    page.js("""new Promise((done) => {
        indexedDB.open("canvas-arcade-files", 1).onsuccess = ({ target }) => {
            const change = target.result.transaction("files", "readwrite");
            const record = { game: "game", date: 1.8e12, saved: 1.8e12, data: new Uint8Array() };
            const files = change.objectStore("files");
            files.put({ ...record, path: "/app/best", kind: 1, data: new Uint8Array([52, 50]) });
            files.put({ ...record, path: "/app/Data/other.txt", kind: 0 });
            change.oncomplete = () => done(0);
        };
    })""")
    files = run(page.open(f"{host}v1/"), LISTING)
    assert (files["best"], "Data/other.txt" in files) == ("42", False)


LEVELS = 12
LEVEL_BYTES = 1_500_000
LARGE = """
    import asyncio, platform, zlib, pygame

    async def main():
        pygame.display.set_mode((8, 8))
        print("menu", len(open("levels/0.ogg", "rb").read()))
        while True:
            pygame.display.flip()
            if level := platform.window.level:
                platform.window.level = None
                print("level", zlib.crc32(open(f"levels/{level}.ogg", "rb").read()))
            await asyncio.sleep(0)

    asyncio.run(main())
"""


def level(number):
    return random.Random(number).randbytes(LEVEL_BYTES)


@pytest.fixture(scope="module")
def large(build_app):
    return build_app({"main.py": LARGE, **{f"levels/{n}.ogg": level(n) for n in range(LEVELS)}})


def test_a_large_game_starts_on_what_it_opens_and_holds_the_rest_once(page, start_server, large):
    released = threading.Event()

    class Slow(Host):
        def send_file(self, name, body):
            if name.startswith("files-2."):
                released.wait()
            super().send_file(name, body)

    page.preload(WITHOUT_WORKER)  # which would ask for every file again
    server = start_server(large, Slow)
    page.open(server.url).wait_console(f"menu {LEVEL_BYTES}")
    early = [each.size for each in server.transfers if each.name.startswith("first")]
    assert sum(early) < LEVEL_BYTES + 1_000_000
    memory = page.js("startRuntime.memory.buffer.byteLength")
    page.js("window.level = 9")  # It is fetched at once, though the queue is stuck.
    page.wait_console(f"level {zlib.crc32(level(9))}")
    released.set()
    harness.wait_until(lambda: "rare" in str(server.transfers), "the last part")
    parts = [each.name for each in server.transfers if each.name.startswith("files")]
    assert len(parts) == len({*parts}) == LEVELS - 1
    assert page.js("startRuntime.memory.buffer.byteLength") < memory + 3 * LEVEL_BYTES


@pytest.mark.parametrize("preload", ["0", WITHOUT_JSPI])
def test_a_failed_fetch_is_tried_again(page, start_server, large, preload):
    failures = {}

    class Flaky(Host):
        def send_file(self, name, body):
            if name.startswith("files") and failures.setdefault(name, 0) < 2:
                failures[name] += 1
                self.send_error(503)
            else:
                super().send_file(name, body)

    page.allow("failed request", "503")
    page.preload(preload)
    server = start_server(large, Flaky)
    page.open(server.url).js("window.level = 9")
    page.wait_console(f"level {zlib.crc32(level(9))}")
    assert page.state == "running"
