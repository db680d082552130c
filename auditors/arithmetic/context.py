"""Reads the words around each amount: what it is for, how it joins the one before, and whether it is a total."""

from bisect import bisect_left, insort
from collections.abc import Sequence

from auditors.arithmetic.entry import ANY_THING, OPERATORS, Cue, Entry, Link, Measure
from auditors.arithmetic.links import awaits_its_effect, find_link, gap_between
from auditors.arithmetic.lists import lines_of, listed_party
from auditors.arithmetic.mentions import amount_words, find_mentions
from auditors.arithmetic.retractions import without_retracted
from auditors.arithmetic.surroundings import CueMap, Place, rate_after, rate_within, tail_end
from auditors.arithmetic.units import PERSON, keys_of
from auditors.arithmetic.vocabulary import carries_topic, listed, listed_keys, topic_of, word_at
from auditors.language import Kind, Sentence, Speech, Utterance, Value
from auditors.lexicons import word_set

_LONGEST_LEAD = 16
_LONGEST_HEADING = 8
_MOST_WANTED = 24
"""After "you need" or "for", a bare number up to this is how many, and a larger one may be a price."""
_RESULT_CUES = frozenset({Cue.TOTAL, Cue.THEREFORE})


def read_entries(speech: Speech, utterances: Sequence[Utterance]) -> list[Entry]:
    cues = CueMap(speech)
    return [entry for utterance in utterances for entry in _read_utterance(utterance, cues)]


def _read_utterance(utterance: Utterance, cues: CueMap) -> list[Entry]:
    values = utterance.values
    is_worded = not amount_words().isdisjoint(utterance.words)
    starts = [value.start for value in values if value.readings]
    if not starts and not is_worded:
        return []
    lines = lines_of(utterance)
    entries: list[Entry] = []
    for line in lines:
        if is_worded or bisect_left(starts, line.start) < bisect_left(starts, line.end):
            entries += _read_sentence(line, cues)
    if not entries:
        return []
    if lines is not utterance.sentences and (party := listed_party(utterance)):
        entries = [entry for entry in entries if not entry.words.overlaps(party.words)]
        insort(entries, party, key=lambda entry: entry.words.start)
    if len(lines) > 1:
        _mark_headed_totals(entries, lines, cues)
    if len(values) > len(starts):
        _attach_codes(values, entries)
    return without_retracted(entries)


def _read_sentence(sentence: Sentence, cues: CueMap) -> list[Entry]:
    entries = find_mentions(sentence)
    lead_start, previous = sentence.start, None
    for index, entry in enumerate(entries):
        limit = entries[index + 1].words.start if index + 1 < len(entries) else sentence.end
        lead_start = min(entry.words.start, max(lead_start, entry.words.start - _LONGEST_LEAD))
        lead_start, previous = _describe(entry, previous, lead_start, limit, cues), entry
    _mark_totals(entries)
    return entries


def _describe(entry: Entry, previous: Entry | None, lead_start: int, limit: int, cues: CueMap) -> int:
    """Fill in the entry's context, and return where the next one's lead starts."""
    words = entry.words.speech.words
    entry.per, rate_end = rate_after(entry, limit)
    end = tail_end(entry, rate_end, limit, cues)
    lead, tail = words[lead_start : entry.words.start], words[rate_end:end]
    lead_cues = cues.within(lead_start, entry.words.start)
    entry.cues = entry.after = frozenset([cue for _, _, cue in cues.within(entry.words.end, end)])
    if lead_cues:
        entry.mark(*_standing(lead_cues))
    subject = topic_of(lead)
    entry.topic = subject | topic_of(tail) if tail else subject
    entry.has_subject = bool(subject) or any(map(carries_topic, lead))
    entry.opens_sentence = previous is None
    entry.predicated = not listed("copulas").isdisjoint(lead[-2:])
    entry.directly_predicated = entry.predicated and bool(previous) and not entry.has_subject and "of" not in lead
    entry.link = find_link(entry, previous, lead, lead_cues)
    if entry.may_be_money:
        _mark_standing(entry, end, tail)
    if not entry.per:
        entry.per = rate_within(lead + tail if entry.measure is Measure.MONEY else lead)
    if previous:
        _relate(previous, entry)
    if _concludes(entry, previous, lead) or (previous and _carries_on(previous, entry)):
        entry.mark(Cue.THEREFORE)
    if entry.measure is Measure.BARE:
        _settle_bare(entry, previous, lead, tail)
    return end


def _is_limit(entry: Entry, tail: Sequence[str]) -> bool:
    """Reads "under $200" and "your $200 budget", but not "just under $200"."""
    speech, before = entry.words.speech, entry.words.start - 1
    if tail and tail[0] in listed("limits") and word_at(entry.sentence, before) in listed("determiners"):
        return True
    if tail[:1] == ["of"] and tail[1:2] in (["cover"], ["coverage"]):
        return True
    limit = speech.cue_over("arithmetic.limit", before)
    if limit is None or limit.end != before + 1 or speech.cue_over("arithmetic.about", limit.start):
        return False
    has_moved = word_at(entry.sentence, limit.start - 1) in listed("moving") or Cue.TOTAL in entry.before
    return speech.words[limit.start] != "up" or not has_moved


