"""Page ids and finding ids. Users store both for good, so nothing that is hashed here may ever change.

Only masked text is hashed: the digits behind a hash of a raw phone number can be searched out in seconds.
"""

import json
from collections.abc import Sequence
from datetime import UTC
from hashlib import sha256

from auditors.call import Json
from generator.masking.masker import Masker
from generator.record import Masked, Step

_as_json = json.JSONEncoder(sort_keys=True, separators=(",", ":"), check_circular=False).encode


def _digest(*parts: Json) -> str:
    return sha256(_as_json(parts).encode()).hexdigest()


def fingerprint(masker: Masker) -> str:
    call = masker.call
    turns = [(turn.role, masked.text) for turn, masked in zip(call.turns, masker.turns, strict=True)]
    return _digest(turns, masker.fields(), call.started_at.astimezone(UTC).isoformat() if call.started_at else None)


def page_id(masker: Masker, call_fingerprint: str, copy: int = 1) -> str:
    """`copy` counts the calls that would otherwise share the id."""
    call = masker.call
    is_shown = masker.call_id is not None and masker.call_id == call.call_id
    digest = _digest(call.platform, masker.call_id) if is_shown else call_fingerprint
    return digest[:16] if copy == 1 else f"{digest[:16]}-{copy}"


class FindingIds:
    """Hands out the ids of one page's findings."""

    def __init__(self, page: str) -> None:
        self._page = page
        self._last_ordinals: dict[str, int] = {}
        self._taken: set[str] = set()

    def __contains__(self, finding_id: str) -> bool:
        return finding_id in self._taken

    def take(self, check: str, kind: str, field: Masked | None, steps: Sequence[Step]) -> str:
        quotes = [(quote.turn_index, quote.quote) for step in steps for quote in step.quotes]
        digest = first_digest = _digest(kind, field, quotes)
        while (finding_id := f"{self._page}-{check}-{digest[:8]}") in self._taken:
            ordinal = self._last_ordinals[first_digest] = self._last_ordinals.get(first_digest, 1) + 1
            digest = _digest(kind, field, quotes, ordinal)
        self._taken.add(finding_id)
        return finding_id
