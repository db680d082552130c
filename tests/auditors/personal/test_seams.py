"""Details that are broken by a change of turn, a listener or a hesitation."""

import pytest

from auditors.call import Call, Turn
from auditors.language import Speech
from auditors.personal import Detector
from tests.auditors.personal.marked import braced, check


@pytest.mark.parametrize(
    "script",
    [
        "Still going to {48 Larkspur} // Mm-hm. // {Crescent}?",
        "I see a Visa ending in // Mm-hm. // {4242}. Shall I use it?",
        "hello am i speaking with // yeah // {precious}",
        "Is this Mr. // Mm-hm. // {Little}?",
        "Your email? // {t dot wojcik at example dot} // okay // {org}. Thanks.",
        "It's {31 Winthrop, um, Terrace}.",
        "It's for old Mr, um, {Birch}.",
    ],
)
def test_a_broken_detail_is_hidden_whole(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "It comes to forty // Mm-hm. // two dollars.",
        "We have, um, 12, uh, 14 and 16.",
        "we open at nine // okay // till five",
    ],
)
def test_broken_evidence_stays(script):
    check(script)


def test_a_detail_is_hidden_across_two_turns_of_one_speaker():
    texts = ["No paper again at 112 Albion", "Street, sorry."]
    found = Detector(Speech(Call([Turn("callee", text) for text in texts]))).in_turns()
    assert [braced(text, found[index]) for index, text in enumerate(texts)] == [
        "No paper again at {112 Albion}",
        "{Street}, sorry.",
    ]
