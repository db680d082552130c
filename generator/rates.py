"""Shares of a count, with their 95% ranges."""

from math import hypot, sqrt
from typing import NamedTuple

_Z = 1.959964


class Rate(NamedTuple):
    hits: int
    total: int

    @property
    def share(self) -> float:
        return self.hits / self.total if self.total else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval, which stays honest for small counts and at 0% and 100%."""
        if not self.total:
            return 0.0, 1.0
        centre = self.hits + _Z**2 / 2
        spread = _Z * sqrt(self.hits * (1 - self.share) + _Z**2 / 4)
        scale = self.total + _Z**2
        return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


def difference_interval(before: Rate, after: Rate) -> tuple[float, float]:
    """The 95% interval of after minus before, by Newcombe's method."""
    (before_low, before_high), (after_low, after_high) = before.interval, after.interval
    change = after.share - before.share
    return (
        change - hypot(after.share - after_low, before_high - before.share),
        change + hypot(after_high - after.share, before.share - before_low),
    )
