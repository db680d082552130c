"""Reads the words around each amount: what it is for, how it joins the one before, and whether it is a total."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import pairwise

from auditors.arithmetic.entry import ANY_THING, OPERATORS, Cue, Entry, Link, Measure
from auditors.arithmetic.mentions import find_mentions
from auditors.arithmetic.units import key_of, with_kin
from auditors.language import Kind, Speech, Utterance
from auditors.lexicons import word_set, word_table

_LONGEST_LEAD = 16
_LONGEST_TAIL = 5
_OPERATOR_REACH = 6
_CUE_NAMES = [(cue, f"arithmetic.{cue}") for cue in Cue]
_RESULT_CUES = frozenset({Cue.TOTAL, Cue.THEREFORE})


class ContextReader:
    """Shares out the words between two amounts: a short tail goes to the first, and the rest leads the second."""

    def __init__(self, speech: Speech) -> None:
        self._speech = speech
        self._words = speech.words
        idle = {position for start, end in speech.places("arithmetic.idle") for position in range(start, end)}
        self._cues = sorted(
            (start, end, cue) for cue, name in _CUE_NAMES for start, end in speech.places(name) if start not in idle
        )

    def entries(self, utterance: Utterance) -> list[Entry]:
        found: list[Entry] = []
        for sentence in utterance.sentences:
            entries = find_mentions(sentence)
            lead_start = sentence.start
            for index, entry in enumerate(entries):
                limit = entries[index + 1].words.start if index + 1 < len(entries) else sentence.end
                lead_start = self._describe(entry, entries[index - 1] if index else None, lead_start, limit)
            _mark_totals(entries)
            found += entries
        _attach_codes(utterance, found)
        return _without_retracted(found, self._words)

    def _cues_in(self, start: int, end: int) -> list[tuple[int, int, Cue]]:
        return self._cues[bisect_left(self._cues, (start,)) : bisect_left(self._cues, (end,))]

    def _describe(self, entry: Entry, previous: Entry | None, lead_start: int, limit: int) -> int:
        """Fill in the entry's context, and return where the next one's lead starts."""
        start = entry.words.start
        lead_start = min(start, max(lead_start, start - _LONGEST_LEAD))
        entry.per, rate_end = self._rate(entry.words.end, limit)
        tail_end = self._tail_end(entry, rate_end, limit)
        lead, tail = self._words[lead_start:start], self._words[rate_end:tail_end]
        lead_cues = self._cues_in(lead_start, start)
        entry.before = _standing(lead_cues)
        entry.after = frozenset(cue for _, _, cue in self._cues_in(entry.words.end, tail_end))
        entry.cues = entry.before | entry.after
        entry.topic = _topic([*lead, *tail])
        entry.has_subject = bool(_topic(lead))
        entry.opens_sentence = previous is None
        entry.predicated = not word_set("arithmetic.copulas").isdisjoint(lead[-2:])
        entry.directly_predicated = (
            entry.predicated and previous is not None and not entry.has_subject and "of" not in lead
        )
        entry.link = self._link(entry, previous, lead, lead_cues)
        if _is_instalment(entry, previous):
            entry.link, entry.per = Link.NONE, frozenset([ANY_THING])
        if not entry.per and Cue.TOTAL not in entry.cues:
            entry.per = _rate_in_lead(lead)
        if previous and (entry.link in OPERATORS or entry.link is Link.AT or _is_paired(previous, entry)):
            previous.leads_on = True
        if _concludes(entry, previous, lead) or _is_instalment(entry, previous):
            entry.before |= {Cue.THEREFORE}
            entry.cues |= {Cue.THEREFORE}
        if entry.measure is Measure.BARE:
            _settle_bare(entry, previous, lead, tail)
        return tail_end

    def _rate(self, position: int, limit: int) -> tuple[frozenset[str], int]:
        """Reads "a night", "per person per day", "each", "monthly" and "to a case"."""
        words, keys = self._words, set[str]()
        while position < limit:
            word = words[position]
            if (
                word in word_set("arithmetic.containers") and words[position + 1 : position + 2] in (["a"], ["each"])
            ) or (word in ("for", "on") and words[position + 1 : position + 2] in (["each"], ["every"])):
                position += 1
            elif word in word_table("arithmetic.periods"):
                keys.add(key_of(word))
                position += 1
            elif nouns := self._rate_nouns(position, limit):
                keys.update(map(key_of, nouns))
                position += 1 + len(nouns)
            elif each := self._speech.cue_at("arithmetic.each", position):
                keys.add(ANY_THING)
                position = each.end
            else:
                break
        return with_kin(frozenset(keys)), min(position, limit)

    def _rate_nouns(self, position: int, limit: int) -> list[str]:
        words, pauses = self._words, self._speech.pauses
        slashed = pauses[position - 1] == "-" and words[position] in word_table("calendar.duration_units")
        if words[position] not in word_set("arithmetic.rate_openers") or slashed:
            return []
        if pauses[position - 1] == "," and words[position] != "per":
            return []
        nouns = []
        for index in range(position + 1, min(position + 3, limit)):
            word = words[index]
            if pauses[index - 1] == "," or not word.isalpha() or not _carries_topic(word):
                break
            nouns.append(word)
            if word in word_table("calendar.duration_units"):
                break
        return [] if nouns[:1] in (["piece"], ["pop"]) else nouns

    def _tail_end(self, entry: Entry, start: int, limit: int) -> int:
        words, pauses = self._words, self._speech.pauses
        closes_sentence = limit == entry.sentence.end
        end = start
        while end < min(limit, start + _LONGEST_TAIL) and (pauses[end - 1] != "," or closes_sentence):
            word = words[end]
            if word in word_set("arithmetic.clause_openers") and not (word == "less" and end + 1 >= limit):
                # In "labour is 200 discount is 20", the noun belongs to the amount after it.
                is_verb = word in ("is", "are", "was", "comes") and not closes_sentence
                return start + _before_subject(words[start:end], entry) if is_verb else end
            if not closes_sentence and (word in ("at", "@") or self._starts_link(end)):
                break
            end += 1
        # In "$1,000 goes up by 5%", the words that run into the next amount are about it.
        runs_in = end == limit and not closes_sentence and words[end - 1] in ("by", "of", "costs", "cost")
        return min(end, start + (words[start] in ("off", "discount"))) if runs_in else end

    def _starts_link(self, position: int) -> bool:
        return any(
            cue in (Cue.MINUS, Cue.TIMES, Cue.DIVIDED, Cue.CORRECTION)
            or (cue is Cue.PLUS and self._words[position] != "on")
            or (cue is Cue.TOTAL and self._words[end - 1] in ("to", "at", "out", "totaling", "totalling", "totals"))
            or (cue is Cue.TOTAL and self._words[end : end + 1] in (["of"], ["is"], ["comes"]))
            for _, end, cue in self._cues_in(position, position + 1)
        )

    def _link(self, entry: Entry, previous: Entry | None, lead: list[str], cues: list[tuple[int, int, Cue]]) -> Link:
        start = entry.words.start
        if previous and _is_written_minus(previous, entry):
            return Link.MINUS
        if previous and _is_multiplier(previous, entry):
            return Link.TIMES
        for first, end, cue in reversed(cues):
            if cue in _RESULT_CUES or (cue is Cue.REMAINDER and self._words[first].startswith("leav")):
                break
            gap = self._words[end:start]
            if cue is Cue.TIMES and len(gap) <= 1 and (previous or self._words[first] != "into"):
                return Link.TIMES
            if cue is Cue.DIVIDED and len(gap) <= 1:
                return Link.DIVIDED
            if cue in (Cue.PLUS, Cue.MINUS) and len(gap) <= _OPERATOR_REACH and gap[:1] != ["than"]:
                if "it" not in gap and "you" not in gap:
                    return Link.PLUS if cue is Cue.PLUS else Link.MINUS
        if previous and _is_unit_price(previous, entry, lead):
            return Link.AT
        return Link.AND if "and" in lead[:1] or "with" in lead[:2] else Link.NONE


def _standing(cues: list[tuple[int, int, Cue]]) -> frozenset[Cue]:
    """In "if you pay now, that's $90", the "if" is over by the time the amount comes."""
    drawn_at = max((start for start, _, cue in cues if cue in _RESULT_CUES), default=-1)
    return frozenset(cue for start, _, cue in cues if cue is not Cue.ASIDE or start > drawn_at)


def _concludes(entry: Entry, previous: Entry | None, lead: list[str]) -> bool:
    """Whether it is the main clause's amount in "after the 10% discount, you pay $90"."""
    applied = Cue.APPLYING in entry.before or (previous is not None and Cue.APPLYING in previous.before)
    return (
        applied
        and entry.link is Link.NONE
        and not word_set("grammar.subject").isdisjoint(lead[-5:])
        and "there" not in lead
    )


