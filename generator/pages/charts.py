"""Small charts of rates with their ranges. Each comes with a table of the same figures.

Positions across are percentages and positions down are pixels, so a chart fits any width and its text never shrinks.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from generator.pages.comparisons import share_and_range
from generator.pages.entries import grouped
from generator.pages.lists import Count, Lists, Scope
from generator.pages.words import day_name
from generator.rates import Rate

MOST_WEEKS = 13
_MOST_LABELS = 4
_TOP, _BOTTOM = 12, 132
_LEFT, _RIGHT = 16, 100
_CEILINGS = (0.02, 0.1, 0.2, 0.5, 1.0)


class Point(NamedTuple):
    x: str
    y: int
    low: int
    high: int
    label: str


class Gridline(NamedTuple):
    y: int
    label: str


@dataclass(frozen=True, slots=True)
class Chart:
    description: str
    gridlines: Sequence[Gridline]
    points: Sequence[Point]


class Week(NamedTuple):
    day: str
    calls: Count
    rate: str


@dataclass(frozen=True, slots=True)
class Weekly:
    chart: Chart
    weeks: Sequence[Week]
    note: str


def chart(description: str, rates: Sequence[tuple[str, Rate]], ceiling: float | None = None) -> Chart:
    """A rate of no calls keeps its place and gets no point."""
    highest = max(rate.interval[1] for _, rate in rates if rate.total)
    top = ceiling or next(ceiling for ceiling in _CEILINGS if highest <= ceiling)

    def height(share: float) -> int:
        return round(_BOTTOM - share / top * (_BOTTOM - _TOP))

    points = []
    for place, (label, rate) in enumerate(rates):
        if rate.total:
            across = _LEFT + (place + 0.5) * (_RIGHT - _LEFT) / len(rates)
            low, high = rate.interval
            points.append(Point(f"{across:.1f}%", height(rate.share), height(low), height(high), label))
    return Chart(description, [Gridline(height(share), f"{share:.0%}") for share in (0, top / 2, top)], points)


def weekly(lists: Lists, scope: Scope, check: str | None = None) -> Weekly | None:
    """The share of checked calls that needed review, in the latest weeks. None where no such call has a date."""
    rated = [entry for entry in scope.entries if entry.rated]
    by_week = grouped(rated, lambda entry: entry.day and _monday(entry.day))
    mondays = sorted(filter(None, by_week))
    if not mondays:
        return None
    span = min(MOST_WEEKS, (mondays[-1] - mondays[0]).days // 7 + 1)
    shown = [mondays[-1] - timedelta(weeks=back) for back in reversed(range(span))]
    shown = shown[next(place for place, monday in enumerate(shown) if monday in by_week) :]
    weeks, rates = [], []
    for monday in shown:
        calls = by_week.get(monday, [])
        hits = [entry for entry in calls if entry.needed_review(check)]
        rate, name = Rate(len(hits), len(calls)), day_name(monday)
        labelled = len(shown) <= _MOST_LABELS or monday in (shown[0], shown[-1])
        rates.append((name.rpartition(" ")[0] if labelled else "", rate))
        if calls:
            week = scope.narrowed(f"week-{monday}", f"Needed review in the week of {name}", hits)
            weeks.append(Week(name, lists.share(week, len(calls)), share_and_range(rate)))
    notes = {
        f"Only the latest {MOST_WEEKS} weeks are shown.": mondays[0] < shown[0],
        "Calls with no date are left out.": None in by_week,
    }
    description = "Share of calls that needed review, by week. The table gives the figures."
    return Weekly(chart(description, rates), weeks, " ".join(note for note, applies in notes.items() if applies))


@cache
def _monday(day: date) -> date:
    return day - timedelta(days=day.weekday())
