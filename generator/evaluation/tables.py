"""A confusion matrix as lines of text."""

from collections.abc import Iterator, Sequence

from generator.evaluation.matrix import Matrix
from generator.rates import Rate


def matrix_lines(title: str, matrix: Matrix) -> Iterator[str]:
    """Verdict codes are long, so the columns are numbered after the rows."""
    yield f"{title}: {_rate(matrix.agreement)} agree with their label"
    names = [*matrix.labels, *(result for result in matrix.results if result not in matrix.labels)]
    rows = [["Labelled \\ reported", *(f"({number})" for number in range(1, len(names) + 1)), "Precision", "Recall"]]
    for number, name in enumerate(names, 1):
        counts = (f"{matrix.pairs[name, result]:,}" for result in names)
        rows.append([f"({number}) {name}", *counts, _rate(matrix.precision([name])), _rate(matrix.recall([name]))])
    yield from _aligned(rows)


def _rate(rate: Rate) -> str:
    if not rate.total:
        return "-"
    low, high = rate.interval
    return f"{rate.hits:,}/{rate.total:,} {rate.share:.1%} ({low * 100:.0f}-{high * 100:.0f})"


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    first_width, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for first, *cells in rows:
        yield "  ".join(["", first.ljust(first_width), *map(str.rjust, cells, widths)])
