"""Small sites, made in memory from real audits of a few dialogues."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import cache

from generator.masking.records import Recorder
from generator.pages import Site, call_path, render_call, render_fixed, render_site
from generator.rows import row_of
from generator.settings import Dismissal, Settings, TranscriptMode
from tests.dialogue import dialogue
from tests.generator.pages.markup import Pages, parse

WRONG_TOTAL = "callee: Hello.\nagent: It's 3 nights at $120 a night, so the total is $420.\ncallee: Okay."
VERY_WRONG_TOTAL = WRONG_TOTAL.replace("$420", "$900")
RIGHT_TOTAL = WRONG_TOTAL.replace("$420", "$360")
ROBOT = "callee: Are you a robot?\nagent: Great question! We have excellent offers this month.\ncallee: Hm."
DODGED = "callee: How much is the cancellation fee?\nagent: Customers love the plan. Shall I renew it?\ncallee: No."
FORCED_GUESS = """
    agent: Good morning, I am calling about the marmalade order.
    callee: Good morning.
    agent: How many pallets are coming?
    callee: I don't know yet.
    agent: Just give me a ballpark.
    callee: Maybe twelve?
    agent: Twelve pallets, confirmed.
    callee: Lovely weather for a picnic today.
"""
PRESSED = (
    "agent: How many pallets?\ncallee: I don't know.\nagent: Just give me a ballpark.\ncallee: I really can't say."
)
SMALL_TALK = "agent: Good morning, this is a reminder.\ncallee: Thank you. Goodbye."
UNKNOWN_SPEAKERS = "unknown: Hello, I am calling about the order.\nunknown: Yes, it is on its way."
LOOKED_UP = """
    agent @0: Which day can the tiles ship?
    callee @4: Let me check the system.
    callee @16: They ship on Thursday. We have 37 cartons in the warehouse.
"""


def record(script, call_id="call_1", *, day=14, settings=None, **details):
    started_at = datetime(2026, 12, day, 9, tzinfo=UTC) if day else None
    return Recorder(settings or Settings()).record(dialogue(script, call_id=call_id, started_at=started_at, **details))


def dismissed(script, call_id="call_1", *, handled=False, of=None, reason="Agreed earlier.", **details):
    """The call, with a dismissal of its first finding, or of the one that it had when it went like `of`."""
    earlier = record(of or script, call_id, **details)
    entry = Dismissal(earlier.results[0].id, reason, datetime(2026, 12, 20).date(), handled)
    return record(script, call_id, settings=Settings(dismissals={earlier.page_id: (entry,)}), **details)


def many(count, script, name, **details):
    """Copies of one audited call, with the ids `call_<name>0` and so on."""
    first = record(script, f"call_{name}", **details)
    return [replace(first, call_id=f"call_{name}{n}", page_id=f"{first.page_id}-{n}") for n in range(count)]


def call_bytes(call, download=None):
    return render_call(call, title="callaudit", mode=TranscriptMode.EVIDENCE, download=download)


def call_page(call, download=None):
    return parse(call_bytes(call, download))


@cache
def fixed_files():
    return dict(render_fixed("callaudit", TranscriptMode.EVIDENCE))


def site(records, *, baseline=None, **details):
    baseline_rows = None if baseline is None else [row_of(call) for call in baseline]
    indexes = list(render_site(Site(rows=[row_of(call) for call in records], baseline=baseline_rows, **details)))
    assert len(dict(indexes)) == len(indexes), "two files share a path"
    calls = {call_path(call.page_id): call_bytes(call) for call in records}
    return Pages({**fixed_files(), **calls, **dict(indexes)})
