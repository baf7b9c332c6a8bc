"""Puts measured tables and their chart into the docs, between their markers."""

import os
import platform
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

import pygal

from tools.bench.figures import Comparison
from tools.harness import ROOT

PAGES = (ROOT / "docs" / "performance.md", ROOT / "docs" / "testing.md")
CHART = ROOT / "docs" / "media" / "performance.svg"
BLOCK = re.compile(r"<!-- (\w+) -->.*?<!-- end -->", re.DOTALL)
BAR_PIXELS = 34
RATIOS = (0.5, 1, 2, 5, 10, 20, 50, 100)  # the marks on the chart's logarithmic axis
STYLE = pygal.style.Style(
    background="#1B1740",
    plot_background="#1B1740",
    foreground="#FFF6E5",
    foreground_strong="#FFF6E5",
    foreground_subtle="#3A3380",
    guide_stroke_color="#3A3380",
    major_guide_stroke_color="#3A3380",
    colors=("#B9B4E6", "#FFC94D"),
    value_colors=("#B9B4E6", "#FFC94D"),
    opacity=1,
    font_family="system-ui, sans-serif",
    label_font_size=13,
    major_label_font_size=13,
    value_font_size=12,
)


def machine() -> str:
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return (
        f"{os.cpu_count()} {platform.machine()} cores, {memory:.0f} GiB, {platform.system()}, "
        f"Python {platform.python_version()}"
    )


def write_blocks(blocks: Mapping[str, Iterable[str]], pages: Iterable[Path] = PAGES) -> None:
    """Replace what stands between `<!-- NAME -->` and `<!-- end -->`, where a page has that."""

    def block(found: re.Match[str]) -> str:
        if found[1] not in blocks:
            return found[0]
        return "\n".join([f"<!-- {found[1]} -->", *blocks[found[1]], "", "<!-- end -->"])

    for page in pages:
        page.write_text(BLOCK.sub(block, page.read_text(encoding="utf-8")), encoding="utf-8")


def write_chart(comparisons: Iterable[Comparison], path: Path = CHART) -> None:
    rows = [row for row in comparisons if row.target and row.ratio][::-1]
    chart = pygal.HorizontalBar(
        title="Times smaller or faster than Pyodide with pygame-ce (logarithmic scale)",
        width=860,
        height=120 + BAR_PIXELS * len(rows),
        style=STYLE,
        js=[],
        css=[..., "inline:.text-overlay text.value{text-anchor:start!important}"],
        logarithmic=True,
        zero=RATIOS[0],
        range=(RATIOS[0], RATIOS[-1]),
        y_labels=RATIOS,
        explicit_size=True,
        no_prefix=True,
        legend_at_bottom=True,
        truncate_label=-1,
        print_values=True,
        print_values_position="top",
        value_formatter=lambda ratio: f"{ratio:.3g}x",
    )
    chart.x_labels = [row.name for row in rows]
    chart.add("Target", [row.target for row in rows])
    chart.add("Measured", [row.ratio for row in rows])
    path.parent.mkdir(parents=True, exist_ok=True)
    # Its comments and its script hold addresses and dates, and a picture needs neither.
    svg = chart.render(is_unicode=True)
    path.write_text(re.sub(r"(?s)<!--.*?-->|<script.*?</script>", "", svg), encoding="utf-8")
