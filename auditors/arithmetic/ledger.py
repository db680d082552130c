"""The running account of a call: which amounts still stand, and which could lie behind the next result."""

from collections import deque
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise

from auditors.arithmetic.computation import Computation, Outcome
from auditors.arithmetic.entry import ANY_THING, OPERATORS, SIGNED, Cue, Entry, Link, Measure
from auditors.arithmetic.sums import Op, Step
from auditors.arithmetic.units import conversion
from auditors.arithmetic.vocabulary import listed, listed_keys, word_at

_MOST_TERMS = 12
_MOST_SCOPES = 7
_REMEMBERED = 40
_STRAY_REACH = 24
_MOST_TOTALS, _MOST_PICKED = 3, 5
_ADJUSTING = frozenset({Cue.APPLYING, Cue.DEDUCTION})
_FRESH_UTTERANCES = 4
_TAKEN_AWAY = frozenset({Cue.DEDUCTION, Cue.SETTLED})


class Ledger:
    """Only the latest amounts are kept, so that a result costs the same however long the call."""

    def __init__(self) -> None:
        self.open: list[Entry] = []
        """Amounts that no result has yet used up, results included."""
        self.recent: deque[Entry] = deque(maxlen=_REMEMBERED)
        self.last_wrong: Computation | None = None
        """The latest result, if it was wrong and no new amount has been spoken since."""
        self._last_factors: list[Entry] = []
        self._heard: set[Decimal] = set()

    def note(self, entry: Entry) -> None:
        """Add an amount. One that is only said again takes the place of its first mention."""
        first = None
        if not self._heard.isdisjoint(entry.readings):
            first = next((earlier for earlier in reversed(self.open) if _restates(entry, earlier)), None)
        if first:
            _inherit(entry, first)
            self.open.remove(first)
        else:
            self.last_wrong = None
        self.open.append(entry)
        del self.open[:-_MOST_TERMS]
        self.recent.append(entry)
        self._heard.update(entry.readings)

    def settle(self, computation: Computation) -> None:
        """Put a result in the place of its factors. What it is only a part of still stands."""
        result, node = computation.result, computation.sum
        result.is_result, result.stray = True, False
        if computation.computed is not None:
            # A later sum may build on what was said or on what is right, so a slip counts once.
            result.readings = tuple(dict.fromkeys([computation.stated, round(computation.computed, 2)]))
        if isinstance(node, Step) and node.op is Op.PERCENT_OF and isinstance(node.left, Entry):
            result.is_part = True
            result.cues |= node.left.cues & _TAKEN_AWAY
        factors = [] if computation.outcome is Outcome.UNVERIFIABLE else computation.factors
        self._last_factors = sorted(factors, key=lambda factor: factor.words.start)
        _learn_rates(self._last_factors)
        for factor in factors:
            if not (result.is_part and factor.may_be_money):
                self.open = [entry for entry in self.open if not _is_spent(entry, factor)]
        self.recent.extend(factor for factor in factors if factor.words.start > result.words.start)
        self.note(result)
        self.last_wrong = computation if computation.outcome is Outcome.INCORRECT else None

    def has_heard(self, entry: Entry) -> bool:
        if self._heard.isdisjoint(entry.readings):
            return False
        return any(map(entry.repeats, self.recent))

    def awaits(self, entry: Entry) -> bool:
        """Whether it is the share of something to be split, or the lump sum for what had only a unit price."""
        if entry.per and self.open and Cue.SHARED in self.open[-1].cues and self.open[-1].measure is Measure.COUNT:
            return True
        is_lump_sum = entry.measure is Measure.MONEY and entry.topic and not entry.per and not entry.leads_on
        return bool(is_lump_sum) and any(rate.per and entry.topic <= rate.topic for rate in self.open)

    def leaves_rest_to(self, entry: Entry) -> bool:
        """Whether it is the card that pays what is left of a total: "Certificate: $250. Visa: $55"."""
        if len(self.open) < 2 or entry.topic.isdisjoint(listed_keys("cards")) or Cue.SETTLED in entry.before:
            return False
        paid = self.open[-1]
        is_part_paid = Cue.SETTLED in paid.cues and paid.utterance == entry.utterance
        return is_part_paid and any(term.announced for term in self.open[:-1])

    def scopes(self, result: Entry) -> Iterator[list[Entry]]:
        """Runs of terms that end at the result, shortest first. None starts in the middle of a spoken sum."""
        terms = [entry for entry in self.open if _may_bear_on(entry, result)]
        terms = _without_stale(terms, result)
        yield from self._picked(terms, result)
        running = _running(terms, result)
        starts = [index for index in reversed(range(len(terms))) if _can_start(terms, index)]
        for start in starts[:_MOST_SCOPES]:
            scope = terms[start:]
            if running and scope[0].utterance != result.utterance:
                yield from running
                running = []
            yield scope
            if borrowed := self._borrowed(scope, result):
                yield sorted([*borrowed, *scope], key=lambda entry: entry.words.start)
            if not any(term.is_result for term in scope) and (fee := self._standing_fee(scope)):
                yield [fee, *scope]
            if len(scope) == 1 and (redone := self._redone(scope[0])):
                yield redone

    def _picked(self, terms: list[Entry], result: Entry) -> list[list[Entry]]:
        """The earlier prices that the result's sentence names, with its own amounts, and with the total so far."""
        if len(self.recent) < 3 or not result.may_be_money:
            return []
        own = [term for term in terms if term.sentence is result.sentence]
        named = result.topic.union(*[term.topic for term in own]) - listed_keys("vague")
        if not named:
            return []
        # What went into a total can be picked again only for a percentage of it, or to be left out.
        is_revisited = Cue.DEDUCTION in result.before or any(term.measure is Measure.PERCENT for term in own)
        earlier = (entry for entry in (self.recent if is_revisited else terms) if not named.isdisjoint(entry.topic))
        picked = [entry for entry in earlier if entry.may_be_money and entry.sentence is not result.sentence]
        if not 0 < len(picked) <= _MOST_PICKED:
            return []
        scopes = [[*picked, *own]]
        if not any(entry.is_result for entry in picked) and (result.link is Link.AND or result.before & _ADJUSTING):
            totals = [term for term in terms if term.is_result and term.may_be_money and term not in own]
            scopes += [sorted([total, *picked, *own], key=lambda entry: entry.words.start) for total in totals[-1:]]
        return [scope for scope in scopes if len(scope) > 1 and scope != terms[-len(scope) :]]

    def _redone(self, term: Entry) -> list[Entry]:
        """The last sum over again, with a new figure in place of its last of that kind."""
        alike = [factor for factor in self._last_factors if factor.measure is term.measure]
        if not alike or term.is_result or term.link in OPERATORS or term.words.start < self._last_factors[-1].words.end:
            return []
        if term.cues & SIGNED != alike[-1].cues & SIGNED:
            return []
        return [*(factor for factor in self._last_factors if factor is not alike[-1]), term]

    def _earlier(self, scope: list[Entry]) -> Iterator[Entry]:
        return (entry for entry in reversed(self.recent) if entry.words.start < scope[0].words.start)

    def _borrowed(self, scope: list[Entry], result: Entry) -> list[Entry]:
        """A total, quantity or rate from earlier in the call that a term in the scope lacks."""
        found = [self._total_to_adjust(scope)]
        for term in (*scope, result):
            if term.per and not any(_counts(other, term) for other in scope):
                found.append(next((other for other in self._earlier(scope) if _counts(other, term)), None))
            elif term is not result and term.measure is Measure.COUNT and not any(other.is_rate for other in scope):
                rates = (other for other in self._earlier(scope) if other.is_rate and _counts(term, other))
                found.append(next(rates, None))
        return [entry for entry in dict.fromkeys(found) if entry]

    def _total_to_adjust(self, scope: list[Entry]) -> Entry | None:
        """The last total, for "after the $20 voucher", when other prices have come between."""
        first = scope[0]
        is_adjustment = first.link in (Link.PLUS, Link.MINUS) or Cue.APPLYING in first.before
        if not is_adjustment or first.measure is Measure.COUNT or any(term.is_result for term in scope):
            return None
        earlier = [entry for entry in self.open if entry.words.start < first.words.start]
        total = next((entry for entry in reversed(earlier) if entry.announced), None)
        return total if total and total is not earlier[-1] else None

    def _standing_fee(self, scope: list[Entry]) -> Entry | None:
        """A fee or tax that went into an earlier result, and may apply to the next option too."""
        fees = (entry for entry in self._earlier(scope) if Cue.SURCHARGE in entry.cues and not entry.is_result)
        fee = next((fee for fee in fees if fee.measure is not Measure.COUNT and Cue.EXTRA not in fee.after), None)
        return None if fee in self.open or any(fee and fee.repeats(term) for term in scope) else fee


