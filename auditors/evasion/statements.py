"""Questions in statement order, told from an echo ("Forty dollars?") and an answer given with doubt ("Maybe 7?")."""

from auditors.evasion.non_questions import is_taken_back, wants_no_answer
from auditors.evasion.openers import Written, question_openers
from auditors.evasion.question import LONGEST_QUESTION, NEARBY, Question, read_question
from auditors.evasion.topics import subject_of
from auditors.evasion.wants import Want, named_want, polar_want
from auditors.language import Stretch, Utterance
from auditors.language.tokens import COMMA
from auditors.lexicons import word_set

_LONGEST_UNMARKED = 16
_LONGEST_LEAD_IN = 3
_LONGEST_BARE_CHOICE = 8


def question_in_statement(sentence: Written, utterance: Utterance) -> Question | None:
    if not sentence.marked and (sentence.stopped or len(sentence) > _LONGEST_UNMARKED):
        return None
    start = max(sentence.start, sentence.end - LONGEST_QUESTION)
    while sentence.is_in(start, "evasion.lead_ins"):
        start += 1
    stretch = sentence.speech.stretch(start, sentence.end)
    if not len(stretch) or not (sentence.marked or _asks_unmarked(stretch)) or _asks_nothing(stretch, sentence):
        return None
    reading = _read_wh(stretch, sentence) or _read_statement(stretch, sentence, utterance)
    if reading is None:
        return None
    want, is_sure = reading
    doubtful = (
        not is_sure or is_taken_back(stretch, utterance) or (want is Want.YES_NO and _leads_up(sentence, utterance))
    )
    return read_question(stretch, want, utterance, doubtful=doubtful)


def _leads_up(sentence: Written, utterance: Utterance) -> bool:
    """In "You sold my loan? To whom?", the first only shows surprise."""
    if sentence.end == utterance.end:
        return False
    following = sentence.speech.sentence_at(sentence.end)
    return following.words[0] != "and" and not word_set("grammar.wh").isdisjoint(following.words[:2])


def _asks_unmarked(stretch: Stretch) -> bool:
    """With no question mark, only a few shapes ask: "any allergies", "you want it inside", "it is free or what"."""
    words = stretch.words
    return len(words) > 1 and bool(
        words[0] in ("any", "you")
        or _has_shape_of_enquiry(stretch)
        or _asks_by_any(stretch)
        or _offers_two(stretch)
        or _presses_for_answer(stretch)
        or not word_set("grammar.wh").isdisjoint(words[-2:])
        or not word_set("evasion.hindi_wh").isdisjoint(words)
    )


def _presses_for_answer(stretch: Stretch) -> bool:
    """By "or not" and its like, except in "whether he is in or not" and "believe it or not"."""
    return bool(stretch.cue("evasion.or_not")) and word_set("evasion.before_idle_or").isdisjoint(stretch.words)


def _has_shape_of_enquiry(stretch: Stretch) -> bool:
    """Indian English asks "toll is included" and "parking is there" by tone alone."""
    ending = stretch.speech.cue_over("evasion.enquiry_ending", stretch.end - 1)
    if ending is None or not 0 < ending.start - stretch.start <= _LONGEST_LEAD_IN:
        return False
    named = stretch.words[: ending.start - stretch.start]
    return word_set("evasion.pronouns").isdisjoint(named) and named[0] not in ("my", "the")


def _asks_by_any(stretch: Stretch) -> bool:
    """A statement would say "some": "any deposit is there", "she has taken any tablet"."""
    words = stretch.words
    if "any" not in words[:-1]:
        return False
    at = words.index("any")
    is_idle = words[at + 1] in word_set("evasion.after_idle_any") or "fine" in words or "i" in words
    is_enquiry = at > 0 or words[-1] in ("there", "anything") or "or" in words
    return is_enquiry and not is_idle and word_set("evasion.before_idle_any").isdisjoint(words[:at])


def _offers_two(stretch: Stretch) -> bool:
    """A bare choice, such as "cedar or pine", and no statement of what the speaker would accept."""
    words = stretch.words
    is_choice = len(words) <= _LONGEST_BARE_CHOICE and words[0] != "or" and polar_want(words) is Want.CHOICE
    return is_choice and word_set("evasion.accepts").isdisjoint(words)


def _asks_nothing(stretch: Stretch, sentence: Written) -> bool:
    ending = stretch.speech.stretch(stretch.end - 1, stretch.end)
    if stretch.words[-2:] == ["is", "what"]:
        return False
    return wants_no_answer(stretch, sentence) or (
        wants_no_answer(ending, sentence) and not _presses_for_answer(stretch)
    )


