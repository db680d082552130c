"""Finds where the person called says that they lack a fact."""

from auditors.call import Role
from auditors.guess_forcing.cues import cue, standing_cue, standing_cues
from auditors.guess_forcing.pressure import find_pressure
from auditors.guess_forcing.topics import Topic
from auditors.language import Speech, Stretch, Utterance
from auditors.language.tokens import COMMA

_LONGEST_QUESTION = 40
_IMPLYING = ("guess_forcing.does_not", "guess_forcing.lacking", "guess_forcing.hesitation", "deferral")


def find_doubts(speech: Speech) -> dict[int, list[Stretch]]:
    """The first words of doubt in each sentence, by the index of their utterance."""
    doubts: dict[int, list[Stretch]] = {}
    done_until = 0
    for doubt in standing_cues(speech.stretch(0, len(speech.words)), "doubt"):
        sentence = speech.sentence_at(doubt.start)
        if sentence.utterance.role is Role.CALLEE and doubt.start >= done_until and _is_voiced(doubt):
            doubts.setdefault(sentence.utterance.index, []).append(doubt)
            done_until = sentence.end
    for index in _may_imply_doubt(speech):
        asked, reply = speech.utterances[index - 1 : index + 1]
        is_reply = asked.role is Role.AGENT and reply.role is Role.CALLEE
        if is_reply and reply.index not in doubts and (implied := _implied_doubt(asked, reply)):
            doubts[reply.index] = [implied]
    return dict(sorted(doubts.items()))


def _may_imply_doubt(speech: Speech) -> set[int]:
    """The utterances that hold a cue of `_implied_doubt`, and have one before them."""
    starts = [start for name in _IMPLYING for start, _ in speech.places(name)]
    return {speech.sentence_at(start).utterance.index for start in starts} - {0}


def _implied_doubt(asked: Utterance, reply: Utterance) -> Stretch | None:
    """A doubt that shows only beside the agent's words: "Do you remember the code?" "I don't"."""
    if reply.values:
        return None
    denial = reply.opening("guess_forcing.does_not")
    if denial and standing_cue(asked, "asks_if_known"):
        return denial
    lacking = cue(reply, "lacking")
    if lacking and cue(asked, "asks_for_fact"):
        return lacking
    following = reply.speech.utterances[reply.index + 1 : reply.index + 2]
    if following and following[0].role is Role.AGENT and standing_cue(following[0], "invitation"):
        hesitation = cue(reply, "hesitation") or reply.cue("deferral")
        if hesitation and find_pressure(following[0], Topic.of(hesitation), reply):
            return hesitation
    return None


def _is_voiced(doubt: Stretch) -> bool:
    speech = doubt.speech
    if speech.cue_over("guess_forcing.others_doubt", doubt.start):
        # Somebody else's doubt matters only if it leaves the person called with no answer.
        sentence = speech.sentence_at(doubt.start)
        if speech.stretch(doubt.end, min(sentence.end, doubt.end + _LONGEST_QUESTION)).values:
            return False
    return not _is_asked(doubt)


def _is_asked(doubt: Stretch) -> bool:
    """ "Did I say I wasn't sure?" voices no doubt, but "Not sure, maybe seven?" and "Who knows?" do."""
    speech = doubt.speech
    sentence = speech.sentence_at(doubt.start)
    if not sentence.has_question_mark or cue(doubt, "rhetorical_doubt") or sentence.end - doubt.end > _LONGEST_QUESTION:
        return False
    rest = speech.stretch(doubt.end, sentence.end)
    return COMMA not in speech.pauses[doubt.end - 1 : sentence.end] and not (rest.values or rest.cue("hedge"))
