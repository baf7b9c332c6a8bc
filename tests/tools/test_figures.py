import gzip
import random
import urllib.request
from xml.etree import ElementTree

import pytest

from tools.bench import report, sections
from tools.bench.figures import Comparison, amount, comparison_table
from tools.bench.hosting import host
from tools.bench.lab import medians
from tools.bench.smooth import dropped
from tools.harness.hosts import Line, Server


@pytest.mark.parametrize(
    ("value", "text"),
    [(0.12345, "0.123 ms"), (2, "2.00 ms"), (99.96, "100 ms"), (3210.4, "3,210 ms"), (None, "")],
)
def test_amounts(value, text):
    assert amount(value, "ms") == text


def test_a_target_is_met_only_by_the_unrounded_ratio():
    rows = [
        Comparison("Met", "ms", 1, 4, 4),
        Comparison("Nearly", "ms", 1, 3.999, 4),
        Comparison("No peer", "ms", 1, None, 4),
    ]
    assert list(comparison_table(rows))[2:] == [
        "| Met | 1.00 ms | 4.00 ms | 4.00x | 4x, met |",
        "| Nearly | 1.00 ms | 4.00 ms | 4.00x | 4x, **missed** |",
        "| No peer | 1.00 ms |  |  | 4x |",
    ]


def test_sides_take_turns_and_each_gets_its_median():
    times = iter([1, 10, 9, 30, 2, 20])
    assert medians(lambda _: {"ms": next(times)}, ["a", "b"], 3) == {
        "a": {"ms": 2},
        "b": {"ms": 20},
    }


def test_dropped_frames():
    assert dropped([16.7, 8, 24.9]) == 0
    assert dropped([33.3, 16.7, 100]) == 6


def test_writing_replaces_only_the_measured_blocks(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("<!-- a -->\nold\n<!-- end -->\nkept\n<!-- b -->\nkept\n<!-- end -->\n")
    report.write_blocks({"a": [r"new \1"], "nowhere": ["lost"]}, [page])
    assert page.read_text() == (
        "<!-- a -->\nnew \\1\n\n<!-- end -->\nkept\n<!-- b -->\nkept\n<!-- end -->\n"
    )


def test_the_docs_have_a_place_for_every_section():
    text = "".join(page.read_text(encoding="utf-8") for page in report.PAGES)
    assert set(report.BLOCK.findall(text)) == {*sections.SECTIONS, "setting"} - {"balance"}


def test_the_chart_shows_the_rows_that_have_a_target(tmp_path):
    rows = [Comparison("Start & go", "ms", 2, 13, 5), Comparison("Aside", "ms", 1, 3)]
    report.write_chart(rows, tmp_path / "chart.svg")
    texts = {node.text for node in ElementTree.parse(tmp_path / "chart.svg").iter()}
    assert {"Start & go", "6.5x", "5x"} <= texts
    assert "Aside" not in texts


def test_choosing_sections():
    assert sections.choose([]) == list(sections.COMPARISONS)
    assert sections.choose([" Memory", "start"]) == ["start", "memory"]
    with pytest.raises(ValueError, match="no section is called strat"):
        sections.choose(["strat"])


def test_the_host_counts_the_bytes_that_it_sends(tmp_path):
    noise = random.Random(1).randbytes(50_000)
    (tmp_path / "index.html").write_bytes(b"a" * 50_000)
    (tmp_path / "noise.pack").write_bytes(noise)
    with host(tmp_path) as served:
        page, pack = (urllib.request.urlopen(served.url + n).read() for n in ("", "noise.pack"))
    assert (gzip.decompress(page), pack) == (b"a" * 50_000, noise)
    assert [sent.size for sent in served.transfers] == [len(page), len(noise)]


def test_requests_share_the_line():
    line = Server(line=Line(bits_a_second=8000, latency=0))
    assert [line.carry(500, ready_at) for ready_at in (0, 0, 3)] == [0.5, 1, 3.5]
