"""Names that are given on request, whole or spelled out."""

from collections.abc import Sequence

from auditors.call import DetailKind
from auditors.language import Stretch, Utterance
from auditors.lexicons import word_set
from auditors.personal.businesses import follows_venue_word, is_make
from auditors.personal.code_shapes import names_a_product
from auditors.personal.marks import Marks
from auditors.personal.name_extent import claim_name, is_initial
from auditors.personal.requests import after_links, is_request, replies
from auditors.personal.runs import Run
from auditors.personal.senses import could_be_name
from auditors.personal.vocabulary import Rank, Symbol, is_ordinal

_SHORTEST_SPELLING = 4
_LONGEST_BARE_REPLY = 3
_LONGEST_PHRASE = 6
_LONGEST_SCRAP = 3
_REACH = 20
_NO_ANSWERS = ("person", "acknowledgements")


def find_requested_names(marks: Marks) -> None:
    for start, end in marks.cues("name"):
        if not marks.speech.cue_over("personal.thing_name", start) and is_request(marks, start, end):
            is_given = marks.is_taken(after_links(marks, end, marks.utterance(start).end - 1))
            _read_replies(marks, start, is_asked=not is_given)
    for start, end in marks.cues("name_part"):
        # "And last?" asks for the rest of a name that has just been given.
        question = marks.utterance(start)
        is_terse = end == question.end and len(question) <= _LONGEST_BARE_REPLY
        if is_terse and marks.kinds.get(question.start - 1) is DetailKind.NAME:
            _read_replies(marks, start, is_asked=True)
    _find_requested_people(marks)


def _find_requested_people(marks: Marks) -> None:
    """The reply to "Who?" may be a name, and may as well be "my wife"."""
    people = word_set("personal.person")
    for question in marks.speech.utterances:
        if marks.words[question.end - 1] in people and _asks_for_a_role(question):
            for reply in replies(marks, question.start)[:1]:
                _claim_mentioned(marks, reply, is_asked=True)
                _claim_whole_phrase(marks, reply)
    for start, end in marks.cues("who"):
        if is_request(marks, start, end) and not marks.speech.cue_over("personal.who_firm", start):
            for reply in replies(marks, start)[:1]:
                _claim_mentioned(marks, reply, is_asked=False)


def _asks_for_a_role(question: Utterance) -> bool:
    """Such as "Patient?" or "And the second guest?"."""
    words = question.sentences[-1].words[:-1]
    return all(word in ("and", "the", "your", "other", "lead", "account", "card") or is_ordinal(word) for word in words)


def _read_replies(marks: Marks, request: int, *, is_asked: bool) -> None:
    for reply in replies(marks, request):
        if is_asked:
            _claim_bare_reply(marks, reply)
            _claim_garbled_spelling(marks, reply)
        _claim_mentioned(marks, reply, is_asked=is_asked)
        if is_asked:
            _claim_whole_phrase(marks, reply)


def _claim_whole_phrase(marks: Marks, reply: Stretch) -> None:
    """A short phrase with a name in it is all name: "Peregrine St John Ashby", or the misheard "shove on oh brian"."""
    start = _after_lead_in(marks, reply)
    end = start + 1
    while end < reply.end and end - start <= _LONGEST_PHRASE and marks.runs_on(end):
        end += 1
    free = [at for at in range(start, end) if not marks.is_taken(at)]
    has_name = any(marks.kinds.get(at) is DetailKind.NAME for at in range(start, end))
    if has_name and end - start <= _LONGEST_PHRASE and all(_fits_in_name(marks, at) for at in free):
        marks.claim(free, DetailKind.NAME)


def _fits_in_name(marks: Marks, position: int) -> bool:
    word = marks.traits[position]
    if word.plain in word_set("personal.business") and not word.is_surname:
        return False
    if marks.is_cased(position):
        return marks.has_capital(position) and word.plain not in ("i", "a", "our", "my")
    return word.plain in word_set("personal.syllables") or not (word.rank is Rank.NEVER or word.is_public)


def _after_lead_in(marks: Marks, reply: Stretch) -> int:
    start, leads = reply.start, word_set("personal.name_leads")
    while start < reply.end - 1 and marks.words[start] in leads and not marks.is_taken(start):
        start += 1
    return start


