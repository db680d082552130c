"""The auditors, in the order that pages list them."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module

from auditors.checks import Check

_PACKAGES = ("guess_forcing", "evasion", "arithmetic", "provenance")


class _Checks(Mapping[str, Check]):
    """Imports each auditor on first use, so that a command which runs one does not wait for the rest."""

    def __getitem__(self, key: str) -> Check:
        return _load(key)

    def __iter__(self) -> Iterator[str]:
        return iter(_PACKAGES)

    def __len__(self) -> int:
        return len(_PACKAGES)


@cache
def _load(key: str) -> Check:
    if key not in _PACKAGES:
        raise KeyError(key)
    check: Check = import_module(f"auditors.{key}").CHECK
    return check


CHECKS: Mapping[str, Check] = _Checks()
