"""Reads a yes or a no out of a reply."""

from collections.abc import Sequence
from typing import NamedTuple

from auditors.language import Stretch
from auditors.lexicons import word_set
from auditors.provenance.clauses import Clause
from auditors.provenance.topics import opposites, topic

_NOT_A_DENIAL = ("provenance.no_trouble", "provenance.unsure", "provenance.no_check", "provenance.absent", "deferral")


class Stance(NamedTuple):
    agrees: bool
    words: Stretch
    outright: bool
    """A yes or a no in so many words, and not a statement that implies one."""


def stances(clauses: Sequence[Clause], topics: frozenset[str]) -> list[Stance]:
    """What each clause says to a question on `topics`, leaving out those that say neither yes nor no."""
    found = []
    for clause, following in zip(clauses, [*clauses[1:], None], strict=False):
        stance = clause_stance(clause, topics)
        if stance and not (following and _is_only_an_opening(clause, following, topics)):
            found.append(stance)
    return found


def clause_stance(clause: Clause, topics: frozenset[str]) -> Stance | None:
    words = clause.words
    on_topic = not topics.isdisjoint(map(topic, words))
    denial, assent = _denial(clause), clause.cue("provenance.yes")
    opposed = not opposites(topics).isdisjoint(clause.topics)
    if assent and (denial is None or denial.start > assent.end + 1):
        return Stance(True, assent, True)
    if denial:
        is_bare = denial.start == clause.start or not clause.topics
        return Stance(opposed and not is_bare, clause, is_bare or on_topic)
    if opposed:
        return Stance(False, clause, False)
    if clause.cue("check") or clause.cue("provenance.unsure") or clause.cue("deferral"):
        return None
    if on_topic or _is_short_answer(clause):
        return Stance(True, clause, False)
    return None


def _denial(clause: Clause) -> Stretch | None:
    speech = clause.speech
    for cue in clause.cues("provenance.no"):
        hedge = speech.cue_over("hedge", cue.start)
        # "I don't think so" is a no; "I'm not sure" is not.
        is_doubt = hedge is not None and not speech.cue_over("provenance.doubting_no", cue.start)
        if not is_doubt and not any(speech.cue_over(name, cue.start) for name in _NOT_A_DENIAL):
            return cue
    return None


def _is_short_answer(clause: Clause) -> bool:
    """ "We do", "it's there", "should be", "sure"."""
    if clause.topics or clause.speech.sentence_at(clause.start).has_question_mark:
        return False
    words = clause.words
    if clause.cue("hedge"):
        return "not" not in words
    return not word_set("grammar.auxiliary").isdisjoint(words) or words[-1] in word_set("provenance.assent")


def _is_only_an_opening(clause: Clause, following: Clause, topics: frozenset[str]) -> bool:
    """The "yeah" of "yeah, no, we don't", and the "sure" of "sure, let me look"."""
    if not (word_set("provenance.soft_yes") | {"so", "oh", "well", "all"}).issuperset(clause.words):
        return False
    if following.words[0] in word_set("provenance.contrasts"):
        return False
    if following.cue("check") or clause.words[-1] in ("okay", "right"):
        return True
    after = clause_stance(following, topics)
    is_other_matter = bool(following.topics - topics) and clause.words[-1] == "yes"
    return after is not None and not after.agrees and after.outright and not is_other_matter
