"""What the export supplies, the user's terms, and the texts beside the speech."""

import pytest

from auditors.call import DetailKind, FieldSpec, Hint
from tests.auditors.personal.marked import braced, check, detector_of, marked

KNOWN = "My name is Ysolde Brightwater, on 415 555 0142. // Thanks. Your booking reference is K7Q2PL."


def unbraced(text):
    return text.replace("{", "").replace("}", "")


@pytest.mark.parametrize(
    "supplied",
    [
        {"hints": [Hint("customer.name", "Zenobie Onslow", DetailKind.NAME)]},
        {"hints": [Hint("variables.firstName", "Zenobie")]},
        {"hints": [Hint("patient", "Zenobie")]},
        {"hints": [Hint("header", "Call with Zenobie Onslow")]},
        {"hints": [Hint("x", "zenobie.onslow@example.com")]},
        {"task": "Call Zenobie and confirm her slot."},
        {"summary": "Spoke to Zenobie."},
        {"fields": {"guests": [{"full_name": "Zenobie"}]}},
        {"field_specs": [FieldSpec("full_name", "Zenobie")]},
    ],
)
def test_a_name_that_the_export_supplies_is_hidden_in_speech(supplied):
    check("we have zenobie")
    check("we have {zenobie}", **supplied)


@pytest.mark.parametrize("key", ["restaurant_name", "product", "city", "campaign_name"])
def test_the_name_of_a_thing_is_no_hint(key):
    check("so zuccaro it is", hints=[Hint(key, "Zuccaro")])


def test_a_supplied_number_is_hidden_in_part_while_a_price_like_it_stays():
    check("Is it {five five five}? // {0142}. It costs $415.", hints=[Hint("to", "+14155550142", DetailKind.PHONE)])


def test_a_supplied_name_that_is_an_everyday_word_is_hidden_where_it_is_called_out():
    check("Hi {cook}. // yo {cook} here, ask the cook", hints=[Hint("customer_name", "Mason Cook")])


def test_a_phone_number_stored_as_a_float_is_a_hint():
    check("Is it {five five five}?", fields={"phone": 2025550148.0})


def test_a_supplied_address_hides_the_street_and_not_the_town():
    check("Still in Dayton, on {Quillon}?", hints=[Hint("address", "42 Quillon Court, Dayton")])


def test_a_supplied_date_of_birth_is_hidden_in_words():
    check("Is it {March fourth}? // Yes. Come on March fifth.", hints=[Hint("dob", "2015-03-04")])


@pytest.mark.parametrize(
    ("term", "script"),
    [
        ("Project Falcon", "It's for {project falcon}, not the falcon project."),
        ("Café Noël", "It's {CAFE NOEL}'s."),
        ("4471", "Table {four four seven one}, not 44."),
        ("zorp", "It is {z o r p}."),
        ("山田", "こちらは{山田}です"),
    ],
)
def test_an_always_term_is_hidden(term, script):
    check(script, always=[term])


def test_a_never_term_stays_while_the_details_beside_it_do_not():
    script = "This is Ava, on four one five five five five oh one hundred. // I'm {Maria}, {ava@example.com}."
    check(script, never=["ava", "415-555-0100"])
    assert marked(script).startswith("This is {Ava}, on {four")


def test_always_wins_over_never():
    check("This is {Ava}.", always=["Ava"], never=["Ava"])


def test_existing_masks_stay_and_announce_nothing():
    check("Your name? // [name], Dayton. // [PII] [id] 1250 [birth date] March 3 [phone]")
    check("It says [{Maria Lopez}].")


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("full_name", "{Blue Sky}"),
        ("dob", "{2024-03-04}"),
        ("postcode", "{45409}"),
        ("booking_reference", "{88}"),
        ("customer.phoneNumber", "{5550142}"),
        ("delivery_address", "{42 Larkspur Court, Dayton}"),
        ("card_last_four", "{4242}"),
        ("pickup_location", "with {Maria Lopez} at {42 Larkspur Court}"),
        ("store", "Harbor Deli, {42 Larkspur Court}"),
        ("spoke_with", "{Tevita}"),
        ("notes", "Tell {Ysolde} it is $40, or ring {202-555-0177}."),
        ("full_name", "unknown"),
        ("full_name", "[name]"),
        ("total_price", "1250075"),
        ("stock_count", "1250075"),
        ("delivery_date", "2026-03-04"),
        ("restaurant_name", "Billy Berk's"),
        ("number_of_beds", "3"),
        ("payment_card", "Visa"),
        ("email_sent", "yes"),
        ("part_number", "4471"),
        ("destination", "Charlotte"),
    ],
)
def test_a_value_is_hidden_whole_only_under_a_personal_field(field, value):
    assert braced(unbraced(value), detector_of(KNOWN).in_value(field, unbraced(value))) == value