def _is_instalment(entry: Entry, previous: Entry | None) -> bool:
    """The $220 of "$660, in three payments of $220" is worked out from the whole."""
    if previous is None or previous.measure is not Measure.COUNT or previous.words.end != entry.words.start - 1:
        return False
    words = entry.words.speech.words
    return (
        words[previous.words.end] == "of"
        and words[previous.words.end - 1] in word_set("arithmetic.instalments")
        and words[previous.words.start - 1] in ("in", "into", "as", "over", "across")
        and not previous.opens_sentence
    )


def _is_paired(previous: Entry, entry: Entry) -> bool:
    """Whether the two are "360 and 45", with nothing else between."""
    return entry.words.speech.words[previous.words.end : entry.words.start] == ["and"]


def _before_subject(tail: list[str], entry: Entry) -> int:
    """How many of the words between an amount and a verb are the amount's, and not the subject of a new clause."""
    determiners, openers = word_set("arithmetic.determiner"), word_set("arithmetic.tail_openers")
    for index, word in enumerate(tail):
        if word in determiners and (index == 0 or tail[index - 1] not in openers):
            return index
    is_attributive = entry.words.speech.words[entry.words.start - 1] in determiners or entry.link in OPERATORS
    is_own = is_attributive or not entry.may_be_money or not openers.isdisjoint(tail[:1])
    return (
        len(tail)
        if is_own
        or (tail[:1] in (["total"], ["discount"], ["deposit"])
        and entry.words.speech.words[entry.words.start - 1] not in word_set("arithmetic.copulas"))
        else 0
    )


