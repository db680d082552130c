"""Turns the config's choices into the objects that the auditors take."""

from datetime import datetime
from pkgutil import resolve_name
from typing import cast

from auditors.checks import Options
from auditors.lexicons import Lexicon, default_lexicons
from auditors.providers import AlignmentProvider, CorroborationProvider, RelevanceProvider
from generator.errors import CallauditError
from generator.models import is_model, load_model
from generator.settings import Auditing

_METHODS = {"corroboration": "corroborate", "alignment": "align", "relevance": "find_answer"}


def audit_options(auditing: Auditing, now: datetime | None = None) -> Options:
    providers = {role: _provider(role, source) for role, source in auditing.providers.items()}
    return Options(
        lexicons=(*default_lexicons(), *map(Lexicon.from_json, auditing.lexicons)),
        corroboration=cast(CorroborationProvider | None, providers.get("corroboration")),
        alignment=cast(AlignmentProvider | None, providers.get("alignment")),
        relevance=cast(RelevanceProvider | None, providers.get("relevance")),
        critical_fields=auditing.critical_fields,
        field_kinds=auditing.field_kinds,
        ignored_fields=auditing.ignored_fields,
        now=now,
    )


def _provider(role: str, source: str) -> object:
    if is_model(source):
        return load_model(role, source)
    try:
        provider = resolve_name(source)()
    except (ImportError, AttributeError, TypeError, ValueError) as error:
        raise CallauditError(f"The {role} provider in the config cannot be loaded: {error}.") from None
    if not hasattr(provider, _METHODS[role]):
        raise CallauditError(f"The {role} provider in the config has no `{_METHODS[role]}` method.")
    return provider