def _learn_rates(factors: list[Entry]) -> None:
    """Once "three nights at $100" has been worked out, the $100 is known to be for a night."""
    for quantity, price in pairwise(factors):
        if price.link is Link.AT and not price.per:
            price.per = quantity.nouns


def _counts(quantity: Entry, rate: Entry) -> bool:
    if quantity.measure is not Measure.COUNT or quantity is rate:
        return False
    unnamed = ANY_THING in rate.per or not rate.per or not quantity.nouns
    return unnamed or not rate.per.isdisjoint(quantity.nouns) or bool(conversion(quantity.nouns, rate.per))


def _restates(entry: Entry, earlier: Entry) -> bool:
    """Two items can have one price, so an equal figure is not enough."""
    if not entry.repeats(earlier):
        return False
    if entry.measure is Measure.COUNT and entry.nouns and entry.nouns.isdisjoint(earlier.nouns):
        return False
    same_topic = not entry.topic.isdisjoint(earlier.topic)
    opens_sum = entry.leads_on and entry.link is Link.NONE
    if entry.sentence is earlier.sentence:
        is_a_base = word_at(entry.sentence, entry.words.start - 2) in ("%", "percent")
        return (
            opens_sum
            or is_a_base
            or (entry.measure is Measure.PERCENT and entry.cues & SIGNED == earlier.cues & SIGNED and not entry.topic)
        )
    if earlier.is_result or opens_sum:
        is_known = word_at(entry.sentence, entry.words.start - 1) in listed("definite")
        return same_topic or is_known or entry.link is not Link.PLUS
    if entry.utterance == earlier.utterance and entry.link is Link.NONE and entry.measure is Measure.MONEY:
        return False
    return same_topic or not entry.topic


