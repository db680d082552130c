"""Finds personal details. Start at `Detector`."""

from auditors.personal.detail import Detail
from auditors.personal.detector import Detector

__all__ = ["Detail", "Detector"]