@pytest.mark.parametrize(
    "text",
    [
        "{ysolde}_confirmed",
        "{Brightwater} owes $40 on {k7q2pl}",
        "for{YsoldeBrightwater}",
        "last_name_match",
        "card_last4",
        "https://x.test/u?e={a%40b.com}&p={2025550150}",
        "contact_eta",
    ],
)
def test_other_text_hides_what_the_call_knows(text):
    found = braced(unbraced(text), detector_of(KNOWN).in_text(unbraced(text)))
    assert found.replace("}{", "") == text


def test_a_field_named_after_an_everyday_word_survives_a_caller_of_that_name():
    assert not detector_of("My name is Bill.").in_text("bill_amount")


@pytest.mark.parametrize(
    "label",
    [
        "Harbor Inn",
        "Murphy's Auto Body",
        "Maria v2",
        "Call {Sarah Johnson}",
        "Sarah Johnson Dental",
        "{Perpetua Onslow}",
        "{Mrs Quill}",
        "2026.03.1",
        "{Brightwater} follow-up",
        "Desk {+1 202 555 0177}",
    ],
)
def test_a_label_hides_only_contact_details_and_what_the_call_knows(label):
    assert braced(unbraced(label), detector_of(KNOWN).in_label(unbraced(label))) == label


@pytest.mark.parametrize(
    "identifier",
    [
        "0f8fad5b-d9cb-469f-a165-708677289501",
        "call_8f3a1234567890bc",
        "task_9Xk2mQ7pL4/att_3Bz81nWq0c",
        "case-12",
        "call-000123",
        "call-20260314-101500",
        "call-1767225600",
        "maria-lopez",
        "call-{202-555-0177}",
        "out_{+12025550177}_retry",
        "20260314_{2025550177}",
        "callFor{Ysolde}Again",
        "{obrightwater}-2",
        "booking_{K7Q2PL}",
        "{jo@example.com}",
        "{sarah%40example.com}",
        "{sarah_at_example.com}",
        "{078-05-1120}",
    ],
)
def test_an_id_stays_whole_unless_it_holds_a_detail(identifier):
    text = unbraced(identifier)
    assert braced(text, detector_of(KNOWN).in_identifier(text, is_file_name=False)) == identifier


@pytest.mark.parametrize(
    "name",
    [
        "{maria-lopez}",
        "2026-03-14_{JohnSmith}_callback",
        "mrs_{quill}",
        "{14 Elm Street}",
        "{42-larkspur-court}",
        "visit_{SW1A-1AA}",
        "hotel-guess-as-fact",
        "murphy-auto-body",
        "bill-query",
    ],
)
def test_a_file_name_also_hides_evident_names(name):
    assert braced(unbraced(name), detector_of().in_identifier(unbraced(name), is_file_name=True)) == name


def test_an_always_term_is_hidden_inside_an_id():
    found = detector_of(always=["Project Falcon"]).in_identifier("x_projectFalcon_2", is_file_name=False)
    assert braced("x_projectFalcon_2", found) == "x_{projectFalcon}_2"


@pytest.mark.parametrize("name", ["{perpetua-onslow}", "{14 Elm Street}", "maria-v2", "hotel-confirm"])
def test_a_template_hides_a_full_name_or_an_address(name):
    assert braced(unbraced(name), detector_of().in_template(unbraced(name))) == name


def test_a_person_given_as_the_organisation_is_hidden_in_speech():
    check("we have {onslow} down", organisation="Perpetua Onslow")


def test_a_name_in_a_header_is_hidden_in_lower_case():
    check("we have {perpetua onslow} down", hints=[Hint("header", "Call with Perpetua Onslow")])


def test_an_unlisted_word_alone_in_a_field_is_no_name():
    check("We're in Tockholes.", fields={"pickup": "Tockholes"})


def test_a_round_number_is_hidden_under_a_key_that_names_an_account():
    detector = detector_of()
    assert [detail.kind for detail in detector.in_value("bank_account", "5000000")] == ["id"]
    assert not detector.in_value("account_balance", "5000000")
    assert not detector.in_value("account", "savings")
