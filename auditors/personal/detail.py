"""A personal detail's place in a text."""

from collections.abc import Iterable
from typing import NamedTuple

from auditors.call import DetailKind


class Detail(NamedTuple):
    """Characters `start` to `end` (exclusive) of one text."""

    start: int
    end: int
    kind: DetailKind


def merged(details: Iterable[Detail]) -> list[Detail]:
    """In order, with any that overlap joined under the kind of the first."""
    result: list[Detail] = []
    for detail in sorted(details, key=lambda detail: (detail.start, -detail.end)):
        if result and detail.start < result[-1].end:
            result[-1] = result[-1]._replace(end=max(detail.end, result[-1].end))
        else:
            result.append(detail)
    return result
