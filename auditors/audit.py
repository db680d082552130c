"""Runs every auditor on one call."""

from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from types import MappingProxyType

from auditors.call import Call
from auditors.checks import Options, source_date
from auditors.findings import Report
from auditors.language import Speech
from auditors.lexicons import Lexicon
from auditors.provenance import require_known_kinds
from auditors.providers import AlignmentProvider, CorroborationProvider, RelevanceProvider
from auditors.registry import CHECKS


def audit_call(
    call: Call,
    *,
    lexicons: Iterable[Lexicon] | None = None,
    corroboration: CorroborationProvider | None = None,
    alignment: AlignmentProvider | None = None,
    relevance: RelevanceProvider | None = None,
    critical_fields: Collection[str] = (),
    field_kinds: Mapping[str, str] = MappingProxyType({}),
    ignored_fields: Collection[str] = (),
    now: datetime | None = None,
) -> dict[str, Report]:
    """Each check's report, by its key. Their quotes and values are NOT masked. The options are `grade_call`'s."""
    if not isinstance(call, Call):
        raise TypeError("audit_call takes a Call. `generator.read_calls` reads exports as calls.")
    options = Options(
        lexicons=None if lexicons is None else tuple(lexicons),
        corroboration=corroboration,
        alignment=alignment,
        relevance=relevance,
        critical_fields=critical_fields,
        field_kinds=field_kinds,
        ignored_fields=ignored_fields,
        now=now or source_date(),
    )
    require_known_kinds(call, options)
    speech = Speech(call, options.lexicons)
    return {key: check.audit(speech, options) for key, check in CHECKS.items()}
