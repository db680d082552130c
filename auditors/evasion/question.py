"""One thing that the person called asked."""

from dataclasses import dataclass

from auditors.call import Excerpt
from auditors.evasion.topics import Subject, subject_of
from auditors.evasion.wants import Want
from auditors.language import Sentence, Stretch, Utterance
from auditors.lexicons import word_set

LONGEST_QUESTION = 60
NEARBY = 30


@dataclass(frozen=True, slots=True)
class Question:
    stretch: Stretch
    want: Want
    subject: Subject
    point: Subject
    """What is at issue. In "Is breakfast included?" that is `included`: talk about breakfast is no answer."""
    doubtful: bool = False
    """It may be no question at all ("So it's Friday, right?"), so it counts only if the agent answers it."""

    @property
    def turn(self) -> int:
        """Where it is asked. If a turn ends at "I wanted to ask", that is the next one."""
        frame = self.stretch.opening("evasion.frame")
        return self.stretch.speech.turn_of[min(frame.end, self.stretch.end - 1)] if frame else self.stretch.turn

    @property
    def excerpt(self) -> Excerpt:
        """With the question mark, where it runs to the end of its sentence."""
        sentence = self.stretch.speech.sentence_at(self.stretch.end - 1)
        if sentence.end != self.stretch.end:
            return self.stretch.excerpt
        return Sentence(sentence.utterance, self.stretch.start, self.stretch.end).excerpt


def read_question(stretch: Stretch, want: Want, utterance: Utterance, *, doubtful: bool = False) -> Question:
    subject = subject_of(stretch)
    if not subject.stems:
        # A question that names nothing ("can you help with that") is about what led up to it.
        subject = subject_of(stretch.speech.stretch(max(utterance.start, stretch.start - NEARBY), stretch.end))
    point = _predicate(stretch) if want is Want.YES_NO else None
    return Question(stretch, want, subject, point if point and point.stems else subject, doubtful)


def _predicate(question: Stretch) -> Subject | None:
    """The words that say what is at issue, where word order shows them."""
    words, speech = question.words, question.speech
    content = [at for at, word in enumerate(words) if word not in word_set("grammar.function")]
    if len(content) < 2:
        return None
    if words[0] not in word_set("grammar.auxiliary"):
        # "Tax is included | in the price per plate?"
        aside = next(
            (at for at in range(content[1], len(words)) if words[at] in word_set("evasion.prepositions")), None
        )
        return (
            None
            if aside is None or question.opening("evasion.frame")
            else subject_of(speech.stretch(question.start, question.start + aside))
        )
    # "Is breakfast | included?" and "Is there a sibling | discount?"
    is_compound = words[1] == "there" and content[1:] == [content[0] + 1]
    if words[1] in word_set("evasion.pronouns") and not is_compound:
        return None
    return subject_of(speech.stretch(question.start + content[0] + 1, question.end))
