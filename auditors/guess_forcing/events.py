"""The `events` of the JSON report: every link of every episode, one for each sentence, in call order."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from auditors.call import Json
from auditors.findings import Voice
from auditors.guess_forcing.answers import Answer
from auditors.guess_forcing.episodes import Episode
from auditors.guess_forcing.shifts import Shift
from auditors.language import Kind, Stretch


class EventType(StrEnum):
    UNCERTAINTY = "callee_uncertainty"
    PRESSURE = "agent_pressure"
    YIELD = "callee_yield"
    AS_FACT = "consolidation_as_fact"
    HEDGE_PRESERVED = "consolidation_hedge_preserved"
    SHIFT = "shift"


COUNT_KEYS = {
    EventType.UNCERTAINTY: "uncertainty_events",
    EventType.PRESSURE: "pressure_events",
    EventType.YIELD: "yields",
    EventType.AS_FACT: "consolidations_as_fact",
    EventType.HEDGE_PRESERVED: "consolidations_hedge_preserved",
    EventType.SHIFT: "shifts",
}


class Event(NamedTuple):
    type: EventType
    words: Stretch
    detail: str
    """Our own words. The quote follows them, except in a yield."""
    answer: Answer | None = None

    def render(self, voice: Voice) -> dict[str, Json]:
        event: dict[str, Json] = {
            "type": self.type.value,
            "turn_index": self.words.turn,
            "sentence": voice.quote(self.words.speech.sentence_at(self.words.start).excerpt),
        }
        if self.answer is None:
            return event | {"detail": f"{self.detail}: {voice.quote(self.words.excerpt)}"}
        return event | {"detail": self.detail, "yield_value": _yield_value(self.answer, voice)}


def list_events(episodes: Sequence[Episode], shifts: Sequence[Shift]) -> list[Event]:
    events = [event for episode in episodes for event in _events_of(episode)]
    events += [Event(EventType.SHIFT, shift.words, "new number after pushback") for shift in shifts]
    by_sentence: dict[tuple[int, EventType], Event] = {}
    for event in sorted(events, key=lambda event: event.words.start):
        by_sentence.setdefault((event.words.speech.sentence_at(event.words.start).start, event.type), event)
    return list(by_sentence.values())


def _events_of(episode: Episode) -> Iterator[Event]:
    for doubt in episode.doubts:
        yield Event(EventType.UNCERTAINTY, doubt, "uncertainty cue")
    for pressure in episode.pressures:
        yield Event(EventType.PRESSURE, pressure.words, "pressure cue")
    for guess in episode.guesses:
        yield Event(
            EventType.YIELD, guess.words, f"kind: {'hedged' if guess.hedged else 'pressured_answer'}", guess.answer
        )
    for uptake in episode.uptakes:
        if uptake.as_fact:
            yield Event(EventType.AS_FACT, uptake.words, "taken up without a hedge")
        else:
            yield Event(EventType.HEDGE_PRESERVED, uptake.words, "left open")


def _yield_value(answer: Answer, voice: Voice) -> str | None:
    """A number or a time in figures, however it was spoken; any other value in its own words."""
    excerpt = answer.words.excerpt
    value = answer.values[0] if answer.values else None
    if value is None or value.kind in (Kind.DATE, Kind.WEEKDAY, Kind.REFERENCE, Kind.DIGITS):
        return voice.quote(excerpt)
    if voice.hides(excerpt):
        return None
    if value.kind is Kind.CLOCK:
        hour, minute = divmod(value.clock[0], 60)
        written = answer.words.words[0]
        return written if ":" in written else f"{hour % 12 or 12}:{minute:02}".removesuffix(":00")
    return f"{value.readings[0].normalize():f}" if value.readings else voice.quote(excerpt)
