"""The auditors, in the order that pages list them."""

from importlib import import_module
from importlib.util import find_spec

from auditors.checks import Check

_PACKAGES = ("auditors.guess_forcing", "auditors.evasion", "auditors.arithmetic", "auditors.provenance")

CHECKS: dict[str, Check] = {
    check.key: check for check in (import_module(name).CHECK for name in _PACKAGES if find_spec(name))
}
