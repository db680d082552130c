"""Basis of answers: grades each recorded value by how the person called came to it.

`locate` finds each field's answer, `signals` reads it, and the table in `rules` sets the grade.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from types import MappingProxyType

from auditors.call import Call
from auditors.checks import Check, Options, source_date
from auditors.language import Speech
from auditors.lexicons import Lexicon
from auditors.provenance.fields import FIELD_KINDS, Field, fields_of, require_known_kinds
from auditors.provenance.graded import Graded
from auditors.provenance.kinds import KINDS, VERDICTS
from auditors.provenance.lint import ADDITIONS, lint_task
from auditors.provenance.locate import Locator
from auditors.provenance.report import ProvenanceReport
from auditors.provenance.rules import deciding_rule
from auditors.provenance.signals import read_signals
from auditors.providers import AlignmentProvider, CorroborationProvider, provider_name

__all__ = ["CHECK", "FIELD_KINDS", "ProvenanceReport", "grade_call", "lint_task", "require_known_kinds"]


def grade_call(
    call: Call,
    *,
    lexicons: Iterable[Lexicon] | None = None,
    corroboration: CorroborationProvider | None = None,
    alignment: AlignmentProvider | None = None,
    critical_fields: Collection[str] = (),
    field_kinds: Mapping[str, str] = MappingProxyType({}),
    ignored_fields: Collection[str] = (),
    now: datetime | None = None,
) -> ProvenanceReport:
    """Grade a call's fields. The report's quotes and values are NOT masked.

    `lexicons` replaces the bundled English and Hindi ones. `now` falls back to `SOURCE_DATE_EPOCH`. Raises `ValueError`
    for an unknown kind of field, or a field spec that names a turn which the call does not have.
    """
    options = Options(
        lexicons=None if lexicons is None else tuple(lexicons),
        corroboration=corroboration,
        alignment=alignment,
        critical_fields=critical_fields,
        field_kinds=field_kinds,
        ignored_fields=ignored_fields,
        now=now or source_date(),
    )
    require_known_kinds(call, options)
    return audit(Speech(call, options.lexicons), options)


def audit(speech: Speech, options: Options) -> ProvenanceReport:
    fields = fields_of(speech.call, options)
    graded = _grade(speech, fields, options) if fields else []
    offered = {"corroboration": options.corroboration, "alignment": options.alignment}
    was_asked = any(entry.signals and not entry.field.is_prose for entry in graded)
    providers = {role: provider_name(provider) for role, provider in offered.items() if provider and was_asked}
    return ProvenanceReport(speech.call, graded, providers, options.now)


def _grade(speech: Speech, fields: Sequence[Field], options: Options) -> list[Graded]:
    locator = Locator(speech, fields)
    graded = []
    for field in fields:
        if field in locator.answers:
            signals = read_signals(field, locator, options)
            graded.append(Graded(field, signals, deciding_rule(signals)))
        else:
            graded.append(Graded(field, agent_said=next(iter(locator.echoes(field).values()), None)))
    return graded


CHECK = Check(
    key="provenance",
    title="Basis of answers",
    question="How did the person called know each recorded value?",
    version=1,
    verdicts=VERDICTS,
    kinds=KINDS,
    advice=('Ask "can you check" and not "do you know".', *(addition.paragraph for addition in ADDITIONS)),
    audit=audit,
)
