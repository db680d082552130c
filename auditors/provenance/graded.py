"""One graded field, and how it is put to a reader."""

from collections.abc import Iterator

from auditors.findings import Evidence, FieldName, FieldValue, Finding, FindingKind, Quote, Wording
from auditors.language import Stretch
from auditors.provenance import kinds
from auditors.provenance.answer import Match
from auditors.provenance.fields import Field
from auditors.provenance.rules import Grade, Rule
from auditors.provenance.signals import Signals

_MOST_HEDGES_MARKED = 3
_ANSWER_TAGS = {Match.CONTRADICTS: "said otherwise", Match.OFF_THE_POINT: "replied"}


class Graded:
    __slots__ = ("agent_said", "field", "grade", "kind", "rule", "signals")

    def __init__(
        self, field: Field, signals: Signals | None = None, rule: Rule | None = None, agent_said: Stretch | None = None
    ) -> None:
        """`signals` and `rule` are None where nobody answered."""
        self.field = field
        self.signals = signals
        self.rule = rule
        self.agent_said = agent_said
        self.grade = rule.grade if rule else Grade.UNSTATED
        self.kind = self._kind()

    def _kind(self) -> FindingKind:
        if self.signals and self.signals.match is Match.CONTRADICTS:
            return kinds.CONTRADICTED
        if self.grade is Grade.VERIFIED:
            return kinds.VERIFIED
        if self.grade is Grade.ASSERTED:
            return kinds.ASSERTED
        if self.grade is Grade.UNSTATED and not self.field.items:
            return kinds.NEVER_CAME_UP
        if self.field.critical:
            return kinds.CRITICAL
        return kinds.ASSUMED if self.signals else kinds.NEVER_SAID

    def finding(self) -> Finding:
        value = FieldValue(self.field.spec.field, self.field.spec.value)
        name = FieldName(value.name)
        recorded: Wording = (name, " was recorded as ", value) if self.field.items else (name, " was left empty")
        summary: Wording
        if self.signals and self.rule:
            said = Quote(self.signals.answer.excerpt)
            if self.signals.match is Match.CONTRADICTS:
                summary = (*recorded, "; the person called said “", said, "”")
            else:
                summary = (*recorded, "; the answer ", self.rule.reason)
            happened: Wording = (*recorded, ". The answer (“", said, "”) ", self.rule.reason, ".")
            evidence, working = _evidence(self.signals), list(_working(self.signals))
            if self.kind.status.flagged and self.signals.question:
                # Nobody can judge an answer without its question.
                evidence[0] = evidence[0]._replace(context=self.signals.question.excerpt)
        else:
            summary = (*recorded, "; the person called never said it" if self.field.items else "; it never came up")
            happened = (*recorded, ". No answer from the person called was found.")
            evidence = [Evidence("agent said", self.agent_said.excerpt)] if self.agent_said else []
            working = [("Missing: an answer from the person called.",)]
            if self.agent_said:
                working.insert(0, ("Found: the AI agent said the value itself.",))
        return Finding(self.kind, summary, happened, evidence, working, field=value, grade=self.grade.value)


def _evidence(signals: Signals) -> list[Evidence]:
    request, repeat = signals.read_back or (None, None)
    steps = [
        ("checking", signals.check),
        *(("unsure", hedge) for hedge in signals.hedges[:_MOST_HEDGES_MARKED]),
        ("put off", signals.deferral),
        *(("detail", detail.words) for detail in signals.details),
        ("read back", request),
        ("repeated", repeat),
    ]
    marked = [(tag, words) for tag, words in steps if words]
    if not any(words.excerpt == signals.answer.excerpt for _, words in marked):
        marked.append((_ANSWER_TAGS.get(signals.match, "answered"), signals.answer))
    return [Evidence(tag, words.excerpt) for tag, words in sorted(marked, key=lambda step: step[1].start)]


def _found(what: str, words: Stretch) -> Wording:
    return "Found: ", what, " (“", Quote(words.excerpt), "”)."


def _working(signals: Signals) -> Iterator[Wording]:
    if signals.paused:
        yield (f"Found: a pause of {signals.gap:g} seconds before the answer.",)
    if signals.check:
        yield _found("words of checking", signals.check)
    if signals.details:
        yield _found("a detail that nobody asked for", signals.details[0].words)
    if signals.hedges:
        yield _found("doubt", signals.hedges[0])
    if signals.deferral:
        yield _found("putting the answer off", signals.deferral)
    if signals.round_number:
        yield _found("a round number", signals.round_number)
    if signals.revised:
        yield _found("a correction, ending on another value", signals.answer)
    if signals.read_back and signals.read_back.repeat:
        yield _found("the value said again when it was read back", signals.read_back.repeat)
    if missing := _missing(signals):
        yield (f"Missing: {'; '.join(missing)}.",)


def _missing(signals: Signals) -> list[str]:
    gaps = (
        (signals.match is Match.OFF_THE_POINT, "a value of the kind asked for"),
        (signals.match in (Match.CONTRADICTS, Match.DIFFERS), "the recorded value in the answer"),
        (not signals.looked_up, "a pause or words of checking"),
        (not signals.details, "a detail that nobody asked for"),
        (signals.read_back_missed, "the value said again when it was read back"),
    )
    return [words for is_missing, words in gaps if is_missing]
