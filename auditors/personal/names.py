"""People's names. The stronger the cue, the less a word needs to look like one."""

from collections.abc import Callable, Sequence

from auditors.call import DetailKind
from auditors.language import Stretch
from auditors.language.tokens import HYPHEN, QUESTION, STOP
from auditors.lexicons import word_set
from auditors.personal.marks import Marks
from auditors.personal.requests import after_links, is_request, replies
from auditors.personal.runs import Run
from auditors.personal.senses import follows_venue_word, has_ordinary_sense, is_month, runs_into_business
from auditors.personal.vocabulary import Rank, Symbol

_LONGEST_NAME = 5
_SHORTEST_SPELLING = 4
_LONGEST_BARE_REPLY = 3


class NameFinder:
    def __init__(self, marks: Marks, businesses: frozenset[str]) -> None:
        """`businesses` holds the words of business names that the export gives."""
        self._marks = marks
        self._businesses = businesses

    def find(self, runs: Sequence[Run]) -> None:
        marks = self._marks
        self._after_cue("title", self._is_titled)
        self._after_cue("name_declared", self._is_declared)
        self._in_replies()
        self._spelled(runs)
        self._after_cue("name_introduced", self._is_introduced)
        self._after_cue("name_mentioned", self._is_mentioned)
        for start, _ in marks.cues("name_followed"):
            if marks.same_turn(start) and not marks.opens_sentence(start) and self._is_followed(start - 1, start):
                self._claim(start - 1)
        self._unannounced()

    def _after_cue(self, cue: str, is_name: Callable[[int], bool]) -> None:
        marks = self._marks
        for start, end in marks.cues(cue):
            if end == len(marks.words) or marks.is_taken(end) or marks.speech.cue_over("personal.thing_name", start):
                continue
            is_broken_off = marks.pauses[end - 1] in (STOP, QUESTION) or marks.utterance(start).end == end
            position = self._after_initials(end)
            if not is_broken_off and not marks.is_taken(position) and is_name(position):
                marks.claim(range(end, position), DetailKind.NAME)
                self._claim(position, is_certain=cue == "name_declared")

    def _after_initials(self, start: int) -> int:
        marks, position = self._marks, start
        while position < start + 3 and self._is_initial(position) and marks.same_turn(position + 1):
            position += 1
        return position

    def _is_initial(self, position: int) -> bool:
        marks = self._marks
        is_word = marks.words[position] in ("a", "i") and marks.pauses[position] not in (STOP, HYPHEN)
        return marks.traits[position].symbol is Symbol.LETTER and not is_word

    def _is_titled(self, position: int) -> bool:
        marks = self._marks
        rank = marks.traits[position].rank
        if marks.traits[position].plain in word_set("personal.titled_brands") or not marks.runs_on(position):
            return False
        is_plain = rank is Rank.ORDINARY and (marks.is_proper(position) or not marks.is_cased(position))
        return (rank >= Rank.SHARED and marks.words[position] != "will") or is_plain

    def _is_declared(self, position: int) -> bool:
        marks = self._marks
        if marks.traits[position].rank is Rank.NEVER:
            return (
                marks.is_proper(position)
                and len(marks.words[position]) > 1
                and marks.runs_on(position)
                and marks.words[position] not in word_set("personal.not_names")
            )
        is_verb = marks.words[position].endswith(("ed", "ing")) and marks.traits[position].rank is Rank.ORDINARY
        return marks.is_proper(position) or not (
            is_verb or marks.after(position) in ("i", "you", "we") and marks.words[position] in ("may", "will")
        )

    def _is_introduced(self, position: int) -> bool:
        marks, word = self._marks, self._marks.traits[position]
        if word.rank is Rank.NEVER or self._is_business(position):
            return False
        if word.rank is Rank.ORDINARY:
            return marks.is_proper(position) and not word.is_public and self._is_listed(position + 1)
        if word.rank is Rank.SHARED:
            could_be = word.is_given_name or (marks.is_proper(position) and not word.is_public)
            return could_be and not has_ordinary_sense(marks, position)
        is_typed_small = marks.is_cased(position) and not marks.has_capital(position)
        return word.rank is Rank.GIVEN or not (is_typed_small or self._is_acronym(position))

    def _is_mentioned(self, position: int) -> bool:
        marks, word = self._marks, self._marks.traits[position]
        is_marked = marks.is_proper(position) or word.is_given_name or (word.is_surname and word.rank is Rank.UNUSUAL)
        return marks.runs_on(position) and is_marked and not word.is_public and self._is_introduced(position)

    def _is_followed(self, position: int, cue: int) -> bool:
        marks = self._marks
        if marks.is_taken(position) or follows_venue_word(marks, position) or marks.before(position) in ("from", "to"):
            return False
        is_address = marks.words[cue] in ("sir", "madam") and not marks.runs_on(cue)
        return not is_address and self._is_introduced(position)

    def _is_listed(self, position: int) -> bool:
        """Whether a listed name comes here, straight after the word before."""
        marks = self._marks
        if not marks.runs_on(position) or marks.is_taken(position):
            return False
        word = marks.traits[position]
        is_listed = (word.is_given_name or word.is_surname) and word.rank is not Rank.NEVER
        return is_listed and (marks.has_capital(position) or word.rank > Rank.SHARED)

    def _is_acronym(self, position: int) -> bool:
        marks = self._marks
        return marks.is_cased(position) and len(marks.words[position]) <= 4 and marks.speech.written(position).isupper()

    def _is_business(self, position: int) -> bool:
        marks = self._marks
        is_shop = marks.words[position].endswith("'s") and marks.traits[position].plain in self._businesses
        return is_shop or runs_into_business(marks, position)

    def _in_replies(self) -> None:
        marks = self._marks
        for start, end in marks.cues("name"):
            is_given = marks.is_taken(after_links(marks, end, marks.utterance(start).end - 1))
            if (
                not is_given
                and not marks.speech.cue_over("personal.thing_name", start)
                and is_request(marks, start, end)
            ):
                for reply in replies(marks, start):
                    self._read_answer(reply)
        for start, end in marks.cues("who"):
            for reply in replies(marks, start)[:1] if is_request(marks, start, end) else ():
                self._read_mention(reply)

    def _read_answer(self, reply: Stretch) -> None:
        """The reply to a request for a name."""
        marks = self._marks
        start = reply.start
        while (
            start < reply.end - 1
            and marks.words[start] in word_set("personal.name_leads")
            and not marks.is_taken(start)
        ):
            start += 1
        end = start + 1
        while end < reply.end and marks.runs_on(end) and marks.traits[end].rank is not Rank.NEVER:
            end += 1
        is_bare = end - start <= _LONGEST_BARE_REPLY and (
            not marks.runs_on(end) or marks.traits[end].symbol or marks.words[end] == "and"
        )
        could_be = marks.traits[start].rank is not Rank.NEVER and not marks.is_taken(start)
        if is_bare and could_be and not self._is_business(start) and start not in marks.evidence:
            marks.claim(range(start, end), DetailKind.NAME)
        scraps = [at for at in range(start, reply.end) if len(marks.words[at]) <= 3 and marks.words[at].isalpha()]
        letters = sum(marks.traits[at].symbol is Symbol.LETTER for at in scraps)
        if len(scraps) == reply.end - start and letters >= 2 and letters * 3 >= len(scraps):
            marks.claim(scraps, DetailKind.NAME)
        self._read_mention(reply, is_asked=True)

    def _read_mention(self, reply: Stretch, *, is_asked: bool = False) -> None:
        marks = self._marks
        for position in range(reply.start, min(reply.end, reply.start + 4 * _LONGEST_NAME)):
            word = marks.traits[position]
            if word.rank < Rank.SHARED or marks.is_taken(position) or follows_venue_word(marks, position):
                continue
            is_early = position <= after_links(marks, reply.start, reply.end)
            is_marked = marks.has_capital(position) or word.is_given_name or word.is_surname
            is_placed = marks.before(position) == "from" or (word.is_public and not (is_early and is_asked))
            if (
                (is_early or is_marked)
                and not is_placed
                and not self._continues_a_name(position)
                and self._is_introduced(position)
            ):
                self._claim(position, is_certain=is_asked)

    def _continues_a_name(self, position: int) -> bool:
        """Whether a capitalised word that is nobody's name comes straight before: "Forno Vecchio"."""
        marks = self._marks
        return (
            bool(marks.before(position))
            and marks.is_proper(position - 1)
            and marks.traits[position - 1].rank is not Rank.NEVER
            and not marks.is_taken(position - 1)
        )

    def _spelled(self, runs: Sequence[Run]) -> None:
        marks = self._marks
        for run in runs:
            code = run.code
            if not code.isalpha() or code in word_set("personal.acronyms") or marks.is_taken(run.start):
                continue
            utterance = marks.utterance(run.start)
            around = marks.speech.stretch(marks.speech.utterances[max(0, utterance.index - 1)].start, run.start)
            is_expected = around.cue("personal.spell") or around.cue("personal.name")
            letters = sum(bool(part) for part in run.parts)
            if letters >= (2 if is_expected else _SHORTEST_SPELLING):
                marks.claim(run.positions, DetailKind.NAME)

    def _unannounced(self) -> None:
        """Listed names that nothing introduces."""
        marks = self._marks
        listed = [at for at, word in enumerate(marks.traits) if word.is_given_name or word.is_surname]
        seeds = [at for at in listed if not marks.is_taken(at) and self._looks_like_name(at)]
        venues = {at for at in seeds if self._is_venue(at)}
        shops = self._businesses | {marks.traits[at].plain for at in venues}
        for position in seeds:
            if position not in venues and not (marks.traits[position].plain in shops and self._is_shop_name(position)):
                self._claim(position)

    def _looks_like_name(self, position: int) -> bool:
        marks, word = self._marks, self._marks.traits[position]
        if word.rank is Rank.GIVEN:
            return True
        if word.rank is Rank.UNUSUAL:
            return not self._is_acronym(position)
        if word.rank is Rank.NEVER or not word.is_given_name or is_month(marks, position):
            return False
        if self._is_listed(position + 1) and (marks.has_capital(position) or not has_ordinary_sense(marks, position)):
            return not (word.is_public and marks.traits[position + 1].is_public) and (
                marks.is_proper(position) or word.plain not in word_set("personal.verb_names")
            )
        is_addressed = marks.has_capital(position) and marks.pauses[position] == ","
        return (
            not word.is_public
            and word.plain not in word_set("personal.months")
            and (marks.is_proper(position) or is_addressed)
        )

    def _is_venue(self, position: int) -> bool:
        marks, start = self._marks, position
        while position - start < _LONGEST_NAME and self._is_inside_title(start):
            start -= 1
        is_titled = any(
            marks.traits[at].rank is Rank.ORDINARY
            and marks.is_proper(at)
            and marks.words[at] not in word_set("personal.person")
            for at in range(start, position)
        )
        return is_titled or follows_venue_word(marks, start) or runs_into_business(marks, position)

    def _is_inside_title(self, position: int) -> bool:
        marks = self._marks
        if not marks.before(position) or marks.is_taken(position - 1):
            return False
        word = marks.traits[position - 1]
        return word.plain == "&" or (
            word.rank is not Rank.NEVER and (marks.is_proper(position - 1) or word.rank > Rank.SHARED)
        )

    def _is_shop_name(self, position: int) -> bool:
        marks = self._marks
        return (
            marks.words[position].endswith("'s")
            or (bool(marks.after(position)) and (marks.has_capital(position + 1) or marks.after(position) == "&"))
            or marks.traits[position].plain in self._businesses
        )

    def _claim(self, position: int, *, is_certain: bool = False) -> None:
        """Claims a word, and the rest of the name on both sides of it."""
        marks = self._marks
        start, end = position, position + 1
        while end - position < _LONGEST_NAME and (step := self._name_goes_on(end, is_certain)):
            end += step
        while position - start < _LONGEST_NAME and self._name_began_earlier(start):
            start -= 1
        marks.claim(range(start, end), DetailKind.NAME)

    def _name_goes_on(self, position: int, is_certain: bool) -> int:
        """How many more words of the name come here."""
        marks = self._marks
        if not marks.runs_on(position) or marks.is_taken(position) or marks.words[position - 1].endswith("'s"):
            return 0
        word = marks.traits[position]
        if (word.plain in word_set("personal.particles") or self._is_initial(position)) and marks.same_turn(
            position + 1
        ):
            following = marks.traits[position + 1]
            is_name = (
                following.rank >= Rank.UNUSUAL
                or following.is_surname
                or following.plain in word_set("personal.particles")
            )
            if is_name or (marks.is_proper(position + 1) and following.rank is not Rank.NEVER):
                return 2
        if (
            word.rank is Rank.NEVER
            or is_month(marks, position)
            or position in marks.evidence
            and not marks.has_capital(position)
        ):
            return 0
        if marks.has_capital(position) or word.rank >= Rank.UNUSUAL or marks.pauses[position - 1] == HYPHEN:
            return 1
        if marks.has_capital(position - 1) and marks.runs_on(position + 1):
            return 0
        if word.rank is Rank.SHARED:
            return int(
                word.plain not in word_set("grammar.auxiliary")
                and (word.is_surname or not has_ordinary_sense(marks, position))
            )
        return int(is_certain and marks.after(position) in ("", "and"))

    def _name_began_earlier(self, position: int) -> bool:
        marks = self._marks
        if not marks.before(position) or marks.is_taken(position - 1) or marks.words[position - 1].endswith("'s"):
            return False
        word = marks.traits[position - 1]
        if marks.speech.cue_over("personal.title", position - 1) or word.plain in word_set("personal.person"):
            return False
        if word.rank >= Rank.UNUSUAL:
            return marks.has_capital(position - 1) or not marks.is_cased(position)
        return (
            word.is_given_name
            and not has_ordinary_sense(marks, position - 1)
            and word.plain not in word_set("personal.verb_names")
        )
