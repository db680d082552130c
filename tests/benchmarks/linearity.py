"""How the time for one call grows with its size, from the language pass to the rendered page."""

import json
import time
from itertools import cycle, islice

from auditors.call import Call, Turn
from generator.garbage import rare_garbage_collection
from generator.masking.records import Recorder
from generator.pages import render_call
from generator.settings import Settings, TranscriptMode

RUNS = 3
# Something for every auditor and for the masker, so that repeating it gives each of them the most to do.
REPEATED = [
    Turn("agent", "How many crates can you send? Just give me a ballpark."),
    Turn("callee", "I don't know, maybe twelve? My name is Dana Reyes, on 202 555 0147. Are you a robot?"),
    Turn("agent", "Twelve crates, confirmed. 3 crates at $120 each comes to $420."),
    Turn("callee", "Yes, that's right."),
]
FIELDS = {"crates": 12, "total": "$420"}


def growth(corpus, turns, characters):
    """A name, and the seconds for a call and for one ten times its size."""
    lines = (line for path in sorted(corpus.glob("written-*.jsonl")) for line in path.read_bytes().splitlines())
    varied = [Turn(turn["role"], turn["text"]) for line in lines for turn in json.loads(line)["transcript"]]
    recorder = Recorder(Settings(transcripts=TranscriptMode.FULL))
    for wording, speech in (("varied", varied), ("repeated", REPEATED)):
        for name, make, size in (("Turns in a call", _many_turns, turns), ("Text in a turn", _long_turns, characters)):
            short, long = (_seconds(recorder, make(speech, size * factor)) for factor in (1, 10))
            yield f"{name}, {wording} ({size:,} to {size * 10:,})", short, long


def _many_turns(speech, count):
    return list(islice(cycle(speech), count))


def _long_turns(speech, characters):
    def turn(role):
        texts = (turn.text for turn in cycle(speech) if turn.role == role)
        return Turn(role, " ".join(islice(texts, characters))[:characters])

    return [turn("agent"), turn("callee"), turn("agent")]


def _seconds(recorder, turns):
    call = Call(turns, call_id="call_long", fields=FIELDS)
    times = []
    with rare_garbage_collection():
        for _ in range(RUNS):
            began = time.process_time()
            render_call(recorder.record(call), title="callaudit", mode=TranscriptMode.FULL, download=None)
            times.append(time.process_time() - began)
    return min(times)
