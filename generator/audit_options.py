"""Turns the config's choices into the objects that the auditors take."""

from auditors.checks import Options
from auditors.lexicons import Lexicon, default_lexicons
from generator.settings import Auditing


def audit_options(auditing: Auditing, *, stamped: bool = False) -> Options:
    return Options(
        lexicons=(*default_lexicons(), *map(Lexicon.from_json, auditing.lexicons)),
        critical_fields=auditing.critical_fields,
        field_kinds=auditing.field_kinds,
        ignored_fields=auditing.ignored_fields,
    )