def _mark_standing(entry: Entry, end: int, tail: Sequence[str]) -> None:
    """Whether a price is really being charged. Its own words stop at `end`."""
    speech = entry.words.speech
    entry.is_limit = _is_limit(entry, tail)
    if speech.cue_at("arithmetic.waived", end) or speech.cue_over("arithmetic.waiving", entry.words.start - 1):
        entry.is_waived = True
        entry.cues |= {Cue.DEDUCTION}
    is_paid = word_at(entry.sentence, entry.words.start - 1) == "the" and speech.cue_at("arithmetic.paid", end)
    if is_paid or (tail and tail[0] == "down"):
        entry.cues |= {Cue.SETTLED}


def _standing(cues: Sequence[Place]) -> list[Cue]:
    """In "if you pay now, that's $90", the "if" is over by the time the amount comes."""
    if len(cues) < 2:
        return [cue for _, _, cue in cues]
    restart = max((start for start, _, cue in cues if cue is Cue.NEW_SUBJECT), default=-1)
    cues = [(start, end, cue) for start, end, cue in cues if start > restart or cue not in _RESULT_CUES]
    drawn_at = max((start for start, _, cue in cues if cue in _RESULT_CUES), default=-1)
    return [cue for start, _, cue in cues if cue is not Cue.ASIDE or start > drawn_at]


def _relate(previous: Entry, entry: Entry) -> None:
    gap = gap_between(previous, entry)
    if gap == ["of"] and _counts_instalments(previous):
        entry.link, entry.per, entry.has_subject = Link.NONE, frozenset([ANY_THING]), False
        entry.mark(Cue.THEREFORE)
        previous.mark(Cue.SHARED)
    elif gap == ["to"] and word_at(previous.sentence, previous.words.start - 1) == "from":
        previous.mark(Cue.SETTLED)
        previous.stray = False
        if (
            "by"
            not in previous.sentence.speech.words[max(0, previous.words.start - _LONGEST_HEADING) : entry.words.start]
        ):
            # The new price is news, unless the agent said how far it moved.
            entry.topic, entry.has_subject = entry.topic | previous.topic, True
    elif gap == ["to"] and _is_a_range(previous, entry):
        previous.is_vague = entry.is_vague = True
    elif previous.per and gap[-1:] == ["or"] and Cue.THEREFORE in entry.after:
        # "$30 each, or $60 for both".
        entry.before, entry.cues = frozenset(), entry.after
    elif entry.link in OPERATORS or entry.link is Link.AT or (gap == ["and"] and previous.may_be_money):
        previous.leads_on, previous.stray = True, False


def _is_a_range(low: Entry, high: Entry) -> bool:
    """Reads "$25 to $40", but not "add $25 to $40" or "up by $25 to $40"."""
    is_plain = low.link in (Link.NONE, Link.AND) and word_at(low.sentence, low.words.start - 1) != "by"
    return is_plain and high.measure is Measure.MONEY and low.may_be_money and low.amount < high.amount


def _counts_instalments(entry: Entry) -> bool:
    """In "$660, in three payments of $220" the payment is worked out from the whole, and is no unit price."""
    sentence, words = entry.sentence, entry.words
    is_split = word_at(sentence, words.start - 1) in listed("before_instalments") and not entry.opens_sentence
    return is_split and word_at(sentence, words.end - 1) in listed("instalments")


def _concludes(entry: Entry, previous: Entry | None, lead: Sequence[str]) -> bool:
    """Whether it is the main clause's amount in "after the 10% discount, you pay $90"."""
    if entry.link is not Link.NONE or (previous is None and Cue.APPLYING not in entry.before):
        return False
    if lead and lead[-1] in listed("resulting") and awaits_its_effect(previous):
        return True
    sentence = entry.sentence
    has_premise = word_at(sentence, sentence.start) in listed("reasoning") or sentence.opening("arithmetic.applying")
    is_reasoned = has_premise and "and" not in lead
    applied = Cue.APPLYING in entry.before or (
        previous is not None and (is_reasoned or Cue.APPLYING in previous.before)
    )
    if not applied:
        return False
    has_clause = not word_set("grammar.subject").isdisjoint(lead[-7:])
    is_main = entry.predicated and not listed("general").isdisjoint(lead[-4:-1])
    return (has_clause and "there" not in lead) or is_main


def _carries_on(previous: Entry, entry: Entry) -> bool:
    """In "so for all three it's $160", the "so" is about the price and not the count."""
    is_preamble = previous.measure is Measure.COUNT and Cue.THEREFORE in previous.cues
    is_an_item = entry.has_subject and not (entry.predicated and entry.topic.isdisjoint(listed_keys("separate_sums")))
    return is_preamble and entry.may_be_money and entry.link is Link.NONE and not is_an_item and not entry.per


