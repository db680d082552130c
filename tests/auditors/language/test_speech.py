import pytest

from auditors.findings import RawVoice
from auditors.language import Speech
from auditors.language.tokens import words_of
from auditors.lexicons import Lexicon
from tests.dialogue import dialogue


def sentences(script):
    call = dialogue(script)
    return [RawVoice(call).quote(sentence.excerpt) for sentence in Speech(call).sentences]


def hedges(pattern, text):
    call = dialogue(f"callee: {text}")
    speech = Speech(call, (Lexicon("test", False, (("hedge", (pattern,)),)),))
    return [RawVoice(call).quote(cue.excerpt) for cue in speech.turn(0).cues("hedge")]


@pytest.mark.parametrize("text", ["We’ll call, I don't know", "well call um i dont know", "WE WILL CALL I DO NOT KNOW"])
def test_spelling_case_and_fillers_leave_the_same_words(text):
    assert words_of(text) == ["we", "will", "call", "i", "do", "not", "know"]


def test_a_word_that_only_looks_contracted_is_left_alone():
    assert words_of("might as well call") == ["might", "as", "well", "call"]


def test_offsets_survive_letters_that_grow_when_folded():
    assert hedges("maybe", "İİ Straße maybe") == ["maybe"]


def test_sentences_end_at_punctuation_but_not_at_abbreviations():
    assert sentences("agent: Dr. Lee is in at 7 p.m. Friday. Or 9 a.m. Is that okay?") == [
        "Dr. Lee is in at 7 p.m. Friday.",
        "Or 9 a.m.",
        "Is that okay?",
    ]


def test_unpunctuated_speech_splits_where_a_question_opens():
    assert sentences("callee: that sounds fine how much is it") == ["that sounds fine", "how much is it"]


def test_a_listening_noise_splits_only_a_finished_sentence():
    assert sentences("agent: It is ready,\ncallee: Yeah.\nagent: as promised.") == [
        "It is ready, as promised.",
        "Yeah.",
    ]
    assert sentences("agent: is it ready\ncallee: yeah\nagent: good") == ["is it ready", "yeah", "good"]


@pytest.mark.parametrize(
    ("pattern", "text", "found"),
    [
        ("don't know", "I do not really know, sorry", ["do not really know"]),
        ("(about|around) # (days)?", "about ten days or around 12", ["about ten days", "around 12"]),
        ("<grammar.subject> might _ so", "we might think so", ["we might think so"]),
        ("no wait", "No. Wait here.", []),
        ("may", "maybe", []),
    ],
)
def test_patterns(pattern, text, found):
    assert hedges(pattern, text) == found


@pytest.mark.parametrize("pattern", ["(a|b", "a)", "<nothing>"])
def test_a_malformed_pattern_is_refused(pattern):
    with pytest.raises(ValueError, match="a phrase"):
        hedges(pattern, "a")


def test_a_question_is_not_split_after_its_wh_phrase():
    assert sentences("callee: okay how many boxes do you need") == ["okay", "how many boxes do you need"]


@pytest.mark.parametrize(
    ("text", "words"), [("sevenish", "seven ish"), ("finish", "finish"), ("4 p. m. here", "4 pm here")]
)
def test_glued_and_split_words_are_read_as_spoken(text, words):
    assert words_of(text) == words.split()
