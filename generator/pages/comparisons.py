"""Before against after. A change is named only when chance is unlikely to explain it."""

from enum import StrEnum

from generator.pages.words import percent
from generator.rates import Rate, difference_interval

FEWEST_CALLS = 20


class Change(StrEnum):
    BETTER = "better"
    WORSE = "worse"
    UNCLEAR = "no clear change"
    TOO_FEW = "too few to compare"


def compare(before: Rate, after: Rate) -> Change:
    """Both are rates of a problem, so lower is better."""
    if min(before.total, after.total) < FEWEST_CALLS:
        return Change.TOO_FEW
    low, high = difference_interval(before, after)
    if high < 0:
        return Change.BETTER
    return Change.WORSE if low > 0 else Change.UNCLEAR


def share_in_brackets(rate: Rate) -> str:
    """` (30%)`, or nothing where there are too few calls for a percentage to mean much."""
    return f" ({percent(rate.share)})" if rate.total >= FEWEST_CALLS else ""


def count_and_share(rate: Rate) -> str:
    """`188 of 625 (30%)`."""
    return f"{rate.hits:,} of {rate.total:,}{share_in_brackets(rate)}"


def share_and_range(rate: Rate) -> str:
    """`30% (27–34)`."""
    if not rate.total:
        return "–"
    low, high = rate.interval
    return f"{percent(rate.share)} ({low * 100:.0f}–{high * 100:.0f})"
