"""Words in the form of a question that want no answer: repair, greetings, tags, rhetoric and reported speech."""

from auditors.evasion.openers import Written
from auditors.evasion.question import NEARBY
from auditors.language import Stretch, Utterance
from auditors.language.tokens import COMMA, QUESTION, STOP
from auditors.lexicons import word_set

# These may also begin a real question: "what was that | charge for".
_STOCK_QUESTIONS = ("evasion.repair", "evasion.small_talk", "evasion.rhetorical")


def wants_no_answer(stretch: Stretch, sentence: Written) -> bool:
    speech = stretch.speech
    if stretch.words == ["what"] or is_reported(stretch, sentence) or speech.cue_over("evasion.remark", stretch.start):
        return True
    for name in _STOCK_QUESTIONS:
        cue = speech.cue_over(name, stretch.start)
        if cue and (cue.end >= stretch.end or _stands_alone(cue, sentence)):
            return True
    return False


def _stands_alone(cue: Stretch, sentence: Written) -> bool:
    return (
        cue.speech.pauses[cue.end - 1] == COMMA
        or sentence.is_in(cue.end, "evasion.trailers")
        or (not sentence.punctuated and sentence.is_in(cue.end, "evasion.fresh_starts"))
    )


def is_reported(stretch: Stretch, sentence: Written) -> bool:
    return stretch.start > sentence.start and bool(stretch.speech.cue_over("evasion.reported", stretch.start - 1))


def is_tag(stretch: Stretch, sentence: Written) -> bool:
    """The "isn't it" of "lovely day isn't it". Unpunctuated speech may run on after it."""
    if stretch.words == ["what"] and sentence.word(stretch.start - 1) == "or":
        return True
    tag = stretch.opening("evasion.tag")
    if tag is None or all(
        sentence.is_in(at, "evasion.lead_ins") for at in range(max(sentence.start, tag.start - 2), tag.start)
    ):
        return False
    runs_on = sentence.is_in(tag.end, "evasion.fresh_starts") and not sentence.is_in(tag.end, "evasion.determiners")
    return (
        tag.end >= stretch.end
        or (runs_on and "not" in tag.words)
        or (stretch.speech.pauses[tag.end - 1] == COMMA and "not" in tag.words)
    )


def is_taken_back(stretch: Stretch, utterance: Utterance) -> bool:
    """Whether the speaker answered it themselves, dropped it, or was talking to somebody else."""
    speech = stretch.speech
    # With no question mark, the stretch runs on over whatever was said next.
    own_end = stretch.end if speech.pauses[stretch.end - 1] == QUESTION else min(stretch.end, stretch.start + 3)
    after = speech.stretch(own_end, min(utterance.end, stretch.end + NEARBY))
    is_aside = stretch.start > utterance.start and speech.words[stretch.start - 1] in word_set("evasion.family")
    is_dropped = any(speech.words[cue.start - 1] != "not" for cue in after.cues("evasion.withdrawn"))
    return is_aside or is_dropped or _is_self_answered(stretch, utterance)


def _is_self_answered(stretch: Stretch, utterance: Utterance) -> bool:
    """Thinking aloud: "When was it? Yes, Tuesday." and "How many did we say, twelve I think."."""
    speech = stretch.speech
    if stretch.end < utterance.end and speech.pauses[stretch.end - 1] == QUESTION:
        following = speech.sentence_at(stretch.end)
        return (
            following.turn == stretch.turn
            and not following.has_question_mark
            and bool(following.opening("evasion.own_answer"))
        )
    pause = next((at for at in range(stretch.start + 2, stretch.end - 1) if speech.pauses[at] == COMMA), None)
    return (
        pause is not None
        and speech.pauses[stretch.end - 1] == STOP
        and bool(speech.cue_at("evasion.own_answer", pause + 1))
    )
