import pytest

from tests.auditors.personal.marked import check


@pytest.mark.parametrize(
    "script",
    [
        "It's {jo underscore smith ninety two at gmail dot com}",
        "email is {r dot k dot sharma at the rate yahoo dot co dot in}",
        "Email? // {mbeki}, {M-B-E-K-I}, {at outlook dot com}.",
        "What's your email? // It's my name, {carlwinter}, {at example dot com}.",
        "whats the email // {sunny days twenty two at example dot org}",
        "it's {info at example dot com}",
        "{k l e i n dot j at example dot co dot uk} is best",
        "Email? // {jsmith at example com}",
        "email is {maria.lopez at example.com}",
        "Email? // {tomasz dot wrona} // mhm // {at example dot org}",
        "There is a dot missing. {H dot vandenberg}.",
        "Write to {o'neil+work@mail.example.org}.",
        "It is {jo at the marsh family dot net}.",
        "Email? // Same as my name, {at example dot com}.",
        "Your email? // {Dog mum four life, with the number four, at AOL dot com}.",
        "That's {M-E-E-R-A, dot, R-A-O, seven}.",
    ],
)
def test_an_email_is_hidden_however_it_is_said(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "You can book online at harborinn dot com for $120.",
        "We open at nine on the dot.",
        "It is 12 at 4.50 each.",
    ],
)
def test_a_website_or_a_time_stays(script):
    check(script)
