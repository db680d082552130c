"""Which template, version and organisation a call belongs to."""

import re
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from auditors.call import Hint
from generator.readers.cleaning import clean_text
from generator.readers.node import fold
from generator.settings import Reading, TemplateRule

_TEMPLATE_KEYS = ("template",)
_VERSION_KEYS = ("template_version",)
_ORGANISATION_KEYS = ("organisation", "organization", "business_name", "supplier", "vendor")

_MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?"
)
_DATE_WORD = re.compile(f"{_MONTH}|st|nd|rd|th|[qtwz]|week|year|month|day|hour|date|dt")


class Group(NamedTuple):
    template: str | None = None
    version: str | None = None
    organisation: str | None = None


def find_group(
    metadata: Sequence[Hint], platform: Group, task: str | None, relative: str, reading: Reading
) -> tuple[Group, list[Hint]]:
    """The call's group, and the metadata that was not used for it."""
    by_key = {fold(hint.key): hint for hint in reversed(metadata)}
    used = (
        _first(by_key, (*reading.template_keys, *_TEMPLATE_KEYS)),
        _first(by_key, (*reading.version_keys, *_VERSION_KEYS)),
        _first(by_key, (*reading.organisation_keys, *_ORGANISATION_KEYS)),
    )
    template, version, organisation = (hint.text if hint else None for hint in used)
    if template is None:
        rule = next((rule for rule in reading.template_rules if _applies(rule, task, relative)), None)
        template = rule.template if rule else platform.template or _folder_name(relative)
        version = version or (rule.version if rule else None)
    group = Group(template, version or platform.version, organisation or platform.organisation)
    return group, [hint for hint in metadata if hint not in used]


def _first(by_key: dict[str, Hint], keys: Iterable[str]) -> Hint | None:
    return next((by_key[fold(key)] for key in keys if fold(key) in by_key), None) if by_key else None


def _applies(rule: TemplateRule, task: str | None, relative: str) -> bool:
    if rule.path is not None:
        # `**/` also stands for no folder at all.
        patterns = (rule.path, rule.path.replace("**/", ""))
        if not any(fnmatchcase(relative, pattern) for pattern in patterns):
            return False
    return rule.task_contains is None or clean_text(rule.task_contains).casefold() in (task or "").casefold()


def _folder_name(relative: str) -> str | None:
    return next((clean_text(folder) for folder in relative.split("/")[:-1] if not _is_date(folder)), None) or None


def _is_date(folder: str) -> bool:
    """`2026-09-14`, `09`, `Sept 2026` and `2026-W38` are; so is any other name without a word in it."""
    return all(_DATE_WORD.fullmatch(word) for word in re.findall(r"[^\W\d_]+", folder.lower()))
