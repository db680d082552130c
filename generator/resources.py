"""Finds the data folders, which sit inside the package in a wheel and beside it in a checkout."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).parent
_IN_CHECKOUT = {"templates": "templates", "references": "references", "demo": "fixtures/demo"}


def data_folder(name: Literal["templates", "references", "demo"]) -> Path:
    installed = _PACKAGE / name
    return installed if installed.is_dir() else _PACKAGE.parent / _IN_CHECKOUT[name]
