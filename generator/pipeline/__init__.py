"""Takes many calls from their files to a published site, or to a stream of masked records.

`collection` cuts the input into chunks, has a runner put each through `work`, and settles duplicates and suffixes.
`records` streams the result; `building` publishes it, by way of `cache` and `site_folder`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from generator.pipeline.checksums import SiteCheck, check_site, read_manifest
from generator.pipeline.options import BuildOptions, BuildResult, Observer
from generator.pipeline.records import Audited, audit_calls

if TYPE_CHECKING:
    from generator.pipeline.building import build
    from generator.pipeline.library import build_site

__all__ = [
    "Audited",
    "BuildOptions",
    "BuildResult",
    "Observer",
    "SiteCheck",
    "audit_calls",
    "build",
    "build_site",
    "check_site",
    "read_manifest",
]

# These load Jinja and the rest of what a site needs, which `audit` and `locate` do without.
_LOADED_ON_USE = {"build": "building", "build_site": "library"}


def __getattr__(name: str) -> object:
    if name not in _LOADED_ON_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LOADED_ON_USE[name]}"), name)
