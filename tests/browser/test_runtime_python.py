"""The interpreter in the page: its library, its tasks, its clock and its view of JavaScript."""

import re

import pytest

from canvas_arcade import runtime
from tests.browser import runtime_probe
from tests.browser.runtime_probe import on_the_desktop, run


def test_every_listed_module_imports_unless_the_build_would_name_it(probe):
    compiled = runtime.obtain()
    optional = {name for entry in compiled.libraries.entries for name in entry.modules.split()}
    # These import one of those.
    optional |= {"encodings.bz2_codec", "pygame._sdl2.window"}
    optional |= {"pygame.sndarray", "pygame.surfarray"}
    names = sorted(n for n in compiled.modules - optional - {"this"} if not compiled.unavailable(n))
    failures = run(
        probe,
        f"""
        import importlib, warnings
        warnings.simplefilter("ignore")
        result = {{}}
        for name in {names!r}:
            try:
                importlib.import_module(name)
            except Exception as error:
                result[name] = repr(error)
            if name.endswith("s"):
                await asyncio.sleep(0)
        """,
    )
    assert failures == {}


LATE_WORK = """
import dataclasses, datetime, decimal, hashlib, pickle, random, statistics, unicodedata, zlib
import xml.etree.ElementTree as tree

@dataclasses.dataclass(frozen=True, order=True, slots=True)
class Point:
    x: int
    y: float = 0.5

class Labelled(Point):
    pass

try:
    Point(1).x = 2
except dataclasses.FrozenInstanceError as error:
    refusal = str(error)

result = [
    "猫と犬".encode("shift_jis").hex(), "猫".encode("gb18030").hex(), "é".encode("cp1252").hex(),
    unicodedata.name("\\N{CAT}"), str(decimal.Decimal(1) / 7), hashlib.sha3_256(b"x").hexdigest(),
    pickle.loads(pickle.dumps({"a": [1.5, None]})), statistics.stdev([1, 2, 4]),
    tree.fromstring("<a b='c'/>").attrib, random.Random("seed").random(),
    str(datetime.datetime.strptime("2027-01-02", "%Y-%m-%d")), zlib.crc32(b"abc"),
    repr(Point(1)), Labelled(1) == Labelled(1), Point(1) < Point(2), len({Point(1), Point(1)}),
    dataclasses.asdict(Point(3)), refusal, 3**200 % 1000003,
]
"""


@pytest.mark.browsers
def test_what_the_build_could_not_foresee_gives_the_desktops_answers(probe):
    assert run(probe, LATE_WORK) == on_the_desktop(LATE_WORK)


def test_bytecode_is_what_the_interpreter_compiles_from_the_source(page, app_url):
    """The sample has long jumps and tables, handlers, closures, and every kind of constant."""
    sample = "\n".join(
        [
            *(f"name{n} = len('text {n}') + {n}.5" for n in range(300)),
            "odd = (b'\\0', '\\0\\ud800é', -1, 2**40, 1j, ..., True, 1e999, -0.0, 1 in {1, 2})",
            "def outer(a, /, b, *c, d=1, **e):\n    'Doc.'\n    try:\n        yield lambda: a",
            "\n" * 200 + "    finally:\n        print(name299.real, name1.hex(), sep=b)",
            "assert outer.__doc__",
            "class Été:\n    def method(self): return [__class__ for _ in self]\n",
        ]
    )
    page.open(app_url({**runtime_probe.APP, "sample.py": sample.encode()}))
    shipped, compiled = run(
        page,
        """
        import importlib.util
        def describe(code):
            return [
                code.co_code.hex(), [line for line, *_ in code.co_positions()],
                *(repr(getattr(code, "co_" + field)) for field in (
                    "qualname filename flags stacksize argcount posonlyargcount kwonlyargcount "
                    "names varnames freevars cellvars exceptiontable firstlineno").split()),
                [describe(c) if hasattr(c, "co_code") else ascii(c) for c in code.co_consts],
            ]
        spec = importlib.util.find_spec("sample")
        result = [
            describe(spec.loader.get_code("sample")),
            describe(compile(open("sample.py").read(), spec.origin, "exec")),
        ]
        """,
    )
    assert shipped == compiled


