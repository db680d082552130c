"""The words that one call uses for a business or a place, which are then no person's name elsewhere in it."""

from auditors.lexicons import word_set
from auditors.personal.businesses import is_venue
from auditors.personal.marks import Marks


class Venues:
    """A word is judged when it is first asked about, since most never are."""

    def __init__(self, marks: Marks, businesses: frozenset[str]) -> None:
        """`businesses` holds the words of the business names that the export gives."""
        self._marks = marks
        self._verdicts = dict.fromkeys(businesses, True)
        self._words_before: dict[str, set[str]] = {}
        self._uses: dict[str, list[int]] = {}
        for position in marks.namelike:
            self._uses.setdefault(marks.traits[position].plain, []).append(position)

    def __contains__(self, word: str) -> bool:
        if word not in self._verdicts:
            uses = (at for at in self._uses.get(word, ()) if not self._marks.is_taken(at))
            self._verdicts[word] = any(is_venue(self._marks, at) for at in uses)
        return self._verdicts[word]

    def words_before(self, word: str) -> set[str]:
        if word not in self._words_before:
            self._words_before[word] = set(map(self._marks.before, self._uses.get(word, ())))
        return self._words_before[word]

    def may_be_town(self, position: int) -> bool:
        """Whether it is no surname, and something goes to it or comes from it somewhere in the call."""
        word = self._marks.traits[position]
        return not (word.is_surname or word_set("personal.before_town").isdisjoint(self.words_before(word.plain)))
