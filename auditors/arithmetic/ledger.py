"""The running account of a call: which amounts still stand, and which could lie behind the next result."""

from collections import deque
from collections.abc import Iterator, Sequence
from decimal import Decimal

from auditors.arithmetic.computation import Computation
from auditors.arithmetic.entry import ANY_THING, OPERATORS, Cue, Entry, Link, Measure
from auditors.arithmetic.units import conversion

_MOST_TERMS = 12
_MOST_SCOPES = 6
_REMEMBERED = 40


class Ledger:
    """Only the latest amounts are kept, so that a result costs the same however long the call."""

    def __init__(self) -> None:
        self.open: list[Entry] = []
        """Amounts that no result has yet used up, results included."""
        self.recent: deque[Entry] = deque(maxlen=_REMEMBERED)
        self.last_wrong: Computation | None = None
        """The latest result, if it was wrong and no amount has been spoken since."""
        self._results: set[Decimal] = set()

    def note(self, entry: Entry) -> None:
        """Add an amount. One that is only said again takes the place of its first mention."""
        first = next((earlier for earlier in reversed(self.open) if _restates(entry, earlier)), None)
        if first:
            entry.is_result = entry.is_result or first.is_result
            entry.per = entry.per or first.per
            entry.cues |= first.cues & {Cue.DEDUCTION, Cue.SETTLED}
        self.open = [*(earlier for earlier in self.open[1 - _MOST_TERMS :] if earlier is not first), entry]
        self.recent.append(entry)
        if first is None:
            self.last_wrong = None

    def settle(self, result: Entry, factors: Sequence[Entry]) -> None:
        """Put a result in the place of its factors. What it is only a part of still stands."""
        result.is_result = True
        self._results.update(result.readings)
        spent = [factor for factor in factors if not (result.is_part and factor.may_be_money)]
        self.open = [entry for entry in self.open if not any(_is_spent(entry, factor) for factor in spent)]
        self.note(result)

    def has_result(self, entry: Entry) -> bool:
        return not self._results.isdisjoint(entry.readings)

    def has_heard(self, entry: Entry) -> bool:
        return any(entry.repeats(earlier) for earlier in self.recent)

    def scopes(self, result: Entry) -> Iterator[list[Entry]]:
        """Runs of terms that end at the result, shortest first. None starts in the middle of a spoken sum."""
        terms = [entry for entry in self.open if not entry.stray or _is_close(entry, result)]
        starts = [index for index in reversed(range(len(terms))) if _can_start(terms, index)]
        for start in starts[:_MOST_SCOPES]:
            scope = terms[start:]
            yield scope
            if borrowed := self._borrowed(scope, result):
                yield sorted([*borrowed, *scope], key=lambda entry: entry.words.start)

    def _borrowed(self, scope: list[Entry], result: Entry) -> list[Entry]:
        """A quantity or rate from earlier in the call that a term in the scope lacks."""
        earlier = [entry for entry in reversed(self.recent) if entry.words.start < scope[0].words.start]
        found = []
        for term in (*scope, result):
            if term.per and not any(_counts(other, term) for other in scope):
                found.append(next((other for other in earlier if _counts(other, term)), None))
            elif term is not result and term.measure is Measure.COUNT and not any(other.is_rate for other in scope):
                found.append(next((other for other in earlier if other.is_rate and _counts(term, other)), None))
        return [entry for entry in dict.fromkeys(found) if entry]


def _counts(quantity: Entry, rate: Entry) -> bool:
    if quantity.measure is not Measure.COUNT or quantity is rate:
        return False
    unnamed = ANY_THING in rate.per or not rate.per or not quantity.nouns
    return unnamed or not rate.per.isdisjoint(quantity.nouns) or bool(conversion(quantity.nouns, rate.per))


def _restates(entry: Entry, earlier: Entry) -> bool:
    if not entry.repeats(earlier) or (entry.measure is Measure.COUNT and entry.nouns.isdisjoint(earlier.nouns)):
        return False
    if entry.sentence is earlier.sentence and not (entry.leads_on and entry.link is Link.NONE):
        return False
    if entry.link is Link.PLUS and not entry.topic & earlier.topic:
        return False
    return earlier.is_result or entry.leads_on or not entry.topic or not entry.topic.isdisjoint(earlier.topic)


def _is_spent(entry: Entry, factor: Entry) -> bool:
    """A factor that was said twice is used up both times."""
    return entry is factor or (entry.words.start < factor.words.start and entry.repeats(factor))


def _is_close(entry: Entry, result: Entry) -> bool:
    return entry.utterance == result.utterance and result.words.start - entry.words.end < 24


def _can_start(terms: list[Entry], index: int) -> bool:
    term = terms[index]
    if index == 0 or term.is_result or term.sentence is not terms[index - 1].sentence:
        return True
    if term.link is Link.AT or term.link in (Link.TIMES, Link.DIVIDED):
        return False
    if terms[index - 1].is_result:
        return True
    return term.link not in OPERATORS and (term.leads_on or not term.sentence.utterance.punctuated)
