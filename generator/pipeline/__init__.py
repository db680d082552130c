"""Takes many calls from their files to a published site, or to a stream of masked records.

`collection` cuts the input into chunks, has a runner put each through `work`, and settles duplicates and suffixes.
`records` streams the result; `building` publishes it, by way of `cache` and `site_folder`.
"""

from generator.pipeline.checksums import SiteCheck, check_site, read_manifest
from generator.pipeline.options import BuildOptions, BuildResult, Observer
from generator.pipeline.records import Audited, audit_calls

__all__ = [
    "Audited",
    "BuildOptions",
    "BuildResult",
    "Observer",
    "SiteCheck",
    "audit_calls",
    "check_site",
    "read_manifest",
]
