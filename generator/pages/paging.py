"""Cuts a long table into pages. A browser needs half a minute for a table of 100,000 rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

ROWS_PER_PAGE = 200
_NEIGHBOURS = 2

Item = TypeVar("Item")


class PageLink(NamedTuple):
    number: int
    path: str
    after_gap: bool


@dataclass(frozen=True, slots=True)
class Pager:
    number: int
    links: Sequence[PageLink]
    """Empty where one page holds everything."""
    previous: str
    following: str
    suffix: str
    """For the page's title."""


def paged(items: Sequence[Item], stem: str) -> Iterator[tuple[str, Sequence[Item], Pager]]:
    """Each page's path, items and pager. There is always a first page."""
    last = max(1, -(-len(items) // ROWS_PER_PAGE))

    def path(number: int) -> str:
        if not 1 <= number <= last:
            return ""
        return f"{stem}.html" if number == 1 else f"{stem}.{number}.html"

    for number in range(1, last + 1):
        near = sorted({1, last, *range(max(1, number - _NEIGHBOURS), min(last, number + _NEIGHBOURS) + 1)})
        links = [PageLink(other, path(other), other > 1 and other - 1 not in near) for other in near]
        suffix = f", page {number:,} of {last:,}" if last > 1 else ""
        pager = Pager(number, links if last > 1 else (), path(number - 1), path(number + 1), suffix)
        yield path(number), items[(number - 1) * ROWS_PER_PAGE : number * ROWS_PER_PAGE], pager
