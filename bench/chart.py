"""Draws docs/speed.svg from the tables of docs/benchmarks.md."""

import re
import sys
from html import escape
from pathlib import Path
from typing import NamedTuple

DOCS = Path(__file__).resolve().parent.parent / "docs"

# The grey reads on white and on black.
GREY, BLUE = "#777c85", "#2f81f7"
WIDTH, LEFT, RIGHT, TOP, ROW, BAR = 760, 270, 130, 40, 38, 14


class Workload(NamedTuple):
    """`ours` heads our time, and then the `peers` are times too. Without it they are ratios."""

    label: str
    section: str
    row: str  # how its first cell starts
    peers: tuple[str, ...]
    ours: str | None = None


FUSED = ("torch.compile", "CuPy, fused")
SELECTS = ("CUB", "torch", "CuPy")
READERS = ("Polars", "pyarrow")
WORKLOADS = [
    Workload("a + b, int32, at memory speed", "Transforms", "a + b, int32", FUSED, "prefuse"),
    Workload("Filter, keeping 1%", "Filters", "1%", SELECTS),
    Workload("Filter, keeping 50%", "Filters", "50%", SELECTS),
    Workload("Hash join, 100M x 10M", "Joins", "100M x 10M, unique", ("torch", "CuPy")),
    Workload("TPC-H Q6", "Aggregations", "TPC-H Q6", ("Result",)),
    Workload("TPC-H Q1", "Aggregations", "TPC-H Q1", ("Result",)),
    Workload("Sum by 10,000 groups", "Aggregations", "10,000 groups", ("Result",)),
    Workload("Parquet, 10M x 32 columns", "Parquet", "10M x 32 columns", READERS),
    Workload("Parquet, 64M x 4, snappy", "Parquet", "64M x 4, snappy", READERS),
]


def find_row(page: str, workload: Workload) -> dict[str, str]:
    """The cells of the workload's first row, by heading."""
    section = page.partition(f"\n## {workload.section}\n")[2].partition("\n## ")[0]
    for table in re.findall(r"(?:^\|.*\n)+", re.sub(r"[`*]", "", section), re.M):
        headings, *rows = (
            [c.strip() for c in line.split("|")[1:-1]] for line in table.splitlines()
        )
        for row in rows:
            if row[0].startswith(workload.row) and set(workload.peers) <= set(headings):
                return dict(zip(headings, row, strict=False))
    sys.exit(f"no table under `{workload.section}` has `{workload.row}` and {workload.peers}")


def first_number(cell: str) -> float:
    return float(re.findall(r"\d[\d,]*\.?\d*", cell)[0].replace(",", ""))


def best_peer(page: str, workload: Workload) -> tuple[float, str]:
    """Our speed over the fastest peer's, and its name. Of a range, the low end counts."""
    row = find_row(page, workload)
    ours = first_number(row[workload.ours]) if workload.ours else 1
    ratio, peer = min((first_number(row[p]) / ours, p) for p in workload.peers if row[p])
    return ratio, row[peer].partition("x ")[2] if peer == "Result" else peer


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}"{style}>{escape(words)}</text>'


def bar(y: int, length: float, colour: str, words: str) -> list[str]:
    return [
        f'<rect x="{LEFT}" y="{y}" width="{length:.0f}" height="{BAR}" fill="{colour}"/>',
        text(LEFT + length + 6, y + BAR - 2, words, f' fill="{colour}"'),
    ]


def draw(page: str) -> str:
    results = [best_peer(page, workload) for workload in WORKLOADS]
    unit = (WIDTH - LEFT - RIGHT) / max(1, *(ratio for ratio, _ in results))
    title = "Speed beside the fastest peer: longer is faster"
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {TOP + ROW * len(results)}" '
        f'width="{WIDTH}" font-family="sans-serif" font-size="13" fill="{GREY}" role="img">',
        f"<title>{title}</title>",
        text(LEFT, 20, title, ' font-weight="bold"'),
    ]
    for index, (workload, (ratio, peer)) in enumerate(zip(WORKLOADS, results, strict=True)):
        y = TOP + ROW * index
        lines.append(text(LEFT - 12, y + BAR + 5, workload.label, ' text-anchor="end"'))
        lines += bar(y, ratio * unit, BLUE, f"prefuse, {ratio:.1f}x")
        lines += bar(y + BAR + 1, unit, GREY, peer)
    return "\n".join([*lines, "</svg>\n"])


if __name__ == "__main__":
    (DOCS / "speed.svg").write_text(draw((DOCS / "benchmarks.md").read_text()))