def _is_written_minus(previous: Entry, entry: Entry) -> bool:
    """The dash of "$725 - $503 = $222", which is otherwise read as a pause."""
    speech, words = entry.words.speech, entry.words
    if previous.words.end != words.start or "=" not in speech.words[words.end : min(words.end + 8, entry.sentence.end)]:
        return False
    between = speech.call.turns[words.turn].text[speech.ends[words.start - 1] : speech.starts[words.start]]
    return between.strip() in ("-", "–", "−")


def _is_multiplier(previous: Entry, entry: Entry) -> bool:
    """The second number of "12 feet by 15", or an exchange rate."""
    gap = entry.words.speech.words[previous.words.end : entry.words.start]
    if gap == ["by"]:
        is_a_name = entry.words.speech.words[previous.words.start - 1] in word_set("arithmetic.determiner")
        return (
            not is_a_name and previous.measure is not Measure.MONEY and entry.measure in (Measure.COUNT, Measure.BARE)
        )
    return previous.measure is Measure.MONEY and entry.measure is Measure.BARE and gap[-2:] == ["rate", "of"]


def _is_unit_price(previous: Entry, entry: Entry, lead: list[str]) -> bool:
    is_priced = previous.measure is Measure.MONEY or (previous.measure is Measure.BARE and previous.is_rate)
    if is_priced or Measure.PERCENT in (previous.measure, entry.measure) or "and" in lead:
        return False
    gap = entry.words.speech.words[previous.words.end : entry.words.start]
    if gap == ["of"]:
        return previous.measure is Measure.COUNT
    if not gap:
        return entry.measure is Measure.MONEY and entry.words.speech.pauses[previous.words.end - 1] == ""
    return not _RESULT_CUES & entry.before and not {"at", "@"}.isdisjoint(lead[-2:]) and len(gap) <= _LONGEST_TAIL + 3


def _carries_topic(word: str) -> bool:
    return word not in word_set("grammar.function") and word not in word_set("arithmetic.general")


def _topic(words: Iterable[str]) -> frozenset[str]:
    return frozenset(key_of(word) for word in words if word[0].isalpha() and _carries_topic(word))


def _rate_in_lead(lead: Sequence[str]) -> frozenset[str]:
    """Reads "each box costs", "the price per night is" and "the monthly rate is"."""
    keys = {key_of(word) for word in lead if word in word_table("arithmetic.periods")}
    for word, following in pairwise([*lead, ""]):
        if following in ("rate", "price") and word in word_table("calendar.duration_units"):
            keys.add(key_of(word))
        elif word in ("each", "every", "per"):
            keys.add(key_of(following) if following and _carries_topic(following) else ANY_THING)
    return with_kin(frozenset(keys))


