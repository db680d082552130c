"""Replaces details with their labels, and carries offsets across."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from auditors.personal import Detail
from generator.record import Masked


class MaskedText:
    """Every quote of a call is a slice of one of these, so no quote can hold part of a detail."""

    __slots__ = ("_label_ends", "_label_starts", "_raw_ends", "_raw_starts", "text")

    def __init__(self, raw: str, details: Sequence[Detail]) -> None:
        """`details` are in order and do not overlap."""
        self.text = Masked(raw)
        self._raw_starts: Sequence[int] = ()
        self._raw_ends: Sequence[int] = ()
        if details:
            self._mask(raw, details)

    def _mask(self, raw: str, details: Sequence[Detail]) -> None:
        self._raw_starts = [detail.start for detail in details]
        self._raw_ends = [detail.end for detail in details]
        self._label_starts: list[int] = []
        self._label_ends: list[int] = []
        parts = []
        copied = length = 0
        for start, end, kind in details:
            label = f"[{kind}]"
            parts += [raw[copied:start], label]
            self._label_starts.append(length + start - copied)
            length = self._label_starts[-1] + len(label)
            self._label_ends.append(length)
            copied = end
        self.text = Masked("".join(parts) + raw[copied:])

    def hides(self, start: int, end: int) -> bool:
        return bisect_right(self._raw_ends, start) < bisect_left(self._raw_starts, end)

    def locate(self, start: int, end: int) -> tuple[int, int]:
        """Raw offsets as masked ones. A range that touches a detail takes in its whole label."""
        if not self._raw_starts:
            return start, end
        first, after = bisect_right(self._raw_ends, start), bisect_left(self._raw_starts, end)
        inside_first = first < after and self._raw_starts[first] <= start
        inside_last = first < after and end <= self._raw_ends[after - 1]
        return (
            self._label_starts[first] if inside_first else start + self._shift(first),
            self._label_ends[after - 1] if inside_last else end + self._shift(after),
        )

    def _shift(self, details_before: int) -> int:
        return self._label_ends[details_before - 1] - self._raw_ends[details_before - 1] if details_before else 0
