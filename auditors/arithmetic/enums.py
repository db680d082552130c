"""Python 3.11 looks an enum's member up five times slower than a plain attribute, which costs the search an eighth."""

import sys
from enum import Enum
from typing import TypeVar, cast

_E = TypeVar("_E", bound=Enum)


def quick(enum: type[_E]) -> type[_E]:
    """A plain class that holds the enum's members. Iterate over its `__members__`."""
    if sys.version_info >= (3, 12):
        return enum
    # Pickle finds a member's class by this name.
    enum.__qualname__ += ".enum"
    members = enum.__members__
    return cast(type[_E], type(enum.__name__, (), {**members, "__members__": members, "enum": enum}))
