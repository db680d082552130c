"""Checks masking against a script in which braces stand round everything that must be hidden."""

import re

from auditors.call import Call, Turn
from auditors.language import Speech
from auditors.personal import Detector

ROLES = ("agent", "callee")


def call_of(script, **details):
    """Turns are parted by ` // `, and the two sides take it in turn."""
    texts = re.sub(r"[{}]", "", script).split(" // ")
    return Call([Turn(ROLES[index % 2], text) for index, text in enumerate(texts)], **details)


def detector_of(script="Hello.", *, always=(), never=(), **details):
    return Detector(Speech(call_of(script, **details)), always=always, never=never)


def braced(text, details):
    for start, end, _ in reversed(details):
        text = f"{text[:start]}{{{text[start:end]}}}{text[end:]}"
    return text


def marked(script, **options):
    """The script again, with braces round what the detector found."""
    found = detector_of(script, **options).in_turns()
    return " // ".join(braced(turn.text, found.get(index, ())) for index, turn in enumerate(call_of(script).turns))


def check(script, **options):
    """Details with only punctuation between them may be found as one or as several."""
    assert _joined(marked(script, **options)) == _joined(script)


def kinds(script):
    return [detail.kind for details in detector_of(script).in_turns().values() for detail in details]


def _joined(script):
    return re.sub(r"\}([ ,.;-]*)\{", r"\1", script)
