"""The masked record of every call, with no site and no cache."""

import os
import pickle
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from auditors.call import Call
from generator.garbage import rare_garbage_collection
from generator.masking.records import names_of
from generator.pipeline.collection import Collector
from generator.pipeline.keys import Keys
from generator.pipeline.options import Observer
from generator.pipeline.runners import open_runner
from generator.pipeline.work import Work, place_of, source_name
from generator.readers import find_units
from generator.record import MaskedCall
from generator.settings import Settings


class Audited(NamedTuple):
    record: MaskedCall
    source: str
    """The file, and the line where it holds many calls. For the terminal only."""
    names: list[str]
    """Every name by which a user may mean this call. Unmasked, so never to be stored or shown."""


def audit_calls(
    paths: Iterable[str | os.PathLike[str]],
    settings: Settings,
    observer: Observer,
    *,
    jobs: int = 1,
    dask: str | None = None,
) -> Iterator[Audited]:
    """Every call once, in input order, under the page id that `build` gives it."""
    units = list(find_units(paths))
    with rare_garbage_collection(), open_runner(jobs, dask) as runner:
        collection = Collector(units, Work(settings, Keys(), _packed), runner, observer).collect()
    for call, packed in collection.calls:
        record, names = pickle.loads(zlib.decompress(packed))
        yield Audited(record, source_name(units[call.unit_number]) + place_of(call.copy.line), names)


def _packed(records: Sequence[MaskedCall], calls: Sequence[Call]) -> list[bytes]:
    """The last file may hold a fuller copy of the first call, so every record waits in memory, as small as may be."""
    return [
        zlib.compress(pickle.dumps((record, names_of(call, record.page_id))), level=1)
        for record, call in zip(records, calls, strict=True)
    ]