def _claim_bare_reply(marks: Marks, reply: Stretch) -> None:
    """A reply of a word or two is the name, however odd."""
    start = _after_lead_in(marks, reply)
    while start < reply.end - 1 and is_initial(marks, start):
        start += 1
    end = start + 1
    while end < min(reply.end, start + _REACH) and marks.runs_on(end) and marks.traits[end].rank is not Rank.NEVER:
        end += 1
    stands_alone = (
        not marks.runs_on(end) or marks.traits[end].symbol or marks.words[end] in word_set("personal.after_reply")
    )
    word = marks.traits[start]
    is_word = word.rank is not Rank.NEVER or (word.plain in word_set("personal.grammar_names") and len(reply) == 1)
    is_role = not word.is_namelike and any(word.plain in word_set(f"personal.{name}") for name in _NO_ANSWERS)
    is_free = not (marks.is_taken(start) or is_role) and not _has_business_word(marks, start, end)
    if stands_alone and is_word and is_free and end - start <= _LONGEST_BARE_REPLY:
        marks.claim(range(start, end), DetailKind.NAME)
        claim_name(marks, start, is_certain=True)
        claim_name(marks, end - 1, is_certain=True)


def _has_business_word(marks: Marks, start: int, end: int) -> bool:
    """A booking may be in a firm's name. A word such as "Court" is a surname too, and so it is hidden."""
    return any(
        word.plain in word_set("personal.business") and not word.is_surname for word in marks.traits[start + 1 : end]
    )


def _claim_garbled_spelling(marks: Marks, reply: Stretch) -> None:
    """Speech recognition runs some spelled letters together: "tra Cy M I ll s"."""
    scraps = range(_after_lead_in(marks, reply), reply.end)
    letters = sum(marks.traits[at].symbol is Symbol.LETTER for at in scraps)
    is_scraps = all(len(marks.words[at]) <= _LONGEST_SCRAP or marks.traits[at].rank >= Rank.SHARED for at in scraps)
    if is_scraps and letters >= 2 and letters * 4 >= len(scraps):
        marks.claim((at for at in scraps if marks.words[at].isalpha()), DetailKind.NAME)


def _claim_mentioned(marks: Marks, reply: Stretch, *, is_asked: bool) -> None:
    """Any likely name in a longer reply."""
    direct = after_links(marks, reply.start, reply.end)
    for position in range(reply.start, min(reply.end, reply.start + _REACH)):
        word = marks.traits[position]
        is_candidate = word.is_namelike or (marks.is_proper(position) and not (word.symbol or marks.after(position)))
        if not is_candidate or marks.is_taken(position) or _is_in_a_venue(marks, position):
            continue
        is_first = position <= direct
        is_marked = marks.has_capital(position) or word.is_given_name or word.is_surname
        is_place = marks.before(position) in ("from", "with") or (word.is_public and not is_first)
        is_other = is_place or _is_inside_title(marks, position)
        if (is_first or is_marked) and not is_other and could_be_name(marks, position):
            claim_name(marks, position, is_certain=is_asked)


def _is_in_a_venue(marks: Marks, position: int) -> bool:
    """Such as either word of "a Russell Hobbs kettle", or the town after a street."""
    is_second = marks.runs_on(position) and marks.is_proper(position - 1) and not marks.is_taken(position - 1)
    is_town = not marks.opens_sentence(position) and marks.kinds.get(position - 1) is DetailKind.ADDRESS
    if is_town and not marks.traits[position].is_given_name and not marks.after(position):
        return True
    return follows_venue_word(marks, position) or (is_second and is_make(marks, position - 1))


def _is_inside_title(marks: Marks, position: int) -> bool:
    """Whether a capitalised word that is nobody's name comes straight before: "Old Vecchio"."""
    previous, word = position - 1, marks.traits[position]
    if word.is_surname and word.rank is Rank.UNUSUAL and not marks.after(position):
        return False
    is_free = bool(marks.before(position)) and not marks.is_taken(previous)
    return is_free and marks.is_proper(previous) and marks.traits[previous].rank is Rank.ORDINARY


def find_spelled_names(marks: Marks, runs: Sequence[Run]) -> None:
    for run in runs:
        code = run.code
        is_letters = code.isalpha() and all(len(part) <= _LONGEST_SCRAP for part in run.parts)
        if not is_letters or code in word_set("personal.acronyms") or run.start in marks.masks:
            continue
        earlier = marks.speech.utterances[max(0, marks.utterance(run.start).index - 1)]
        start = max(earlier.start, run.start - _REACH)
        is_expected = marks.has_cue("spell", start, run.start) or marks.has_cue("name", start, run.start)
        letters = sum(map(bool, run.parts)) - (marks.speech.written(run.start) == "a")
        if letters >= (2 if is_expected else _SHORTEST_SPELLING) and not names_a_product(marks, run.start):
            marks.claim(run.positions, DetailKind.NAME)
            if letters < _SHORTEST_SPELLING and marks.after(run.end - 1) and could_be_name(marks, run.end):
                claim_name(marks, run.end)
