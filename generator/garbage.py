"""Keeps Python's search for reference cycles from costing more than a check does."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# Our own code leaves no cycles behind, but a provider may, so the search is put off and not turned off.
_THRESHOLDS = (1_000_000, 20, 20)


@contextmanager
def rare_garbage_collection() -> Iterator[None]:
    """By default Python looks for cycles several times a call, among objects that are about to be freed anyway."""
    before = gc.get_threshold()
    gc.set_threshold(*_THRESHOLDS)
    try:
        yield
    finally:
        gc.set_threshold(*before)
