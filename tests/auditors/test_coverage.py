import pytest

from auditors.coverage import why_unchecked
from auditors.language import Speech
from tests.dialogue import dialogue

POLISH = """agent: Dzień dobry, dzwonię w sprawie zamówienia numer siedem, czy jest już gotowe do odbioru?
callee: Tak, będzie gotowe jutro rano, proszę przyjechać około dziewiątej."""


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("callee: Um.", "no speech"),
        ("agent: Is it ready?\nunknown: Yes.", "unknown speakers"),
        ("agent: Is the order ready to collect?\nunknown: Beep.\ncallee: Yes, it is ready now.", None),
        (
            "agent: Is the order ready?\ncallee: Lo siento, no hablo inglés, ¿qué es lo que usted quiere?",
            "unsupported language",
        ),
        ("agent: ご注文はいつ届きますか\ncallee: 明日届きます", "unsupported language"),
        (POLISH, "unsupported language"),
        ("agent: Which day will it ship?\ncallee: Haan ji, it will go on Monday.", None),
        ("agent: Price?\ncallee: Forty pounds.", None),
    ],
)
def test_a_call_that_cannot_be_read_says_why(script, reason):
    assert why_unchecked(Speech(dialogue(script))) == reason


@pytest.mark.parametrize("language", ["hi-IN", "multi"])
def test_english_speech_is_checked_whatever_the_export_declares(language):
    assert why_unchecked(Speech(dialogue("agent: Is it ready?\ncallee: Yes, it is.", language=language))) is None
