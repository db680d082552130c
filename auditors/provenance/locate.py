"""Finds each field's question and answer. No export says where they are."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from auditors.language import Speech, Stretch
from auditors.provenance.answer import Answer, Match
from auditors.provenance.clauses import Clause
from auditors.provenance.exchanges import Ask, Exchange, is_question, read_exchanges
from auditors.provenance.fields import Field, Want
from auditors.provenance.mentions import Mention, Said, first_and_last, places_of_words
from auditors.provenance.placed import is_placed, placed_exchange
from auditors.provenance.proposals import reply_to_proposal
from auditors.provenance.reading import read_answer, values_wanted
from auditors.provenance.relevance import ASKED, CLEARLY_ASKED, best_question, fit, is_new_yes_or_no
from auditors.provenance.revisions import settle
from auditors.provenance.support import answer_from, mentions_of, standing, support
from auditors.provenance.topics import topic

_ANOTHER_FIELDS_QUESTION = 2.0
_QUESTIONS_TRIED = 4
_PROPOSED = 2.0
_ASKING_CUE = {Want.WEEKDAY: "date"} | {
    want: want.value for want in (Want.PRICE, Want.COUNT, Want.DURATION, Want.DATE, Want.TIME, Want.CODE, Want.NAME)
}


class Locator:
    """Locates all the fields of one call together, since a question that is one field's is seldom another's."""

    def __init__(self, speech: Speech, fields: Sequence[Field]) -> None:
        self.speech = speech
        self.exchanges = exchanges = read_exchanges(speech)
        self._words = words = places_of_words(speech, fields)
        self._callee = Said(speech, [(reply, at) for at in exchanges for reply in at.replies], words)
        self._agent = Said(speech, [(at.prompt, at) for at in exchanges if at.prompt], words)
        self.answers: dict[Field, Answer] = {}
        self._by_exchange: dict[int, list[Field]] = defaultdict(list)
        self._claimed: set[Ask] = set()
        self._echoes: dict[Field, dict[Exchange, Stretch]] = {}
        self._locate(fields)

    def _locate(self, fields: Sequence[Field]) -> None:
        """From the surest guide to the least: the value's own words, the question's words, and what is left over."""
        for field in fields:
            self._keep(field, self._as_placed(field) if is_placed(field) else self._by_value(field))
        unfound = [field for field in fields if field not in self.answers and not is_placed(field)]
        for field in sorted(unfound, key=lambda field: not field.items):
            self._keep(field, self._by_question(field) or self._volunteered(field))
        self._pair_leftovers([f for f in unfound if f not in self.answers and f.items and f.want is Want.YES_NO])
        for field, answer in self.answers.items():
            index = answer.exchange.index
            nearby = [other for at in range(index - 1, index + 4) for other in self.neighbours(field, at)]
            settle(field, answer, self.exchanges, [self.answers[other].words for other in nearby])

    def _pair_leftovers(self, fields: Sequence[Field]) -> None:
        """ "Can you make it?" shares no word with `attending`, but may be the only question that is left for it."""
        if not fields:
            return
        spare: list[tuple[Exchange, Ask]] = []
        for exchange in self.exchanges:
            asks = exchange.asks if exchange.replies else ()
            spare += [(exchange, ask) for ask in asks if ask not in self._claimed and is_new_yes_or_no(ask)]
            if len(spare) > len(fields) + 1:
                return
        for field, (exchange, ask) in zip(fields, spare, strict=False):
            answer = read_answer(field, exchange, ask, self._free_clauses(field, exchange))
            self._keep(field, None if answer and self._reached_nobody(answer) else answer)

    def neighbours(self, field: Field, exchange_index: int) -> list[Field]:
        """The other fields that were answered in an exchange."""
        return [other for other in first_and_last(self._by_exchange.get(exchange_index, ())) if other is not field]

    def echoes(self, field: Field) -> Mapping[Exchange, Stretch]:
        """Where the agent said a field's value."""
        if field.want is Want.YES_NO:
            return {}
        if field not in self._echoes:
            mentions = reversed(mentions_of(field, self._agent))
            self._echoes[field] = {mention.exchange: mention.words for mention in mentions if mention.exact}
        return self._echoes[field]

    def _keep(self, field: Field, answer: Answer | None) -> None:
        if answer:
            self.answers[field] = answer
            self._by_exchange[answer.exchange.index].append(field)
            if answer.ask and fit(field, answer.ask, answer.exchange) > 0:
                self._claimed.add(answer.ask)

    def _as_placed(self, field: Field) -> Answer | None:
        """For a field whose turns the caller gave."""
        exchange = placed_exchange(self.speech, field, self.exchanges)
        if not exchange.replies:
            return None
        said = Said(self.speech, [(reply, exchange) for reply in exchange.replies], self._words)
        ask = best_question(field, exchange).ask
        if mentions := standing(field, mentions_of(field, said)):
            answer = answer_from(field, mentions[0], mentions)
            later = standing(field, mentions_of(field, self._callee))
            answer.repeats = [mention.words for mention in later if mention.words.start > answer.words.start]
            return answer
        echo = next((words for words in self.echoes(field).values() if ask and ask.overlaps(words)), None)
        if ask and echo and not ask.is_open:
            found = reply_to_proposal(field, exchange, ask, echo)
        else:
            found = read_answer(field, exchange, ask, exchange.clauses)
        return found or Answer(exchange, ask, exchange.clauses[0], Match.OFF_THE_POINT)

    def _by_value(self, field: Field) -> Answer | None:
        if field.want is Want.YES_NO:
            return None
        mentions = standing(field, mentions_of(field, self._callee))
        scored = [(score, mention) for mention in mentions if (score := support(field, mention)) is not None]
        if field.want in (Want.TEXT, Want.NAME):
            scored = [(score, mention) for score, mention in scored if mention.exact] or scored
        if not scored:
            return None
        score, best = max(scored, key=lambda pair: pair[0])
        if score < ASKED and field.want in (Want.COUNT, Want.PRICE, Want.DURATION) and self._asked_later(field, best):
            return None
        answer = answer_from(field, best, [mention for _, mention in scored])
        if len(field.items) > 1 and not all(standing(field, self._callee.mentions(item)) for item in field.items):
            answer.match = Match.DIFFERS
        return answer

    def _asked_later(self, field: Field, mention: Mention) -> bool:
        """Then a number that was said in passing is chance."""
        later = (at for at in self._agent.exchanges_about(field.topics) if at.index > mention.exchange.index)
        questions = (best_question(field, exchange) for exchange in later)
        return any(question.fit >= CLEARLY_ASKED and question.ask and question.ask.is_open for question in questions)

    def _by_question(self, field: Field) -> Answer | None:
        proposed = self.echoes(field)
        ranked = []
        for exchange in self._candidates(field, proposed):
            for ask in exchange.asks:
                score = fit(field, ask, exchange) + (_PROPOSED if exchange in proposed and not ask.is_open else 0)
                if ask in self._claimed and not ("and" in ask.words and score >= ASKED + 0.5):
                    score = score - _ANOTHER_FIELDS_QUESTION if field.items else 0
                if score >= ASKED:
                    ranked.append((score, exchange, ask))
        off_the_point = None
        for score, exchange, ask in sorted(ranked, key=lambda entry: -entry[0])[:_QUESTIONS_TRIED]:
            if exchange in proposed and not ask.is_open:
                answer = reply_to_proposal(field, exchange, ask, proposed[exchange])
            else:
                answer = read_answer(field, exchange, ask, self._free_clauses(field, exchange))
            if answer is None or not _is_credible(field, answer, score) or self._reached_nobody(answer):
                continue
            if answer.match is Match.OFF_THE_POINT:
                # The agent may have asked again, and been answered then.
                off_the_point = off_the_point or answer
            elif off_the_point is None or (exchange.index > off_the_point.exchange.index and score > ASKED):
                return answer
        return off_the_point

    def _reached_nobody(self, answer: Answer) -> bool:
        """Either side says that it is the wrong number."""
        following = self.exchanges[answer.exchange.index + 1 : answer.exchange.index + 2]
        gives_up = any(at.prompt and at.prompt.cue("provenance.wrong_number") for at in following)
        is_told = bool(answer.exchange.cues("provenance.wrong_number")) and not answer.words.values
        return answer.match is not Match.AGREES and (gives_up or is_told)

    def _candidates(self, field: Field, proposed: Iterable[Exchange]) -> list[Exchange]:
        found = {*proposed, *self._agent.exchanges_about(field.name.topics | field.name.generic)}
        for want in (field.want, field.name.want):
            if want in _ASKING_CUE:
                found.update(self._agent.exchanges_with(f"provenance.asks_{_ASKING_CUE[want]}"))
        return sorted((exchange for exchange in found if exchange.replies), key=lambda exchange: exchange.index)

    def _free_clauses(self, field: Field, exchange: Exchange) -> Sequence[Clause]:
        """The clauses of a reply, without those that answer another of the agent's questions."""
        if len(exchange.asks) < 2:
            return exchange.clauses
        taken = [self.answers[other].words for other in self.neighbours(field, exchange.index)]
        return [
            clause
            for clause in exchange.clauses
            if not any(map(clause.overlaps, taken))
            or not field.topics.isdisjoint(clause.topics)
            or (field.want is Want.YES_NO and clause.cue("provenance.yes"))
        ]

    def _volunteered(self, field: Field) -> Answer | None:
        """The person brought the topic up unasked."""
        topics = field.name.topics
        for exchange in self._callee.exchanges_about(topics):
            for clause in first_and_last(exchange.clauses):
                shared = topics.intersection(map(topic, clause.words))
                if 2 * len(shared) > len(topics) - (field.want is Want.YES_NO) and shared and not is_question(clause):
                    answer = read_answer(field, exchange, None, [clause])
                    is_doubt = clause.cue("provenance.unsure") or clause.cue("deferral")
                    is_value = field.items and (field.want is Want.YES_NO or values_wanted(field, clause))
                    if answer and (is_doubt or is_value):
                        return answer
        return None


def _is_credible(field: Field, answer: Answer, score: float) -> bool:
    """Whether a question found by its wording alone was really this field's."""
    ask = answer.ask
    if ask and answer.match is Match.OFF_THE_POINT:
        if not ask.is_question:
            return not ask.speech.sentence_at(ask.start).utterance.punctuated
        return ask.is_open or field.want is Want.YES_NO or not answer.words.opening("provenance.no")
    # A platform seldom leaves empty a field that was plainly answered.
    return bool(field.items) or answer.match is not Match.AGREES or score > ASKED + (field.want is not Want.TEXT) / 2
