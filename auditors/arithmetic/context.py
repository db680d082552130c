"""Reads the words around each amount: what it is for, how it joins the one before, and whether it is a total."""

from bisect import bisect_left, insort
from collections.abc import Sequence

from auditors.arithmetic.bare import settle_bare
from auditors.arithmetic.entry import ANY_THING, OPERATORS, Cue, Entry, Link, Measure
from auditors.arithmetic.links import awaits_its_effect, find_link, gap_between
from auditors.arithmetic.lists import lines_of, listed_party
from auditors.arithmetic.mentions import amount_words, find_mentions
from auditors.arithmetic.retractions import without_retracted
from auditors.arithmetic.standing import is_a_range, mark_standing
from auditors.arithmetic.surroundings import CueMap, Place, rate_after, rate_within, tail_end
from auditors.arithmetic.vocabulary import carries_topic, listed, listed_keys, topic_of, word_at
from auditors.language import Kind, Sentence, Speech, Utterance, Value
from auditors.lexicons import word_set

_LONGEST_LEAD = 16
_LONGEST_HEADING = 8
_RESULT_CUES = frozenset({Cue.TOTAL, Cue.THEREFORE})


def read_entries(speech: Speech, utterances: Sequence[Utterance]) -> list[Entry]:
    cues = CueMap(speech)
    worded = amount_words()
    starts = [value.start for value in speech.values if value.readings]
    entries: list[Entry] = []
    for utterance in utterances:
        is_worded = not worded.isdisjoint(speech.words[utterance.start : utterance.end])
        if is_worded or bisect_left(starts, utterance.start) < bisect_left(starts, utterance.end):
            entries += _read_utterance(utterance, utterance.values, is_worded, cues)
    return entries


def _read_utterance(utterance: Utterance, values: list[Value], is_worded: bool, cues: CueMap) -> list[Entry]:
    starts = [value.start for value in values]
    lines = lines_of(utterance)
    entries: list[Entry] = []
    for line in lines:
        in_line = values[bisect_left(starts, line.start) : bisect_left(starts, line.end)]
        if (in_line or is_worded) and (mentions := find_mentions(line, in_line, is_worded)):
            _describe_all(mentions, line, cues)
            entries += mentions
    if not entries:
        return []
    if lines is not utterance.sentences and (party := listed_party(utterance)):
        entries = [entry for entry in entries if not entry.words.overlaps(party.words)]
        insort(entries, party, key=lambda entry: entry.words.start)
    if len(lines) > 1:
        _mark_headed_totals(entries, lines, cues)
    if len(values) > 1:
        _attach_codes(values, entries)
    return without_retracted(entries)


def _describe_all(entries: Sequence[Entry], sentence: Sentence, cues: CueMap) -> None:
    lead_start, previous = sentence.start, None
    for index, entry in enumerate(entries):
        limit = entries[index + 1].words.start if index + 1 < len(entries) else sentence.end
        lead_start = min(entry.words.start, max(lead_start, entry.words.start - _LONGEST_LEAD))
        lead_start, previous = _describe(entry, previous, lead_start, limit, cues), entry
    _mark_totals(entries)


def _describe(entry: Entry, previous: Entry | None, lead_start: int, limit: int, cues: CueMap) -> int:
    """Fill in the entry's context, and return where the next one's lead starts."""
    words = entry.words.speech.words
    entry.per, rate_end = rate_after(entry, limit)
    lead_cues = cues.within(lead_start, entry.words.start)
    if lead_cues:
        entry.mark(*_in_force(lead_cues))
    end = tail_end(entry, rate_end, limit, cues)
    lead, tail = words[lead_start : entry.words.start], words[rate_end:end]
    if end > entry.words.end:
        entry.after = frozenset([cue for _, _, cue in cues.within(entry.words.end, end)])
        entry.cues |= entry.after
    subject = topic_of(lead)
    entry.topic = subject | topic_of(tail) if tail else subject
    entry.has_subject = bool(subject) or any(map(carries_topic, lead))
    entry.opens_sentence = previous is None
    entry.predicated = not listed("copulas").isdisjoint(lead[-2:])
    entry.directly_predicated = entry.predicated and bool(previous) and not entry.has_subject and "of" not in lead
    entry.link = find_link(entry, previous, lead, lead_cues)
    if entry.may_be_money:
        mark_standing(entry, end, tail)
    if not entry.per:
        entry.per = rate_within(lead + tail if entry.measure is Measure.MONEY else lead)
    if previous:
        _relate(previous, entry)
    if _concludes(entry, previous, lead) or (previous and _carries_on(previous, entry)):
        entry.mark(Cue.THEREFORE)
    if entry.measure is Measure.BARE:
        settle_bare(entry, previous, lead, tail)
    return end


def _in_force(cues: Sequence[Place]) -> list[Cue]:
    """In "if you pay now, that's $90", the "if" is over by the time the amount comes."""
    found = [cue for _, _, cue in cues]
    if Cue.NEW_SUBJECT not in found and Cue.ASIDE not in found:
        return found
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
    elif gap == ["to"] and is_a_range(previous, entry):
        previous.is_vague = entry.is_vague = True
    elif previous.per and not entry.per and not entry.topic and "now" in gap and entry.may_be_money:
        # "It was $17 a month, and is now $18".
        entry.per = previous.per
        previous.mark(Cue.ASIDE)
    elif previous.per and gap[-1:] == ["or"] and Cue.THEREFORE in entry.after:
        # "$30 each, or $60 for both".
        entry.before, entry.cues = frozenset(), entry.after
    elif entry.link in OPERATORS or entry.link is Link.AT or (gap == ["and"] and previous.may_be_money):
        previous.leads_on, previous.stray = True, False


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
    follows_premise = previous is not None and not listed("done").isdisjoint(gap_between(previous, entry)[:1])
    is_main = entry.predicated and (follows_premise or not listed("general").isdisjoint(lead[-4:-1]))
    return (has_clause and "there" not in lead) or is_main


def _carries_on(previous: Entry, entry: Entry) -> bool:
    """In "so for all three it's $160", the "so" is about the price and not the count."""
    is_preamble = previous.measure is Measure.COUNT and Cue.THEREFORE in previous.cues
    is_an_item = entry.has_subject and not (entry.predicated and entry.topic.isdisjoint(listed_keys("separate_sums")))
    return is_preamble and entry.may_be_money and entry.link is Link.NONE and not is_an_item and not entry.per


def _mark_totals(entries: Sequence[Entry]) -> None:
    """In "the total for three nights at $120 is $360", the word "total" waits for the amount that it is about."""
    waiting = False
    for entry in entries:
        waiting = waiting or Cue.TOTAL in entry.before
        if not waiting and Cue.TOTAL not in entry.after:
            continue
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
    alone = [entry for entry in entries if entry.words.start == entry.sentence.start and not entry.topic]
    ending_at = {line.end: line for line in lines} if alone else {}
    for entry in alone:
        heading = ending_at.get(entry.words.start) if entry.measure is Measure.MONEY else None
        if heading and len(heading) <= _LONGEST_HEADING and not heading.values:
            entry.announced |= any(cue is Cue.TOTAL for _, _, cue in cues.within(heading.start, heading.end))


def _attach_codes(values: Sequence[Value], entries: Sequence[Entry]) -> None:
    """A price is for the code last named. A total is for those named since the amount before it, or just after it."""
    codes = [value for value in values if not value.readings and value.kind is Kind.REFERENCE]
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