def _inherit(entry: Entry, first: Entry) -> None:
    entry.is_result = entry.is_result or first.is_result
    entry.per = entry.per or first.per
    entry.cues |= first.cues & _TAKEN_AWAY
    if first.measure is Measure.COUNT:
        entry.measure, entry.nouns, entry.stray = Measure.COUNT, entry.nouns or first.nouns, False


def _is_spent(entry: Entry, factor: Entry) -> bool:
    """A factor that was said twice is used up both times."""
    return entry is factor or (entry.words.start < factor.words.start and entry.repeats(factor))


def _may_bear_on(entry: Entry, result: Entry) -> bool:
    if entry.is_limit:
        # What is left of a budget, or what is over it.
        return Cue.REMAINDER in result.cues or entry.sentence is result.sentence
    is_close = entry.utterance == result.utterance and result.words.start - entry.words.end < _STRAY_REACH
    return is_close or not entry.stray


def _running(terms: list[Entry], result: Entry) -> list[list[Entry]]:
    """The totals so far with what this turn adds to them, passing over the offers that came between."""
    if not result.may_be_money or len(terms) < 3 or terms[0].utterance == result.utterance:
        return []
    totals = [term for term in terms if term.is_result and term.may_be_money and term.utterance != result.utterance]
    own = [term for term in terms if term.utterance == result.utterance]
    scopes = [[*totals[-count:], *own] for count in range(1, min(len(totals), _MOST_TOTALS) + 1)]
    return [scope for scope in scopes if len(scope) > 1 and scope != terms[-len(scope) :]]


def _without_stale(terms: list[Entry], result: Entry) -> list[Entry]:
    """Of what was said a while ago, prices still stand, and other numbers only if the words come back to them."""
    since = result.utterance - _FRESH_UTTERANCES
    if not terms or terms[0].utterance >= since:
        return terms
    named = result.keys.union(*[term.keys for term in terms if term.utterance >= since])
    wants_money = result.measure is Measure.MONEY or result.announced or Cue.REMAINDER in result.cues
    return [
        term
        for term in terms
        if term.utterance >= since
        or not named.isdisjoint(term.keys)
        or (wants_money and (term.measure is Measure.MONEY or term.leads_on or (term.is_result and term.may_be_money)))
    ]


def _can_start(terms: list[Entry], index: int) -> bool:
    term = terms[index]
    if index == 0 or term.is_result or term.sentence is not terms[index - 1].sentence:
        return True
    if term.link in (Link.AT, Link.TIMES, Link.DIVIDED):
        return False
    if terms[index - 1].is_result or Cue.ALTERNATIVE in term.before:
        return True
    if terms[index - 1].words.end == term.words.start and terms[index - 1].measure is term.measure is Measure.MONEY:
        # The middle of "$10, $20 and $30".
        return False
    return term.link not in OPERATORS and (term.leads_on or not term.sentence.utterance.punctuated)
