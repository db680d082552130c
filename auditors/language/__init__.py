"""The language pass: words, utterances, sentences, typed values and cues. Start at `Speech`."""

from auditors.language.speech import Speech
from auditors.language.stretch import Extent, Sentence, Stretch, Utterance
from auditors.language.value import Kind, PartialDate, Value

__all__ = ["Extent", "Kind", "PartialDate", "Sentence", "Speech", "Stretch", "Utterance", "Value"]
