"""Reads call exports, masks what the auditors find, and publishes it.

The exports load on first use, so that a small command pays for neither Jinja nor the pool.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.errors import CallauditError, UnreadableCall
    from generator.pipeline.library import build_site
    from generator.readers import read_calls

__all__ = ["CallauditError", "UnreadableCall", "build_site", "read_calls"]

_MODULES = {
    "CallauditError": "errors",
    "UnreadableCall": "errors",
    "build_site": "pipeline.library",
    "read_calls": "readers",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