def _settle_bare(entry: Entry, previous: Entry | None, lead: list[str], tail: list[str]) -> None:
    whole = len(entry.readings) == 1 and entry.amount == entry.amount.to_integral_value()
    wanted = bool(lead) and lead[-1] in word_set("arithmetic.wanting") and not entry.cues & _RESULT_CUES
    sharing = Cue.SHARED in entry.before and lead[-1] in ("between", "among", "amongst", "across")
    of_them = tail[:1] == ["of"] and tail[1:2] in (["them"], ["those"], ["these"], ["the"])
    is_taken_out = not entry.cues.isdisjoint((Cue.SETTLED, Cue.DEDUCTION)) and not entry.is_rate
    if previous and previous.measure is Measure.COUNT and is_taken_out and whole and entry.amount < previous.amount:
        # "320 miles, and the first 200 are included."
        entry.measure, entry.nouns = Measure.COUNT, previous.nouns
    elif whole and (of_them or sharing or (wanted and entry.amount < 25 and not entry.cues)):
        entry.measure = Measure.COUNT
    else:
        priced = entry.predicated or entry.per or entry.link is not Link.NONE or entry.cues - {Cue.ASIDE}
        entry.stray = not (
            priced or tail[:1] in (["for"], ["on"]) or not whole or (not lead and not entry.opens_sentence)
        )


def _mark_totals(entries: list[Entry]) -> None:
    """In "the total for three nights at $120 is $360", the word "total" waits for the amount that it is about."""
    waiting = False
    for index, entry in enumerate(entries):
        waiting = waiting or Cue.TOTAL in entry.before
        is_factor = entry.link in OPERATORS or entry.link is Link.AT or entry.measure is Measure.PERCENT
        is_detail = not entry.may_be_money and index + 1 < len(entries)
        opens_sum = entry.leads_on and (entry.opens_sentence or not entry.may_be_money)
        if not (is_factor or is_detail or opens_sum or (entry.stray and index + 1 < len(entries))):
            entry.announced = waiting
            waiting = False
        if Cue.TOTAL in entry.after and not is_factor:
            entry.announced = True
        if entry.leads_on:
            entry.stray = False


def _attach_codes(utterance: Utterance, entries: list[Entry]) -> None:
    codes = [value for value in utterance.values if value.kind is Kind.REFERENCE and not value.readings]
    starts = [code.start for code in codes]
    for entry in entries if codes else ():
        if index := bisect_left(starts, entry.words.start):
            entry.code = codes[index - 1].groups
        if index < len(codes) and codes[index].start < entry.sentence.end and entry.announced:
            entry.code = codes[index].groups


def _without_retracted(entries: list[Entry], words: Sequence[str]) -> list[Entry]:
    """Drops the 200 of "180, not 200" and of "200, sorry, 180". The amount that stands takes the other's part."""
    kept: list[Entry] = []
    for entry in entries:
        if "not" in words[max(entry.sentence.start, entry.words.start - 2) : entry.words.start]:
            continue
        if kept and _corrects(entry, kept[-1]):
            _take_over(entry, kept.pop())
        kept.append(entry)
    return kept


def _corrects(entry: Entry, earlier: Entry) -> bool:
    speech = entry.words.speech
    gap = speech.stretch(earlier.words.end, entry.words.start)
    alike = entry.measure is earlier.measure or Measure.BARE in (entry.measure, earlier.measure)
    if not alike or len(gap) > _LONGEST_LEAD or entry.leads_on > earlier.leads_on + (not earlier.may_be_money):
        return False
    return (
        gap.cue("arithmetic.correction") is not None
        or gap.words == ["no"]
        or ("actually" in gap.words[-3:] and len(gap) < 6 and not entry.topic)
    )


def _take_over(entry: Entry, retracted: Entry) -> None:
    entry.before |= retracted.before
    entry.cues = entry.before | entry.after
    entry.per = entry.per or retracted.per
    entry.nouns = entry.nouns or retracted.nouns
    entry.announced = entry.announced or retracted.announced
    entry.link, entry.topic, entry.stray = retracted.link, retracted.topic, retracted.stray
    entry.opens_sentence, entry.predicated = retracted.opens_sentence, retracted.predicated
    if entry.measure is Measure.BARE:
        entry.measure, entry.unit = retracted.measure, retracted.unit
