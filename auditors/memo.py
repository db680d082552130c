"""Quicker forms of two tools of `functools`, for the places that every word or every call goes through."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")
_MOST_WORDS = 50_000


class _Memo(dict[str, T]):
    __slots__ = ("_work_out",)

    def __init__(self, work_out: Callable[[str], T]) -> None:
        self._work_out = work_out

    def __missing__(self, word: str) -> T:
        if len(self) >= _MOST_WORDS:
            self.clear()
        result = self[word] = self._work_out(word)
        return result


def per_word(work_out: Callable[[str], T]) -> Callable[[str], T]:
    """Remembers a function of one word. A hit is a bare look-up, where `lru_cache` would also reorder its entries."""
    return _Memo(work_out).__getitem__


class lazy(Generic[T]):
    """`cached_property` without the lock that it takes before Python 3.12."""

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self._work_out = work_out

    def __get__(self, instance: object, owner: type) -> T:
        result = self._work_out(instance)
        setattr(instance, self._work_out.__name__, result)
        return result
