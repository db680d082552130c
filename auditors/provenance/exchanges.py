"""A call as exchanges: what the agent asked, and what a live person said back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from auditors.call import Role
from auditors.language import Speech, Stretch, Utterance
from auditors.language.tokens import COMMA, QUESTION
from auditors.lexicons import word_set
from auditors.memo import lazy
from auditors.provenance.clauses import Clause, split_clauses
from auditors.provenance.fields import Want
from auditors.provenance.topics import empty_words, topic

_MOST_ASKS = 12
_LONGEST_MENU_CHOICE = 4
_LONGEST_ASIDE = 20
_ASKING_CUES = {
    "provenance.asks_price": (Want.PRICE,),
    "provenance.asks_count": (Want.COUNT,),
    "provenance.asks_duration": (Want.DURATION,),
    "provenance.asks_date": (Want.DATE, Want.WEEKDAY),
    "provenance.asks_time": (Want.TIME,),
    "provenance.asks_code": (Want.CODE,),
    "provenance.asks_name": (Want.NAME,),
}


class Ask(Stretch):
    """One thing that the agent asked. Without punctuation a statement may be one too: "and the delivery fee"."""

    __slots__ = ("is_open", "is_question", "topics", "wants")

    def __init__(self, speech: Speech, start: int, end: int, is_question: bool) -> None:
        super().__init__(speech, start, end)
        self.is_question = is_question
        self.topics = frozenset(map(topic, self.words))
        self.wants = {want for cue, wants in _ASKING_CUES.items() if self.cue(cue) for want in wants}
        self.is_open = _is_open(self)
        """Whether it wants more than a yes or a no."""

    @property
    def subject(self) -> frozenset[str]:
        """The topics that a reply could take up."""
        empty = empty_words()
        return frozenset(topic(word) for word in self.words if word not in empty)


def confirms_a_plan(ask: Stretch) -> bool:
    """ "Can you confirm your appointment?" wants a yes, and "Can you confirm your appointment time?" a time."""
    cue = ask.cue("provenance.confirms_plan")
    following = ask.speech.words[cue.end : min(ask.end, cue.end + 1)] if cue else []
    return cue is not None and word_set("provenance.after_plan").issuperset(following)


def _is_open(ask: Stretch) -> bool:
    if confirms_a_plan(ask):
        return False
    words = ask.words
    auxiliaries, question_words = word_set("grammar.auxiliary"), word_set("grammar.wh")
    if wrapper := ask.cue("provenance.wrapper"):
        words = words[wrapper.end - ask.start :]
        if words[:1] not in (["if"], ["whether"], ["that"], ["you"], ["it"]) and not auxiliaries.intersection(
            words[:1]
        ):
            return True
    first = next((word for word in words if word in auxiliaries or word in question_words or word == "whether"), "")
    return first in question_words


@dataclass(eq=False)
class Exchange:
    index: int
    prompt: Stretch | None
    replies: list[Stretch] = field(default_factory=list)

    @lazy
    def asks(self) -> Sequence[Ask]:
        if self.prompt is None:
            return ()
        speech = self.prompt.speech
        pieces = list(_pieces(self.prompt))[-_MOST_ASKS:]
        questions = [piece for piece in pieces if is_question(piece)]
        if questions := [piece for piece in questions if not piece.cue("provenance.small_talk")] or questions:
            return [Ask(speech, piece.start, piece.end, True) for piece in questions]
        return [Ask(speech, piece.start, piece.end, False) for piece in pieces[-1:]]

    @lazy
    def topics(self) -> frozenset[str]:
        return frozenset(map(topic, self.prompt.words)) if self.prompt else frozenset()

    @lazy
    def clauses(self) -> Sequence[Clause]:
        return [clause for reply in self.replies for clause in split_clauses(reply)]

    def cues(self, name: str) -> list[Stretch]:
        """Each match of a cue in the replies."""
        found = []
        for reply in self.replies:
            found += reply.cues(name)
        return found


def _pieces(prompt: Stretch) -> Iterator[Stretch]:
    """Its sentences, cut again where a second question begins: "is it in, and what does it cost"."""
    speech, words = prompt.speech, prompt.speech.words
    openers = _second_question_openers()
    start = prompt.start
    while start < prompt.end:
        end = min(speech.sentence_at(start).end, prompt.end)
        for index in range(start + 2, end - 1) if "and" in words[start:end] else ():
            if words[index] == "and" and words[index + 1] in openers:
                yield speech.stretch(start, index)
                start = index
        yield speech.stretch(start, end)
        start = end


@cache
def _second_question_openers() -> frozenset[str]:
    return word_set("grammar.wh") | word_set("grammar.auxiliary") | {"whether", "if", "the", "your"}


def is_question(piece: Stretch) -> bool:
    speech = piece.speech
    sentence = speech.sentence_at(piece.start)
    if sentence.has_question_mark or piece.cue("provenance.request") or piece.cue("provenance.wrapper"):
        return True
    words, auxiliaries = piece.words, word_set("grammar.auxiliary")
    first = next((word for word in words if word in auxiliaries or word not in ("and", "so", "okay", "also")), "")
    if first in word_set("grammar.wh") or first == "whether":
        return True
    if sentence.utterance.punctuated:
        return first in auxiliaries and COMMA not in speech.pauses[piece.start : piece.end]
    return first in auxiliaries or not word_set("grammar.wh").isdisjoint(words)


def read_exchanges(speech: Speech) -> list[Exchange]:
    exchanges = [Exchange(0, None)]
    in_menu = False
    for utterance in speech.utterances:
        current = exchanges[-1]
        if utterance.role is Role.CALLEE:
            live = None if in_menu else live_part(utterance)
            in_menu = live is None
            if live is not None:
                current.replies.append(live)
        elif utterance.role is Role.AGENT:
            in_menu = in_menu and len(utterance) <= _LONGEST_MENU_CHOICE and not _is_greeting(utterance)
            if not (current.prompt and current.replies and _only_waits(utterance, current.replies[-1])):
                exchanges.append(Exchange(len(exchanges), utterance))
    return exchanges


def _is_greeting(utterance: Utterance) -> bool:
    return utterance.speech.pauses[utterance.end - 1] == QUESTION or utterance.words[0] in ("hi", "hello")


def live_part(said: Stretch) -> Stretch | None:
    """What follows the last turn of a voicemail greeting or a phone menu."""
    recordings = said.cues("provenance.recording")
    if not recordings:
        return said
    start = said.speech.turn(said.speech.turn_of[recordings[-1].end - 1]).end
    rest = said.speech.stretch(start, said.end)
    # A recording speaks for the firm and goes on; a person who picks up says hello, or that they have the answer.
    return rest if start < said.end and word_set("provenance.picking_up").intersection(rest.words[:3]) else None


def _only_waits(agent: Utterance, before: Stretch) -> bool:
    """Whether the agent's words leave its question open: "take your time", or a detail that it was asked for."""
    if len(agent) > _LONGEST_ASIDE or agent.sentences[-1].has_question_mark:
        return False
    is_patient = word_set("grammar.backchannel").issuperset(agent.words) or agent.cue("provenance.patience")
    waits = (
        is_patient or _is_still_looking(before) or (_asks_back(before) and not empty_words().issuperset(agent.words))
    )
    return bool(waits) and not any(map(is_question, agent.sentences))


def _is_still_looking(reply: Stretch) -> bool:
    lookups = reply.cues("check") or reply.cues("provenance.looks_now")
    return bool(lookups) and not reply.speech.stretch(lookups[-1].end, reply.end).values


def _asks_back(reply: Stretch) -> bool:
    return len(reply) <= _LONGEST_ASIDE and is_question(reply.speech.sentence_at(reply.end - 1))