def _read_wh(stretch: Stretch, sentence: Written) -> tuple[Want, bool] | None:
    """A wh-word left in place, as in "And delivery is at which branch?"."""
    for position in range(stretch.start, stretch.end):
        is_hindi = sentence.is_in(position, "evasion.hindi_wh")
        is_bound = sentence.is_in(position + 1, "grammar.subject") or sentence.word(position - 1) in ("or", "know")
        if (is_hindi or sentence.is_in(position, "grammar.wh")) and not is_bound:
            want = named_want(stretch.speech.stretch(position, stretch.end)) or Want.FACT
            is_equated = sentence.word(position - 1) in ("is", "are") and sentence.end - position <= 2
            return want, sentence.marked or is_hindi or is_equated
    return None


def _read_statement(stretch: Stretch, sentence: Written, utterance: Utterance) -> tuple[Want, bool] | None:
    """The want, and whether it is surely a question."""
    words = stretch.words
    if _presses_for_answer(stretch):
        return polar_want(words), True
    # "And the total will be?" leaves a gap for its answer.
    if sentence.marked and words[-1] in ("is", "be") and (named := named_want(stretch)):
        return named, True
    if words[0] in ("any", "anybody", "anyone") or (not sentence.marked and _asks_by_any(stretch)):
        return Want.YES_NO, sentence.marked or (_asks_by_any(stretch) and not _was_asked(utterance))
    if words[:2] == ["you", "guys"] and word_set("grammar.auxiliary").isdisjoint(words) and len(words) > 2:
        return polar_want(words), not sentence.stopped and words[2] not in word_set("replies.past")
    if (_has_shape_of_enquiry(stretch) or _offers_two(stretch)) and not _was_asked(utterance):
        is_whole = stretch.start - utterance.start <= _LONGEST_LEAD_IN and not stretch.values
        return polar_want(words), sentence.marked or is_whole
    if not sentence.marked and words[0] != "you":
        return None
    tag = _closing_tag(stretch)
    body = words[: tag.start - stretch.start] if tag else words
    is_clause = body[0] in word_set("evasion.pronouns") or not word_set("grammar.auxiliary").isdisjoint(body[:-1])
    if words[0] == "if" and sentence.word(stretch.start - 1) in ("and", "but"):
        return Want.FACT, sentence.marked
    if _is_offered(stretch, utterance) or (tag and not is_clause) or (tag and tag.words[0] == "you"):
        return None
    if is_clause:
        answers_agent = _was_asked(utterance) and body[0] in ("i", "it", "we") and stretch.start == utterance.start
        # "You will send the bill, no?" asks about the other side, where "It's the fourth, isn't it?" only recalls.
        return polar_want(words), sentence.marked and (
            not tag or body[:2] in (["you", "will"], ["you", "can"])
        ) and not answers_agent
    return _read_fragment(stretch, sentence, utterance)


def _read_fragment(stretch: Stretch, sentence: Written, utterance: Utterance) -> tuple[Want, bool] | None:
    if stretch.values:
        return None
    if named := named_want(stretch):
        return named, True
    if sentence.word(stretch.start - 1) == "and":
        return Want.FACT, True
    if sentence.is_in(stretch.start, "evasion.qualifies_last"):
        return Want.YES_NO, not _was_asked(utterance)
    return None if _was_asked(utterance) else (polar_want(stretch.words), False)


def _closing_tag(stretch: Stretch) -> Stretch | None:
    tag = stretch.speech.cue_over("evasion.tag", stretch.end - 1)
    if tag is None or tag.start <= stretch.start:
        return None
    return tag if len(tag) > 1 or stretch.speech.pauses[tag.start - 1] == COMMA else None


def _is_offered(stretch: Stretch, utterance: Utterance) -> bool:
    """Whether it only hedges a value, or echoes the agent."""
    if stretch.cue("evasion.offering") and stretch.words[0] != "you":
        return True
    speech = stretch.speech
    earlier = speech.utterances[max(0, utterance.index - 1)].start
    heard = speech.stretch(max(earlier, utterance.start - NEARBY), utterance.start)
    return subject_of(stretch).stems <= subject_of(heard).stems


def _was_asked(utterance: Utterance) -> bool:
    """Whether the agent has just asked something, so that these words may be the answer."""
    if not utterance.index:
        return False
    previous = utterance.speech.utterances[utterance.index - 1]
    last = previous.sentences[-1]
    ending = Written(utterance.speech.stretch(max(last.start, last.end - NEARBY), last.end), previous.punctuated)
    return ending.marked or (not ending.stopped and next(question_openers(ending), None) is not None)
