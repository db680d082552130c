from auditors import memo


def test_a_word_is_worked_out_once_until_there_are_too_many(monkeypatch):
    monkeypatch.setattr(memo, "_MOST_WORDS", 2)
    asked = []
    shout = memo.per_word(lambda word: asked.append(word) or word.upper())
    assert list(map(shout, "abacba")) == list("ABACBA")
    assert asked == list("abcba")


def test_a_lazy_attribute_is_worked_out_once_for_each_object():
    class Counter:
        uses = 0

        @memo.lazy
        def serial(self):
            Counter.uses += 1
            return Counter.uses

    first, second = Counter(), Counter()
    assert [second.serial, first.serial, second.serial] == [1, 2, 1]
