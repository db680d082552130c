"""The provenance report of one call."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from auditors.call import Call, Json
from auditors.findings import Finding, Report, Verdict, Voice
from auditors.provenance.answer import Match
from auditors.provenance.graded import Graded
from auditors.provenance.kinds import KINDS, NO_FIELDS, VERDICT_OF
from auditors.provenance.rules import Grade
from auditors.provenance.signals import Signals

_KIND_ORDER = {kind.code: place for place, kind in enumerate(KINDS)}
_MISMATCHES = {
    Match.CONTRADICTS: "H:contradicts the recorded value",
    Match.DIFFERS: "H:recorded value not in the answer",
    Match.OFF_THE_POINT: "H:no value of the kind asked",
}


@dataclass(frozen=True, slots=True)
class ProvenanceReport(Report):
    """How the person called came by each recorded value. `to_dict()` holds unmasked quotes and values."""

    call: Call
    fields: Sequence[Graded]
    providers: Mapping[str, str]
    now: datetime | None

    @property
    def weakest_grade(self) -> Grade:
        """Among the critical fields, or among all if none is critical."""
        counted = [graded for graded in self.fields if graded.field.critical] or self.fields
        return min((graded.grade for graded in counted), key=lambda grade: grade.strength, default=Grade.UNSTATED)

    def conclusion(self) -> Verdict:
        """The worst result. Among equally bad ones, that of the weakest grade."""
        if not self.fields:
            return NO_FIELDS
        weakest = self.weakest_grade

        def order(graded: Graded) -> tuple[int, bool, int]:
            return graded.kind.status.rank, graded.grade is not weakest, _KIND_ORDER[graded.kind.code]

        return VERDICT_OF[min(self.fields, key=order).kind.code]

    def findings(self) -> Sequence[Finding]:
        answered = sorted((graded.signals.answer.start, at) for at, graded in enumerate(self.fields) if graded.signals)
        unanswered = [graded for graded in self.fields if graded.signals is None]
        return [graded.finding() for graded in (*(self.fields[at] for _, at in answered), *unanswered)]

    def render(self, voice: Voice) -> dict[str, Json]:
        organisation = self.call.organisation
        report: dict[str, Json] = {
            "callId": voice.call_id,
            "recipientId": voice.text(organisation) if organisation else None,
            "fields": [self._render_field(graded, voice) for graded in self.fields],
            "weakestGrade": self.weakest_grade.value,
            "gradedAt": _timestamp(self.now) if self.now else None,
        }
        if self.providers:
            report["providers"] = dict(self.providers)
        return report

    def _render_field(self, graded: Graded, voice: Voice) -> dict[str, Json]:
        spec, signals = graded.field.spec, graded.signals
        return {
            "field": voice.text(spec.field),
            "value": voice.value(spec.field, spec.value),
            "grade": graded.grade.value,
            "signals": list(_entries(signals, voice)) if signals else [],
            "span": voice.quote(signals.answer.excerpt) if signals else "",
            "turnIndex": signals.answer.turn if signals else None,
            "turnOffset": self.call.turns[signals.answer.turn].offset_seconds if signals else None,
            "unstable": signals.revised if signals else False,
            "gapSeconds": signals.gap if signals else None,
        }


def _timestamp(moment: datetime) -> str:
    """A time with no zone is taken as UTC, so that the machine's own zone plays no part."""
    utc = moment.astimezone(UTC) if moment.tzinfo else moment
    return utc.replace(tzinfo=None).isoformat(timespec="milliseconds") + "Z"


def _entries(signals: Signals, voice: Voice) -> Iterator[str]:
    if signals.paused:
        yield f"A:gap={signals.gap:.1f}s"
    if signals.check:
        yield f"B:{voice.quote(signals.check.excerpt).lower()}"
    for cls, words in signals.details:
        yield f"C:{voice.text(cls)} '{voice.quote(words.excerpt)}'"
    if signals.hedges:
        yield "D:" + ", ".join(dict.fromkeys(voice.quote(hedge.excerpt).lower() for hedge in signals.hedges))
    if signals.deferral:
        yield f"E:{voice.quote(signals.deferral.excerpt).lower()}"
    if signals.read_back:
        yield "F:read-back refused" if signals.read_back_missed else "F:read-back complied"
    if signals.round_number:
        yield f"G:round '{voice.quote(signals.round_number.excerpt)}'"
    if signals.match in _MISMATCHES:
        yield _MISMATCHES[signals.match]
    if signals.revised:
        yield f"I:self-correction final={voice.quote(signals.answer.excerpt)}"