@pytest.mark.browsers
def test_javascript_values_calls_errors_and_promises(probe):
    assert run(
        probe,
        """
        window.localStorage.setItem("key", "\\ufeffé😀")
        window.thing = {"list": [1, 2.5, None], "flag": True, "data": b"ab"}
        heard = []
        window.addEventListener("ping", heard.append)
        window.dispatchEvent(window.Event.new("ping"))
        window.removeEventListener("ping", heard.append)
        window.dispatchEvent(window.Event.new("ping"))
        errors = []
        try:
            window.JSON.parse("{")
        except platform.JsError as error:
            errors.append(str(error)[:11])
        try:
            await window.Promise.reject("no")
        except platform.JsError as error:
            errors.append(str(error))
        result = [
            window.localStorage.getItem("key"), window.localStorage.getItem("other"),
            window.noSuchThing, list(window.thing.list), window.thing["flag"],
            bytes(window.thing.data).decode(), len(window.thing.list), window.self == window,
            [event.type for event in heard], errors, await window.Promise.resolve(7),
            list(window.Array.of(1, 2).map(lambda value, *_: value * 2)),
            platform.document.getElementById("canvas").width, platform.python_version(),
        ]
        """,
    ) == [
        *("\ufeffé😀", None, None, [1, 2.5, None], True, "ab", 3, True, ["ping"]),
        *(["SyntaxError", "no"], 7, [2, 4], 320, "3.13.5"),
    ]


def test_the_real_event_loop_takes_over_in_the_middle_of_a_turn(probe):
    assert run(
        probe,
        """
        import contextvars
        variable = contextvars.ContextVar("variable")
        variable.set("kept")
        queue = asyncio.Queue()
        async def produce():
            for item in "abc":
                await queue.put(item)
                await asyncio.sleep(0.01)
        async def consume():
            return [await queue.get() for _ in range(3)]
        result = await asyncio.gather(consume(), produce(), asyncio.to_thread(sum, [1, 2]))
        try:
            async with asyncio.timeout(0.01):
                await asyncio.Event().wait()
        except TimeoutError:
            result += [variable.get(), asyncio.new_event_loop() is asyncio.get_running_loop()]
        """,
    ) == [["a", "b", "c"], None, 3, "kept", True]


PACED = """
    import asyncio, platform, pygame

    async def main():
        pygame.init()
        pygame.display.set_mode((64, 64))
        clock = pygame.Clock()
        window = platform.window
        pygame.time.set_timer(pygame.USEREVENT, 100)
        window.turns = window.rings = 0
        while True:
            window.turns += 1
            window.rings += len(pygame.event.get(pygame.USEREVENT))
            pygame.display.flip()
            clock.tick(window.rate or 0)
            await asyncio.sleep(0)

    asyncio.run(main())
"""


def test_tick_paces_the_game_and_timers_ring_on_any_display(page, app_url):
    page.open(app_url({"main.py": PACED}), held=True)
    for display_hz, rate, turns_a_second in [
        (60, 60, 60),
        (60, 30, 30),
        (144, 60, 60),
        (144, 0, 144),
    ]:
        page.hz = display_hz
        page.js(f"window.rate = {rate}")
        page.advance(10)
        page.js("window.turns = window.rings = 0")
        page.advance(display_hz * 2)
        assert page.js("turns") == pytest.approx(turns_a_second * 2, abs=3)
        assert page.js("rings") == pytest.approx(20, abs=2)


def test_each_load_has_its_own_random_numbers_and_the_players_time_zone(page, app_url):
    page.cdp("Emulation.setTimezoneOverride", timezoneId="Asia/Kolkata")
    loads = []
    for _ in range(2):
        page.open(app_url(runtime_probe.APP))
        loads.append(
            run(
                page,
                """
                import datetime, random
                epoch = datetime.datetime.fromtimestamp(0).astimezone()
                result = [random.random(), epoch.isoformat()]
                """,
            )
        )
    assert loads[0][0] != loads[1][0]
    assert loads[0][1] == "1970-01-01T05:30:00+05:30"


ENDINGS = """
    import asyncio, platform, sys, pygame

    pygame.init()
    screen = pygame.display.set_mode((64, 64))

    def recurse():
        return [recurse() for _ in "x"]

    async def main():
        screen.fill("red")
        pygame.display.flip()
        await asyncio.sleep(0)
        exec(platform.window.decodeURIComponent(platform.window.location.hash[1:]))

    asyncio.run(main())
    pygame.quit()
    sys.exit()
"""


@pytest.mark.parametrize("ending", ["pass", "sys.exit()", "pygame.quit(); quit()"])
def test_a_desktop_style_game_plays_and_then_ends(page, app_url, ending):
    page.open(f"{app_url({'main.py': ENDINGS})}#{ending}")
    page.wait_for("document.getElementById('again').checkVisibility()")
    assert (page.state, page.pixel(0, 0)) == ("running", (255, 0, 0, 255))


@pytest.mark.parametrize(
    ("ending", "status", "detail"),
    [
        ("pygame.Surface((-1, 1))", r"\(pygame.error\)", r'"main.py", line \d+, in main\n +exec\('),
        ("recurse()", "RecursionError", "in recurse"),
        ("sys.exit('No level')", "No level", ""),
    ],
)
def test_a_failure_is_shown_with_its_place(page, app_url, ending, status, detail):
    page.allow("console error")
    page.open(f"{app_url({'main.py': ENDINGS})}#{ending}", wait=False)
    page.wait_state("error")
    assert re.search(status, page.status)
    assert re.search(detail, page.js("document.getElementById('details').textContent"))