def _settle_bare(entry: Entry, previous: Entry | None, lead: Sequence[str], tail: Sequence[str]) -> None:
    """Decide whether a number with no unit is a count, may be a price, or is a stray."""
    is_whole = len(entry.readings) == 1 and entry.amount == entry.amount.to_integral_value()
    if not is_whole:
        return
    if previous and _is_taken_from(previous, entry):
        entry.measure, entry.nouns = Measure.COUNT, previous.nouns
    elif lead and entry.words.speech.pauses[entry.words.start - 1] and PERSON in keys_of(lead[-1:]):
        # "Passengers: 3".
        entry.measure, entry.nouns = Measure.COUNT, keys_of(lead[-1:])
    elif _is_how_many(entry) or (previous and _is_ordered(previous, entry)):
        entry.measure = Measure.COUNT
    else:
        is_priced = entry.predicated or entry.per or entry.link is not Link.NONE or entry.cues - {Cue.ASIDE}
        follows_at_once = previous is not None and (not lead or (lead == ["to"] and Cue.SETTLED in previous.before))
        entry.stray = not (is_priced or follows_at_once or not listed("purposes").isdisjoint(tail[:1]))


def _is_taken_from(previous: Entry, entry: Entry) -> bool:
    """Reads "320 miles, and the first 200 are included"."""
    is_taken_out = not entry.cues.isdisjoint((Cue.SETTLED, Cue.DEDUCTION)) and not entry.is_rate
    return is_taken_out and previous.measure is Measure.COUNT and entry.amount < previous.amount


def _is_how_many(entry: Entry) -> bool:
    """Reads "four of them", "between six" and "you'd need four"."""
    sentence, words = entry.sentence, entry.words
    if word_at(sentence, words.end) == "of" and word_at(sentence, words.end + 1) in listed("counted_pronouns"):
        return True
    before = word_at(sentence, words.start - 1)
    if before in listed("definite") and word_at(sentence, words.start - 2) == "for":
        return entry.amount <= _MOST_WANTED
    if before == "of" and word_at(sentence, words.start - 2) in listed("groups"):
        return not entry.is_rate
    return before in listed("sharing") or (
        before in listed("wanting") and entry.amount <= _MOST_WANTED and entry.cues <= {Cue.THEREFORE}
    )


def _is_ordered(previous: Entry, entry: Entry) -> bool:
    """The 3 of "$9 each, so three comes to $27", and the 40 of "$9 each, and you wanted 40"."""
    sentence, words = entry.sentence, entry.words
    before = word_at(sentence, words.start - 1)
    if before == "so" and word_at(sentence, words.end) in listed("clause_verbs"):
        return bool(previous.per) or (previous.measure is Measure.MONEY and entry.amount <= _MOST_WANTED)
    return bool(previous.per) and before in listed("wanting") and before != "for"


def _mark_totals(entries: Sequence[Entry]) -> None:
    """In "the total for three nights at $120 is $360", the word "total" waits for the amount that it is about."""
    waiting = False
    for entry in entries:
        waiting = waiting or Cue.TOTAL in entry.before
        if entry.link in OPERATORS or entry.link is Link.AT or entry.measure is Measure.PERCENT:
            continue
        if entry.is_limit:
            waiting = False
            continue
        is_detail = (entry.stray or not entry.may_be_money) and entry is not entries[-1]
        opens_sum = entry.leads_on and (entry.opens_sentence or not entry.may_be_money)
        if not is_detail and not opens_sum:
            entry.announced, waiting = waiting, False
        entry.announced = entry.announced or Cue.TOTAL in entry.after


def _mark_headed_totals(entries: Sequence[Entry], lines: Sequence[Sentence], cues: CueMap) -> None:
    """An amount alone on the line below the heading "Total cost" is that total."""
    ending_at = {line.end: line for line in lines}
    for entry in entries:
        heading = ending_at.get(entry.words.start) if entry.measure is Measure.MONEY and not entry.topic else None
        if heading and len(heading) <= _LONGEST_HEADING and not heading.values:
            entry.announced |= any(cue is Cue.TOTAL for _, _, cue in cues.within(heading.start, heading.end))


def _attach_codes(values: Sequence[Value], entries: Sequence[Entry]) -> None:
    """A price is for the code last named. A total is for those named since the amount before it, or just after it."""
    codes = [value for value in values if value.kind is Kind.REFERENCE and not value.readings]
    starts = [code.start for code in codes]
    since = 0
    for entry in entries if codes else ():
        index = bisect_left(starts, entry.words.start)
        if entry.announced:
            until = bisect_left(starts, min(entry.sentence.end, entry.words.end + _LONGEST_LEAD))
            entry.codes = frozenset(code.groups for code in codes[max(since, until - _LONGEST_LEAD) : until])
        elif index:
            entry.codes = frozenset([codes[index - 1].groups])
        if entry.measure is Measure.MONEY:
            since = index
