"""Keeps Python's search for reference cycles from costing more than a check does."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# More objects than starting up or one batch of calls makes, and few searches of the old ones, which are mostly rows.
_THRESHOLDS = (200_000, 20, 20)


@contextmanager
def rare_garbage_collection() -> Iterator[None]:
    """By default Python looks for cycles several times a call, among objects that are about to be freed anyway."""
    before = gc.get_threshold()
    gc.set_threshold(*_THRESHOLDS)
    try:
        yield
    finally:
        gc.set_threshold(*before)
