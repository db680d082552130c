"""Builds a call from a few lines of dialogue."""

import re

from auditors.call import Call, Turn
from auditors.findings import RawVoice

LINE = re.compile(r"(\w+)(?: @([\d.]+))?:\s*(.*)")


def dialogue(script, **details):
    """Each line is `agent: words`, or `callee @12: words` with its offset in seconds."""
    rows = [LINE.fullmatch(line.strip()).groups() for line in script.strip().splitlines()]
    return Call([Turn(role, text, float(offset) if offset else None) for role, offset, text in rows], **details)


def quotes(report):
    """The highlighted words of every result in a report."""
    voice = RawVoice(report.call)
    return [voice.quote(step.excerpt) for finding in report.findings() for step in finding.evidence]
