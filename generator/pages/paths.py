"""Where each page lives, from the site's root. A path depends on masked text alone."""

import re
from functools import lru_cache
from hashlib import sha256

_NOT_PLAIN = re.compile(r"[^a-z0-9]+")
_LONGEST_STEM = 32


def call_path(page_id: str) -> str:
    return f"calls/{page_id[:2]}/{page_id}.html"


@lru_cache(maxsize=4096)
def file_stem(name: str | None) -> str:
    """Readable, safe on any file system, and different for names that differ only in case or script."""
    if name is None:
        return "none"
    readable = _NOT_PLAIN.sub("-", name.lower())[:_LONGEST_STEM].strip("-")
    return f"{readable}-{sha256(name.encode()).hexdigest()[:10]}".lstrip("-")


def template_path(template: str | None) -> str:
    return f"templates/{file_stem(template)}.html"


def organisation_path(organisation: str) -> str:
    return f"organisations/{file_stem(organisation)}.html"


def check_path(key: str) -> str:
    return f"checks/{key}.html"
