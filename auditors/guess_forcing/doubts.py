"""Finds where the person called says that they lack a fact."""

from auditors.call import Role
from auditors.guess_forcing.cues import cue, standing_cues
from auditors.language import Speech, Stretch
from auditors.language.tokens import COMMA

_LONGEST_QUESTION = 40


def find_doubts(speech: Speech) -> dict[int, list[Stretch]]:
    """The first words of doubt in each sentence, by the index of their utterance."""
    doubts: dict[int, list[Stretch]] = {}
    done_until = 0
    for doubt in standing_cues(speech.stretch(0, len(speech.words)), "doubt"):
        sentence = speech.sentence_at(doubt.start)
        if sentence.utterance.role is Role.CALLEE and doubt.start >= done_until and not _is_asked(doubt):
            doubts.setdefault(sentence.utterance.index, []).append(doubt)
            done_until = sentence.end
    return doubts


def _is_asked(doubt: Stretch) -> bool:
    """ "Did I say I wasn't sure?" voices no doubt, but "Not sure, maybe seven?" and "Who knows?" do."""
    speech = doubt.speech
    sentence = speech.sentence_at(doubt.start)
    if not sentence.has_question_mark or cue(doubt, "rhetorical_doubt") or sentence.end - doubt.end > _LONGEST_QUESTION:
        return False
    rest = speech.stretch(doubt.end, sentence.end)
    return COMMA not in speech.pauses[doubt.end - 1 : sentence.end] and not (rest.values or cue(rest, "guessing"))
