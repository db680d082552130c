"""Finds what is dictated piece by piece, such as "double five, oh one" or "B as in boy, 4 2", and what it spells."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, pairwise

from auditors.call import DetailKind
from auditors.language.tokens import HYPHEN, QUESTION
from auditors.lexicons import word_set, word_table
from auditors.personal.marks import Marks
from auditors.personal.vocabulary import NUMERALS, Rank, Symbol

_POSTCODE = re.compile(r"[a-z]{1,2}\d[a-z\d]?\d[abd-hjlnp-uw-z]{2}")
_WRITTEN = (Symbol.FIGURE, Symbol.MIXED)
_ALSO_WORDS = (Symbol.CODE_WORD, Symbol.REPEAT)
_VOWELS = frozenset("aeiouy")
_TENS = ("20", "30", "40", "50", "60", "70", "80", "90")
_LONGEST_INTERRUPTION = 12
_LONGEST_RESUMPTION = 3
_LONGEST_PREFIX = 5
_SHORTEST_INNER_CODE = 4


class Run:
    """`parts` holds what the word at each position adds to the code, which for "dash" is nothing."""

    __slots__ = ("code", "end", "parts", "positions", "start")

    def __init__(self, positions: list[int], parts: list[str]) -> None:
        self.positions, self.parts = positions, parts
        self.start, self.end = positions[0], positions[-1] + 1
        self.code = "".join(parts)

    def extend(self, other: "Run") -> None:
        self.positions += other.positions
        self.parts += other.parts
        self.end = other.end
        self.code += other.code

    def find(self, codes: Mapping[str, DetailKind], longest: int) -> Iterator[tuple[Sequence[int], DetailKind]]:
        """Where it is one of these codes, or holds a long one among other numbers or letters."""
        code, offsets = self.code, [0, *accumulate(map(len, self.parts))]
        for start in range(len(self.parts)):
            for end in range(start + 1, min(len(self.parts), start + longest) + 1):
                piece = code[offsets[start] : offsets[end]]
                if piece in codes and len(piece) >= min(len(code), _SHORTEST_INNER_CODE):
                    yield self.positions[start:end], codes[piece]


def is_postcode(run: Run) -> bool:
    """Whether it has the shape of a British postcode."""
    return len(run.parts) > 1 and _POSTCODE.fullmatch(run.code) is not None


def find_runs(marks: Marks) -> list[Run]:
    """Every run of two characters or more, in order. One may carry on past a pause or an interruption."""
    pieces: list[Run] = []
    resume = 0
    symbols = set(marks.symbols)
    for position in marks.symbols:
        if position < resume or position in marks.evidence:
            continue
        is_alone = position - 1 not in symbols and position + 1 not in symbols and not _may_link(marks, position + 1)
        if (is_alone and _is_idle(marks, position)) or marks.is_taken(position):
            continue
        if is_alone and _is_plain_number(marks, position):
            pieces.append(Run([position], [marks.traits[position].spells]))
        elif not _is_everyday(marks, position):
            pieces.append(_read_piece(marks, position, resume))
        resume = pieces[-1].end if pieces else 0
    runs = _across_interruptions(marks, _across_pauses(marks, pieces)) if len(pieces) > 1 else pieces
    return [run for run in runs if len(run.code) > 1]


def _may_link(marks: Marks, position: int) -> bool:
    return position < len(marks.words) and marks.words[position] in _links()


def _is_idle(marks: Marks, position: int) -> bool:
    """The commonest symbols by far: an "a", an "I" or a "one" among ordinary words."""
    word = marks.words[position]
    return word in ("a", "i") or (word == "one" and marks.runs_on(position + 1))


def _is_plain_number(marks: Marks, position: int) -> bool:
    """Whether a number that stands alone has no letters or sign beside it either, as most have not."""
    if marks.traits[position].symbol not in NUMERALS or marks.words[position] == "oh":
        return False
    before = marks.before(position)
    is_open = not before or (
        before in word_set("grammar.function") and before != "plus" and not marks.is_glued(position)
    )
    return is_open and not (marks.runs_on(position + 1) and marks.speech.written(position + 1).isupper())


@cache
def _links() -> frozenset[str]:
    """The words that can tie a symbol to a later one."""
    return word_set("personal.joiners").union(("as", "like", "then"), word_table("personal.misheard"))


def _is_symbol(marks: Marks, position: int) -> bool:
    return marks.traits[position].symbol is not None and position not in marks.evidence and not marks.is_taken(position)


def _is_everyday(marks: Marks, position: int) -> bool:
    """Whether "a", "I", "oh" or "hotel" is here only a word."""
    word, symbol = marks.words[position], marks.traits[position].symbol
    if word not in ("a", "i", "oh", "x") and symbol not in _ALSO_WORDS:
        return False
    following = marks.after(position)
    if word == "x" and following and marks.before(position):
        sides = (marks.traits[position - 1], marks.traits[position + 1])
        return all(side.symbol is Symbol.FIGURE for side in sides) and max(len(side.spells) for side in sides) > 1
    if word == "x":
        return False
    follows_symbol = marks.same_turn(position) and marks.traits[position - 1].symbol is not None
    if not following:
        opens_spelling = word != "oh" and marks.same_turn(position + 1) and marks.traits[position + 1].symbol
        return symbol is Symbol.REPEAT or not (follows_symbol or opens_spelling)
    if _is_symbol(marks, position + 1):
        is_article = word == "a" and len(marks.traits[position + 1].spells) > 1 and not marks.has_capital(position)
        return is_article and not follows_symbol
    if _example_length(marks, position) or following in word_set("personal.joiners"):
        return False
    ends_code = follows_symbol and marks.runs_on(position) and symbol is not Symbol.REPEAT
    return not (ends_code and (word not in ("a", "i") or marks.traits[position - 1].symbol is Symbol.LETTER))


def _example_length(marks: Marks, position: int) -> int:
    """How many words follow a letter only to make it clear: "as in boy", "for Peter"."""
    if marks.traits[position].symbol is not Symbol.LETTER:
        return 0
    following = marks.words[position + 1 : position + 4]
    if marks.words[position] == "x" and following[:1] == ["ray"] and marks.traits[position - 1].symbol:
        return 1
    if len(following) == 3 and following[0] == "as" and following[1] in ("in", "for"):
        return 3 + (following[2] == "x" and marks.after(position + 3) == "ray")
    is_example = len(following) > 1 and following[0] in ("for", "like") and following[1][0] == marks.words[position]
    return 2 if is_example and marks.traits[position + 2].symbol is not Symbol.NUMBER_WORD else 0


def _read_piece(marks: Marks, start: int, earliest: int) -> Run:
    """Reads up to the first pause."""
    parts = _prefix(marks, start, earliest)
    first, position = start - len(parts), start
    while True:
        examples = _example_length(marks, position)
        parts += [_spelling(marks, position), *[""] * examples]
        position += 1 + examples
        if not marks.runs_on(position):
            break
        if not _is_symbol(marks, position) or _is_everyday(marks, position):
            bridge = _bridge(marks, position, parts)
            if bridge is None:
                break
            parts.append(bridge)
            position += 1
            if not (marks.runs_on(position) and _is_symbol(marks, position)):
                break
    return Run(list(range(first, position)), parts)


def _prefix(marks: Marks, start: int, earliest: int) -> list[str]:
    """The parts before `start`: the sign of "+44", or the letters of "INV-2291" and "jo_smith_2291"."""
    if start == earliest or not _is_free(marks, start):
        return []
    first = start
    while first > max(earliest, start - _LONGEST_PREFIX) and marks.is_glued(first) and _is_free(marks, first):
        first -= 1
    if first < start:
        return [word.plain for word in marks.traits[first:start]]
    word = marks.words[start - 1]
    if word in ("+", "plus"):
        is_sum = marks.same_turn(start - 1) and (marks.traits[start - 2].symbol or start - 2 in marks.evidence)
        return [] if is_sum else [""]
    is_word = marks.traits[start - 1].rank is Rank.NEVER and word not in word_set("personal.foreign")
    is_label = is_word or word in word_set("personal.id_owner")
    return [word] if not is_label and _is_code_letters(marks, start - 1) else []


def _is_free(marks: Marks, position: int) -> bool:
    """Whether the word before this one could be part of its code."""
    previous = position - 1
    is_label = marks.before(position) in word_set("personal.not_names")
    is_label = is_label and marks.before(position) not in word_set("personal.foreign")
    return bool(marks.before(position)) and not (is_label or marks.is_taken(previous) or previous in marks.evidence)


def _is_code_letters(marks: Marks, position: int) -> bool:
    word = marks.words[position]
    is_jumble = marks.traits[position].rank is Rank.UNUSUAL and len(word) > 2 and _VOWELS.isdisjoint(word)
    if not (is_jumble or marks.is_acronym(position)):
        return False
    is_known = word in word_set("personal.acronyms") or word in word_set("personal.product")
    return word.isalpha() and not is_known and not _ends_label(marks, position)


def _ends_label(marks: Marks, position: int) -> bool:
    return any(marks.speech.cue_over(f"personal.{label}", position) for label in ("id", "card", "postcode"))


def _bridge(marks: Marks, position: int, parts: Sequence[str]) -> str | None:
    """What a word that is no symbol adds to the run before it, if it belongs there."""
    word = marks.words[position]
    if marks.is_taken(position) or position in marks.evidence or not word.isalpha():
        return None
    if _is_code_letters(marks, position):
        return word
    if not (marks.runs_on(position + 1) and _is_symbol(marks, position + 1)):
        return None
    is_hundreds = word == "and" and marks.words[position - 1] == "hundred" and marks.after(position) not in ("a", "i")
    if word in word_set("personal.joiners") or is_hundreds:
        return ""
    if marks.pauses[position - 1] == marks.pauses[position] == HYPHEN and word not in ("to", "or", "by"):
        return word
    # "Two to three" is a range, so a misheard digit needs single ones on both sides and a third beside them.
    is_single = len(parts[-1]) == 1 and len(marks.traits[position + 1].spells) == 1
    is_long = len(parts) > 1 or (marks.runs_on(position + 2) and _is_symbol(marks, position + 2))
    heard = word_table("personal.misheard").get(word)
    is_route = word == "to" and parts[-1].isalpha() and marks.traits[position + 1].spells.isalpha()
    return heard if is_single and is_long and not is_route else None


def _spelling(marks: Marks, position: int) -> str:
    word = marks.traits[position]
    if word.symbol in _WRITTEN:
        return word.spells
    if marks.runs_on(position) and _is_said_as_one(marks, position - 1):
        return ""
    following = marks.traits[position + 1] if marks.runs_on(position + 1) else None
    if following and _is_said_as_one(marks, position):
        return following.spells * 3 if word.symbol is Symbol.REPEAT else word.spells[0] + following.spells
    if word.symbol is Symbol.REPEAT:
        return following.spells if following else ""
    if word.symbol is Symbol.SCALE:
        has_rest = following and (following.plain == "and" or len(following.spells) == 2)
        return word.spells[2:] if has_rest else word.spells
    return word.spells


def _is_said_as_one(marks: Marks, position: int) -> bool:
    """Whether this word and the next are one group of digits: "forty two", "triple five"."""
    first, second = marks.traits[position], marks.traits[position + 1]
    if second.symbol is not Symbol.NUMBER_WORD or len(second.spells) != 1 or position in marks.evidence:
        return False
    if first.symbol is Symbol.REPEAT:
        return first.spells == "3"
    return first.symbol is Symbol.NUMBER_WORD and first.spells in _TENS and second.spells != "0"


def _across_pauses(marks: Marks, pieces: list[Run]) -> list[Run]:
    runs = pieces[:1]
    joins = [_carries_on(marks, left, right) for left, right in pairwise(pieces)]
    for piece, is_joined in zip(pieces[1:], joins, strict=True):
        if is_joined:
            if links := list(range(runs[-1].end, piece.start)):
                runs[-1].extend(Run(links, [""] * len(links)))
            runs[-1].extend(piece)
        else:
            runs.append(piece)
    return runs


def _carries_on(marks: Marks, left: Run, right: Run) -> bool:
    if right.start - left.end > 2 or marks.utterance(left.start) is not marks.utterance(right.start):
        return False
    # "Plus 35" goes on with a sum, and "LDL 131" with a list of results.
    has_own_label = len(right.parts) > 1 and marks.traits[right.start].symbol is None and left.code.isdigit()
    if not right.parts[0] or has_own_label:
        return False
    between = marks.words[left.end : right.start]
    if between not in ([], ["then"], ["and", "then"]) and not word_set("personal.joiners").issuperset(between):
        return False
    if marks.pauses[left.end - 1] == QUESTION and marks.same_turn(left.end) and len(left.parts) == 1:
        return False
    # In "a table for 4, 415 555 0142" the 4 belongs to the words before it.
    left_is_stray = _is_small_number(marks, left) and marks.runs_on(left.start) and not _is_small(right)
    right_is_stray = _is_small_number(marks, right) and marks.runs_on(right.end) and not _is_small(left)
    return not (left_is_stray and marks.before(left.start) not in ("is", "was")) and not right_is_stray


def _is_small(piece: Run) -> bool:
    return len(piece.parts) <= 2 and len(piece.code) <= 2


def _is_small_number(marks: Marks, piece: Run) -> bool:
    return len(piece.parts) == 1 and _is_small(piece) and marks.traits[piece.start].symbol in NUMERALS


def _across_interruptions(marks: Marks, runs: list[Run]) -> list[Run]:
    """Joins the parts of a number that the listener broke up with "mm-hm" or by repeating each part."""
    joined: list[Run] = []
    awaited: dict[int, tuple[Run, str]] = {}
    for run in runs:
        utterance, code = marks.utterance(run.start), run.code
        earlier, last_part = awaited.pop(utterance.index, (None, ""))
        lead = marks.words[utterance.start : run.start] if earlier else []
        resumes = len(lead) <= _LONGEST_RESUMPTION and word_set("personal.resumes").issuperset(lead)
        if earlier and resumes and (code != last_part or len(run.parts) > 1):
            earlier.extend(run)
            whole = earlier
        else:
            joined.append(whole := run)
        if run.end == utterance.end and _only_listens(marks, utterance.index + 1, code):
            awaited[utterance.index + 2] = whole, code
    return joined


def _only_listens(marks: Marks, index: int, code: str) -> bool:
    if index >= len(marks.speech.utterances) or len(reply := marks.speech.utterances[index]) > _LONGEST_INTERRUPTION:
        return False
    others = [word for word in marks.traits[reply.start : reply.end] if word.plain not in word_set("personal.go_on")]
    return all(word.symbol for word in others) and (not others or len(code) > 2)
