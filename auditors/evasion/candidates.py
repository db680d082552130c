"""The sentences of a reply that might be its answer, where no rule is sure of one."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from auditors.evasion.exchange import Answer, Exchange, Rule
from auditors.evasion.pairing import Pairing
from auditors.evasion.replies import Clause, Move
from auditors.evasion.topics import Subject, subject_of
from auditors.evasion.wants import POLAR, Want
from auditors.language import Stretch

_MOST_CANDIDATES = 3
_LONGEST_CANDIDATE = 30
_PREAMBLES = frozenset({Move.COURTESY, Move.LOOKUP, Move.ACKNOWLEDGMENT})


class Candidate(NamedTuple):
    exchange: Exchange
    clauses: list[Clause]
    stretch: Stretch
    subject: Subject
    answer: Answer
    """What to quote if it is the answer: the words that a rule found in it, or else all of it."""
    rank: int
    """How many sentences that say something come before it."""
    taken: Answer | None
    """What a rule finds in it for another question of the turn."""


def is_sure(answer: Answer | None) -> bool:
    """A yes, a price or an "I don't know" is seldom a dodge. A statement on the subject often is, so it is weighed."""
    return answer is not None and answer.rule is not Rule.TO_THE_POINT


def candidates(pairing: Pairing) -> Iterator[Candidate]:
    """The sentence in which a rule found an answer, and then the first few others."""
    found = pairing.answer
    others = []
    for rank, clauses in enumerate(_sentences(pairing)):
        if found and any(clause is found.clause for clause in clauses):
            yield _candidate(pairing, clauses, found, rank)
        else:
            others.append((rank, clauses))
    for rank, clauses in islice(others, _MOST_CANDIDATES):
        if _is_open_to(pairing, clauses[0]):
            candidate = _candidate(pairing, clauses, None, rank)
            if not _reports_on_something_else(candidate):
                yield candidate


def _sentences(pairing: Pairing) -> list[list[Clause]]:
    """Each from its first clause that says something. A closing question stands apart."""
    found = pairing.answer and pairing.answer.clause
    sentences: list[list[Clause]] = []
    for clause in pairing.exchange.reply.clauses:
        if sentences and _continues(sentences[-1][0], clause):
            sentences[-1].append(clause)
        elif clause is found or not (clause.move in _PREAMBLES or _is_interjection(clause)):
            sentences.append([clause])
    return sentences


def _continues(first: Clause, clause: Clause) -> bool:
    is_near = clause.stretch.end - first.stretch.start <= _LONGEST_CANDIDATE
    return clause.sentence is first.sentence and is_near and clause.move is not Move.QUESTION


def _is_interjection(clause: Clause) -> bool:
    """Or the name of the person called, or the tail of a stock phrase."""
    if len(clause.stretch) > 2 or clause.stretch.values:
        return False
    leads_on = clause.stretch.end < clause.sentence.end and clause.next_move is not Move.COURTESY
    return leads_on or (clause.after_dodge and clause.stretch.start > clause.sentence.start)


def _is_open_to(pairing: Pairing, first: Clause) -> bool:
    question, reply = pairing.exchange.question, pairing.exchange.reply
    if first.move is not Move.STATEMENT or (first.late and not reply.is_pending):
        return False
    # "It's a baseball game at five" answers both what and when.
    is_free = first.context.start not in pairing.taken
    return is_free or question.want is Want.FACT or bool(question.subject.closeness(first.subject))


def _candidate(pairing: Pairing, clauses: list[Clause], found: Answer | None, rank: int) -> Candidate:
    first = clauses[0]
    stretch = first.stretch.speech.stretch(first.stretch.start, clauses[-1].stretch.end)
    subject = subject_of(stretch) if clauses[1:] else first.subject
    taken = None if found else pairing.taken.get(first.context.start)
    return Candidate(pairing.exchange, clauses, stretch, subject, found or Answer(first, stretch), rank, taken)


def _reports_on_something_else(candidate: Candidate) -> bool:
    """ "Let me check. They serve wine only" has every sign of an answer, but to a question about drinks."""
    exchange, first = candidate.exchange, candidate.clauses[0].stretch
    want, asked = exchange.question.want, exchange.question.subject
    # Whoever has looked a thing up names it.
    is_looked_up = want is not Want.OPTIONS and exchange.reply.first(Move.LOOKUP)
    if is_looked_up and (exchange.is_elsewhere or (asked.narrow_fields and not asked.meets(candidate.subject))):
        return True
    is_report = want in POLAR and first.cue("replies.reports") is not None and "it" not in first.words[2:]
    return is_report and bool(asked.stems) and asked.is_left_for(candidate.subject)
