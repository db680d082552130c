"""Compares a reply with a recorded yes or no."""

from collections.abc import Sequence

from auditors.language import Stretch
from auditors.lexicons import word_set
from auditors.provenance.answer import Match
from auditors.provenance.clauses import Clause
from auditors.provenance.exchanges import Ask, Exchange
from auditors.provenance.fields import Field
from auditors.provenance.stance import Stance, clause_stance, stances
from auditors.provenance.topics import opposites, topic


def read_yes_or_no(
    field: Field, exchange: Exchange, ask: Ask | None, clauses: Sequence[Clause]
) -> tuple[Stretch, Match] | None:
    recorded = field.items[0].stance if field.items else None
    topics = field.topics | (field.items[0].topics if field.items else frozenset())
    inverted = field.name.negative
    if ask and (opposed := opposites(topics) & ask.topics) and (opposites(opposed) & topics).isdisjoint(ask.topics):
        topics, inverted = opposed | (topics - opposites(opposed)), not inverted
    # To "do you mind", both "no" and "go ahead" consent, so only the denial is turned round.
    is_consent = ask and ask.cue("provenance.asks_objection") and not _names_trouble(field.topics)
    if is_consent and clauses and (unbothered := clauses[0].cue("provenance.no")):
        return unbothered, Match.CONTRADICTS if recorded is False else Match.AGREES
    stance = _stance_on(topics, exchange, ask, clauses)
    if stance and _names_trouble(topics) and stance.words.cue("provenance.no_trouble"):
        stance = stance._replace(agrees=False)
    if stance is None:
        return _read_implied_yes(clauses) if recorded is not inverted and recorded is not None else None
    if recorded is None:
        return (stance.words, Match.AGREES) if stance.outright else None
    if (stance.agrees != inverted) == recorded:
        return stance.words, Match.AGREES
    return stance.words, Match.CONTRADICTS if stance.outright else Match.DIFFERS


def _names_trouble(topics: frozenset[str]) -> bool:
    """Then "no problems" is a no."""
    return not topics.isdisjoint(map(topic, word_set("provenance.troubles")))


def _stance_on(topics: frozenset[str], exchange: Exchange, ask: Ask | None, clauses: Sequence[Clause]) -> Stance | None:
    closed = [other for other in exchange.asks if not other.is_open]
    if ask in closed and len(closed) > 1:
        for clause in clauses:
            if not topics.isdisjoint(map(topic, clause.words)) and (stance := clause_stance(clause, topics)):
                return stance
        outright = [stance for stance in stances(clauses, topics) if stance.outright]
        if len(outright) >= len(closed):
            return outright[closed.index(ask)]
    asked_about = topics | ask.subject if ask and len(exchange.asks) == 1 else topics
    found = stances(clauses, asked_about)
    return _last_word(found, exchange)


def _last_word(found: Sequence[Stance], exchange: Exchange) -> Stance | None:
    """The first stance, unless the person then looked it up or corrected themselves."""
    turns = exchange.cues("provenance.sure_correction") + exchange.cues("provenance.second_thoughts")
    turns += exchange.cues("check")
    since = max((cue.start for cue in turns if found and cue.start <= found[-1].words.start), default=0)
    later = [stance for stance in found if stance.words.end > since]
    if later and not later[0].outright and not later[0].agrees:
        # "We don't charge for it, so yes" turns on its yes.
        return next((stance for stance in later if stance.outright), later[0])
    return later[0] if later else None


def _read_implied_yes(clauses: Sequence[Clause]) -> tuple[Stretch, Match] | None:
    """Particulars of what is done or at hand are a yes: "Has it shipped?" "It left on Monday."""
    if any(not word_set("provenance.negations").isdisjoint(clause.words) for clause in clauses):
        return None
    for clause in clauses:
        is_bare_value = clause.values and not clause.topics and not clause.cue("provenance.still_to_come")
        if (is_bare_value or clause.cue("provenance.accomplished")) and not clause.cue("check"):
            return clause, Match.AGREES
    return None
