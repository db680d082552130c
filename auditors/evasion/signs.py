"""What can be seen in a sentence that might be an answer, and the settings in which each sign has a weight.

An answer speaks of this caller's case and comes down on one side: "Only if your gate is locked". A dodge speaks of the
business, of people in general, or of a neighbouring matter: "Our crews are very experienced". No sign shows that alone.

Signs are the keys of `lexicons/weights/replies.txt`, so any change here needs `python -m tests.weights.fit`.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from auditors.evasion.candidates import Candidate
from auditors.evasion.facts import MEASURED
from auditors.evasion.topics import word_subject
from auditors.evasion.wants import POLAR
from auditors.language.stems import stem
from auditors.lexicons import word_list, word_set
from auditors.memo import per_word

_MOST_WORDS = 30
_ENDINGS = ("ing", "ed", "ly", "s")


def settings(candidate: Candidate) -> list[str]:
    """A date is a good sign after "when", and a bad one after "why"."""
    question = candidate.exchange.question
    want = question.want
    family = "a yes, a no or a deed" if want in POLAR else "a value" if want in MEASURED else "words"
    return [
        "always",
        f"answered by {family}",
        f"wants {want.name.lower()}",
        "shares its sentence" if candidate.taken else f"rule {candidate.answer.rule}",
        f"asks {_forms(question.stretch.speech.words[question.stretch.start])[1]}",
    ]


def signs(candidate: Candidate) -> set[str]:
    words = _words(candidate)[:_MOST_WORDS]
    asked = candidate.exchange.question.subject.stems
    stems, shapes = zip(*map(_forms, words), strict=True)
    outline = ["^", *("=" if root in asked else shape for root, shape in zip(stems, shapes, strict=True)), "$"]
    return {
        "(any)",
        f"(length {min(len(words) // 3, 6)})",
        *stems,
        *map(" ".join, pairwise(("^", *stems, "$"))),
        *map("~".join, pairwise(outline)),
        *map("~".join, zip(outline, outline[1:], outline[2:], strict=False)),
        *_moves(candidate),
        *_listed(candidate, words),
        *_overlap(candidate, set(stems)),
    }


def _words(candidate: Candidate) -> list[str]:
    """Each value is one word, its kind, so that the spelling of a number changes nothing."""
    stretch, taken = candidate.stretch, candidate.taken
    words = stretch.words
    for value in reversed(stretch.values):
        kind = "taken" if taken and taken.words.overlaps(value) else value.kind
        words[value.start - stretch.start : value.end - stretch.start] = [f"<{kind}>"]
    return words


@per_word
def _forms(word: str) -> tuple[str, str]:
    """Its stem, and its part in an outline of the sentence, which keeps grammar and blanks the rest."""
    if word in word_set("grammar.function") or word[0] == "<":
        return word, word
    ending = next((ending for ending in _ENDINGS if word.endswith(ending) and len(word) > 3), "")
    return stem(word), f"_{ending}"


def _moves(candidate: Candidate) -> Iterator[str]:
    clauses = candidate.clauses
    yield f"(sentence {min(candidate.rank, 2) + 1})"
    yield f"(before {clauses[-1].next_move or 'silence'})"
    yield f"(reply of {min(len(candidate.exchange.reply.clauses) // 2, 4) * 2} clauses)"
    for clause in clauses[1:]:
        yield f"(holds {clause.move})"
    for clause in candidate.exchange.reply.clauses:
        if clause is clauses[0]:
            break
        yield f"(after {clause.move})"


def _listed(candidate: Candidate, words: list[str]) -> Iterator[str]:
    """Phrases and words of a kind share a weight, which reaches those that no training line holds."""
    for name, sign in _named("weighed_cues", "cue"):
        if candidate.stretch.cue(name):
            yield sign
    for name, sign in _named("weighed_words", "word of"):
        if not word_set(name).isdisjoint(words):
            yield sign


@cache
def _named(lists: str, label: str) -> list[tuple[str, str]]:
    return [(f"replies.{name}", f"({label} {name})") for name in word_list(f"replies.{lists}")]


def _overlap(candidate: Candidate, stems: set[str]) -> Iterator[str]:
    question, said = candidate.exchange.question, candidate.subject
    asked = question.subject
    shared = len(asked.stems & said.stems)
    added = len((said.stems & stems) - asked.stems - candidate.exchange.rivals.stems)
    echo = "repeats" if shared else "repeats nothing"
    yield f"(shares {min(shared, 3)})"
    yield f"({echo}, omits {min(len(asked.stems) - shared, 3)})"
    yield f"({echo}, adds {min(added, 5)})"
    if fields := asked.fields & said.fields:
        yield f"({echo}, same {'broad' if fields <= word_set('topics.broad') else 'narrow'} field)"
    if question.point.meets(said):
        yield "(meets the point)"
    if asked.is_left_for(said):
        yield "(clashes)" if asked.narrow_fields else "(has its own field)"
    if shared:
        for side, stretch, other in (("question", question.stretch, said), ("reply", candidate.stretch, asked)):
            topical = [root for word in stretch.words if (root := word_subject(word).stems)]
            if topical and topical[0] <= other.stems:
                yield f"(shares first word of {side})"
            if topical and topical[-1] <= other.stems:
                yield f"(shares last word of {side})"
