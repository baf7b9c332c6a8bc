"""However Python recurses through C, it ends in a RecursionError and not in the browser's own."""

import pytest

from tests.browser import runtime_probe
from tests.browser.runtime_probe import WITHOUT_JSPI, run

WAYS = """
import ast, copy, dataclasses, functools, json, marshal, operator, pickle, re, sys

def nested(make, depth=20_000):
    value = None
    for _ in range(depth):
        value = make(value)
    return value

class Loops:
    @property
    def own(self):
        return self.own
    @own.setter
    def own(self, value):
        self.own = value
    def __getattr__(self, name): return self.missing
    def __call__(self): return self()
    def __getitem__(self, key): return self[key]
    def __add__(self, other): return self + other
    def __eq__(self, other): return [self] == [Loops()]
    def __hash__(self): return hash((self,))
    def __repr__(self): return f"{[Loops()]!r:>9}"
    def __str__(self): return "%s" % self
    def __iter__(self): return iter(list(self))
    def __len__(self): return len(self)
    def __contains__(self, item): return item in self

class Builds:
    def __init__(self): Builds()

@functools.cache
def cached(n): return n and 1 + cached(n - 1)
def by_map(_): return list(map(by_map, [0]))
def by_sort(_): return sorted([0], key=by_sort)
def by_max(_): return max([0], key=by_max)
def by_sub(_): return re.sub("a", by_sub, "a")
def by_partial(): return functools.partial(by_partial)()
def by_eval(): return eval("by_eval()")
def by_generator(): yield sum(by_generator())
def by_delegation(): yield from by_delegation()
def by_class():
    class Inner: by_class()
def plainly(): plainly()

lists, dicts = nested(lambda v: [v]), nested(lambda v: {"a": v})
ways = [
    "Loops().own", "Loops().own = 1", "Loops().other", "Loops()()", "Loops()[0]", "Loops() + 1",
    "Loops() == 1", "hash(Loops())", "repr(Loops())", "str(Loops())", "iter(Loops())",
    "len(Loops())", "1 in Loops()", "Builds()", "cached(10**6)", "by_map(0)", "by_sort(0)",
    "by_max(0)", "by_sub(0)", "by_partial()", "by_eval()", "next(by_generator())",
    "next(by_delegation())", "by_class()", "plainly()", "repr(lists)", "repr(dicts)",
    "lists == nested(lambda v: [v])", "json.dumps(dicts)", "json.loads('[' * 10**5)",
    "pickle.dumps(lists)", "copy.deepcopy(dicts)", "isinstance(1, nested(lambda v: (v or (),)))",
    "compile('1' + '+x' * 20_000, '', 'eval')", "ast.parse('x' + '.a' * 20_000)",
]
result = {}
for limit in (1000, 10**5):
    sys.setrecursionlimit(limit)
    for way in ways[: None if limit == 1000 else -10]:
        if limit > 1000 and "delegation" in way:
            continue  # Each level resumes all those above it, which takes hours.
        print(way)
        try:
            exec(way)
            result[way] = "no error"
        except RecursionError:
            pass
sys.setrecursionlimit(1000)
for way, error in [("eval('-' * 10**5 + '1')", MemoryError), ("marshal.dumps(lists)", ValueError),
                   ("marshal.loads(b'~' + bytes(40))", ValueError)]:
    try:
        exec(way)
        result[way] = "no error"
    except error:
        pass
del lists, dicts
sys.setrecursionlimit(10**4)
depth = 3000 if window.WebAssembly.Suspending else 650
assert cached(depth) == depth
assert eval("[" * 90 + "]" * 90)
"""


@pytest.mark.browsers
@pytest.mark.parametrize("preload", ["0", WITHOUT_JSPI], ids=["as it is", "without JSPI"])
def test_every_way_to_recurse_can_be_caught(page, app_url, preload):
    page.preload(preload)
    page.open(app_url(runtime_probe.APP))
    assert run(page, WAYS) == {}


def test_chromiums_sampling_of_its_own_memory_stays_inside_each_stack(page, app_url):
    """Chromium samples at random in some visits. See c/system/entrance.c."""
    url = app_url(runtime_probe.APP)
    page.goto(f"{url}licences.txt")  # Sampling is set for a process, which the origin keeps.
    page.cdp("Memory.startSampling", samplingInterval=1 << 16)
    page.open(url)
    page.advance(30)
    job = """
        import functools, threading
        deep = functools.cache(lambda n: n and 1 + deep(n - 1))
        thread = threading.Thread(target=lambda: globals().update(result=deep(400) + 1j.imag))
        thread.start()
        thread.join()
    """
    assert run(page, job) == 401
    assert page.cdp("Memory.getSamplingProfile")["profile"]["samples"]
    page.cdp("Memory.stopSampling")
