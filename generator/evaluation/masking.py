"""Whether masking hid each labelled detail, and left each piece of evidence readable."""

import re
from collections.abc import Iterator

from generator.evaluation.labels import MaskingLabels, TextLabel
from generator.masking.masker import Masker

HIDDEN, READABLE = "hidden", "readable"
# Joining words such as "at" and "dot" may stay, and a quarter of a detail identifies nobody.
_MOST_LEFT_READABLE = 0.25


def masking_results(labels: MaskingLabels, masker: Masker) -> Iterator[tuple[str, str]]:
    """A label and a result for each labelled text."""
    for label in labels.hide:
        yield HIDDEN, READABLE if _leaks(label, masker) else HIDDEN
    for label in labels.keep:
        yield READABLE, READABLE if label.text in masker.turns[label.turn_index].text else HIDDEN


def _leaks(label: TextLabel, masker: Masker) -> bool:
    """A label does not say which time its words were spoken, so the best hidden one counts: "Will" and "Will do"."""
    text, masked = masker.call.turns[label.turn_index].text, masker.turns[label.turn_index]
    letters = [at for at, character in enumerate(label.text) if character.isalnum()]
    starts = (match.start() for match in re.finditer(re.escape(label.text), text))
    readable = min(sum(not masked.hides(start + at, start + at + 1) for at in letters) for start in starts)
    return readable > _MOST_LEFT_READABLE * len(letters)
