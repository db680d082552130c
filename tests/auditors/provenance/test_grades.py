"""Each row is a short call, its recorded fields, and the grade of each. A `/` passes the turn to the other side."""

import pytest

from auditors.call import Call, FieldSpec, Turn
from auditors.provenance import grade_call


def graded(script, **fields):
    turns = [Turn("callee" if at % 2 else "agent", text) for at, text in enumerate(script.split(" / "))]
    return grade_call(Call(turns, fields=fields)).to_dict()["fields"]


def grades(script, fields):
    return " ".join(field["grade"] for field in graded(script, **fields))


FORMS = [
    ("When does it ship? / March third.", {"ship_date": "2027-03-03"}),
    ("When does it ship? / On the third.", {"ship_date": "2027-03-03"}),
    ("When does it ship? / This Wednesday.", {"ship_date": "2027-03-03"}),
    ("When does it ship? / Tomorrow morning.", {"ship_date": "2027-03-03"}),
    ("When is the slot? / March 3rd at half two.", {"slot": "2027-03-03T14:30:00Z"}),
    ("What time do you shut? / Ten to six.", {"closing_time": "17:50"}),
    ("What time do you shut? / We shut at six on weekdays.", {"closing_time": "18:00"}),
    ("What time is the train? / Fourteen thirty.", {"departure_time": "14:30"}),
    ("What time is the train? / At nineteen hundred hours.", {"departure_time": "19:00"}),
    ("What are your hours? / Nine to five, Monday to Friday.", {"hours": "9am-5pm"}),
    ("When will he come? / Between eight and twelve.", {"arrival_window": "08:00-12:00"}),
    ("What's the lead time? / Three to five business days.", {"lead_time": "3-5 business days"}),
    ("What's the lead time? / Two weeks.", {"lead_time_days": 14}),
    ("What's the lead time? / A fortnight.", {"lead_time_days": 14}),
    ("How long is the warranty? / Two years.", {"warranty_months": 24}),
    ("How long is the class? / An hour and a half.", {"duration_minutes": 90}),
    ("How long is the class? / Half an hour.", {"duration_minutes": 30}),
    ("What's the delivery fee? / There's no charge.", {"delivery_fee": 0}),
    ("How many are left? / None, sorry.", {"stock": 0}),
    ("How many are coming? / Just me.", {"party_size": 1}),
    ("How many are left? / Two dozen.", {"stock": 24}),
    ("What's the rent? / Twelve fifty a month.", {"monthly_rent": 1250}),
    ("What's the price? / One lakh twenty thousand five hundred.", {"price": 120500}),
    ("What's the price? / Forty-five dollars.", {"price": "$45.00"}),
    ("What's the price? / Twelve ninety-nine.", {"price_cents": 1299}),
    ("What's the discount? / Fifteen percent.", {"discount": 0.15}),
    ("Which floor is it on? / The third.", {"floor": 3}),
    ("What's the temperature set to? / Minus eighteen.", {"temperature": -18}),
    ("What's the reference? / K as in kite, seven, double four, bravo.", {"reference": "K744B"}),
    ("What's the best number? / 202 555 0147.", {"phone": "+12025550147"}),
    ("What's the best number? / Two oh two, five five five, / Mm-hm. / oh one four seven.", {"phone": "202-555-0147"}),
    ("And your email? / jo dot reyes at example dot com", {"email": "jo.reyes@example.com"}),
    ("Your postcode? / zulu x 9 4 q q", {"postcode": "ZX9 4QQ"}),
    ("Who am I speaking with? / This is Katie.", {"contact_name": "Katy"}),
    ("Your surname? / It's o k a f o r", {"surname": "Okafor"}),
    ("Your date of birth? / the 4th of the 7th 1981", {"date_of_birth": "1981-07-04"}),
    ("Your date of birth? / 04 07 1981", {"date_of_birth": "1981-07-04"}),
    ("Which colours are in? / Red, navy and grey.", {"colours": ["red", "navy", "gray"]}),
    ("Which days do you open? / Monday to Wednesday.", {"open_days": ["Monday", "Tuesday", "Wednesday"]}),
    ("What's the order status? / It went out this morning.", {"order_status": "shipped"}),
    ("How will you pay? / I'll put it on my Visa.", {"payment_method": "credit_card"}),
    ("Why are you leaving? / It just costs too much for us.", {"cancel_reason": "too expensive"}),
    ("Is it coming on Tuesday? / Yes, it is.", {"delivery_day": "Tuesday"}),
    ("Can you make it? / Sure.", {"attending": True}),
    ("Are you still coming on Friday? / I'll be there.", {"appointment_confirmed": True}),
    ("Are you still coming on Friday? / I can't, something's come up.", {"appointment_confirmed": False}),
    ("Do you have it? / Yeah, no, we sold the last one.", {"in_stock": False}),
    ("Do you have it? / We've got plenty.", {"in_stock": True}),
    ("Do you have it? / We're all out.", {"availability": "out_of_stock"}),
    ("Can we bring a dog? / No problem at all.", {"pets_allowed": True}),
    ("Are you open on Sunday? / We're closed Sundays.", {"open_sunday": False}),
    ("Are you closed on Sunday? / No.", {"open_sunday": True}),
    ("Is parking included? / It's ten dollars extra.", {"parking_included": False}),
    ("Do you take cards? / Cash only.", {"accepts_cards": False}),
    ("Do I need a deposit? / Not for a group that small.", {"deposit_required": False}),
    ("Do you deliver? / Yes, but not on Sundays.", {"delivers": True}),
    ("Has it been paid? / We sent it last week.", {"invoice_paid": True}),
    ("Do you mind if we record this? / No, not at all.", {"recording_consent": True}),
    ("Were there any problems? / No problems at all.", {"had_problems": False}),
    ("Do you deliver? / We used to.", {"delivers": False}),
    ("Any allergies? / None.", {"allergies": []}),
    ("How much? / A tenner.", {"price": 10}),
    ("When? / Ten after two.", {"pickup_time": "14:10"}),
    ("When? / 3/15.", {"date": "2026-03-15"}),
    ("Which size? / The ten by twenty.", {"size": "10x20"}),
    ("What are the prices? / Small is ten, large is fifteen.", {"large_price": 15}),
    ("When is it due? / Not until Friday.", {"due_day": "Friday"}),
    ("When is it due? / It won't be here before Friday.", {"due_day": "Friday"}),
    ("When is it due? / It was going to be Monday but it's now Friday.", {"due_day": "Friday"}),
]


@pytest.mark.parametrize(("script", "fields"), FORMS)
def test_a_value_is_found_in_whatever_form_it_was_said(script, fields):
    assert grades(script, fields) == "asserted"


CONTRADICTIONS = [
    ("What's the price? / Fifty dollars.", {"price": 15}),
    ("What's the lead time? / Two weeks.", {"lead_time_days": 2}),
    ("When does it ship? / Wednesday the tenth.", {"ship_date": "2027-03-03"}),
    ("When does it ship? / April third.", {"ship_date": "2027-03-03"}),
    ("What time do you open? / Nine p.m.", {"opening_time": "09:00"}),
    ("What's the price? / Forty. Sorry, forty-five.", {"price": 40}),
    ("What's the price? / It used to be forty, it's forty-five now.", {"price": 40}),
    ("What's the price? / It was forty last year. This year it's forty-five.", {"price": 40}),
    ("Which day? / Monday. / Monday, thanks. / Oh wait, it's Tuesday.", {"delivery_day": "Monday"}),
    ("Which day? / Monday. / So that's Monday? / No, Tuesday.", {"delivery_day": "Monday"}),
    ("Is it Monday? / Monday? No, Tuesday.", {"delivery_day": "Monday"}),
    ("Is it Monday? / No, it isn't.", {"delivery_day": "Monday"}),
    ("so it comes monday / mondays out we only run thursday", {"delivery_day": "Monday"}),
    ("Do you have it? / No, we don't.", {"in_stock": True}),
    ("Do you have it? / Yes. Oh wait, no, that one's sold.", {"in_stock": True}),
    ("What are your hours? / We open at nine and close at five.", {"closing_time": "09:00"}),
    ("How many adults and children? / Two adults, three kids.", {"adults": 3}),
    ("On a scale of one to ten? / Seven out of ten.", {"score": 10}),
    ("Which plan? / I'll go with the premium one, please.", {"plan": "basic"}),
    ("Is it in stock? / It'll be back in on Friday.", {"in_stock": True}),
    ("Do you deliver? / Of course.", {"delivers": False}),
    ("What's the claim status? / It was denied.", {"claim_status": "approved"}),
    ("What's the order status? / It hasn't shipped.", {"order_status": "shipped"}),
]


@pytest.mark.parametrize(("script", "fields"), CONTRADICTIONS)
def test_a_contradicted_value_is_assumed(script, fields):
    (field,) = graded(script, **fields)
    assert field["grade"] == "assumed"
    assert "H:contradicts the recorded value" in field["signals"]


DAY = {"delivery_day": "Friday"}
DOUBT = [
    ("Which day? / Friday, most likely.", DAY, "assumed"),
    ("Which day? / Friday. I think.", DAY, "assumed"),
    ("Which day? / It's usually, um, Friday.", DAY, "assumed"),
    ("Which day? / Friday, though it could slip to Monday.", DAY, "assumed"),
    ("Which day? / Friday, on the Leeds truck, but don't quote me.", DAY, "assumed"),
    ("Which day? / Thursday or Friday.", DAY, "assumed"),
    ("Which day? / Friday?", DAY, "assumed"),
    ("Which day? / Friday, if the parts turn up.", DAY, "assumed"),
    ("Which day? / We'll try for Friday.", DAY, "assumed"),
    ("Which day? / Friday, but I'd have to ask the driver.", DAY, "assumed"),
    ("Which day? / Friday. / Is that definite? / Well, probably.", DAY, "assumed"),
    ("Which day? / Maybe Friday. / Friday, correct? / Yes, Friday.", DAY, "assumed"),
    ("Which day? / She said something about Friday.", DAY, "assumed"),
    ("How much? / The list says forty, but that's out of date.", {"price": 40}, "assumed"),
    ("is it in stock / dont think so", {"in_stock": False}, "assumed"),
    ("How much? / It was forty, must be the same.", {"price": 40}, "assumed"),
    ("How much? / I heard forty.", {"price": 40}, "assumed"),
    ("How much? / Roughly forty, you can say.", {"price": 40}, "assumed"),
    ("Can I pay later? / That's a billing question. She's in tomorrow.", {"late_payment_allowed": None}, "assumed"),
    ("Which day? / Friday. I think you'll like the new model.", DAY, "asserted"),
    ("Which day? / Friday at about nine.", DAY, "asserted"),
    ("Which day? / Friday. You might want to clear the driveway.", DAY, "asserted"),
    ("Which day? / How about Friday?", DAY, "asserted"),
    ("Which day? / Friday, if that suits you.", DAY, "asserted"),
    ("Which day? / Friday. The driver will call you when he's close.", DAY, "asserted"),
    ("Which day? / Friday. I'll email you the confirmation.", DAY, "asserted"),
    ("Which day? / I think it's Friday. Let me check. Yes, Friday.", DAY, "asserted"),
    ("Which day? / I don't know.", {"delivery_day": None}, "assumed"),
    ("What's the reason? / I don't know.", {"reason": "unknown"}, "assumed"),
    ("How many? / Thirty to forty.", {"count": 35}, "assumed"),
    ("How many? / Thirty to forty.", {"count": 40}, "assumed"),
    ("How long? / Twenty, twenty five minutes.", {"wait_minutes": 25}, "assumed"),
    ("Monday or Friday? / Yes.", DAY, "assumed"),
    ("Do you deliver? / We open at nine.", {"delivers": True}, "assumed"),
    ("How many? / Like forty.", {"count": 40}, "assumed"),
    ("How many? / I'd like forty.", {"count": 40}, "asserted"),
    ("Do you have it? / I don't think so.", {"in_stock": False}, "assumed"),
    ("Do you have it? / We should do.", {"in_stock": True}, "assumed"),
    ("Do you have it? / Yes, about forty of them.", {"in_stock": True}, "asserted"),
    ("Do you have it? / It's a very popular model.", {"in_stock": True}, "assumed"),
    ("Day and price? / Friday. The price I'd have to ask about.", {**DAY, "price": None}, "asserted assumed"),
    ("which day and how much / friday and i think its forty", {**DAY, "price": 40}, "asserted assumed"),
    (
        "Is it in, and do you deliver? / It's in, yes. We don't deliver.",
        {"in_stock": True, "delivers": False},
        "asserted asserted",
    ),
    ("Which colours? / Red and navy.", {"colours": ["red", "navy", "green"]}, "assumed"),
    ("What's the reference? / K seven four five B.", {"reference": "K744B"}, "assumed"),
    ("How long? / Ten days.", {"eta_days": 10}, "assumed"),
    ("How long? / Ten business days.", {"eta_days": 10}, "asserted"),
    ("How long? / A couple of weeks.", {"eta_days": 14}, "assumed"),
    ("How much? / Two grand.", {"price": 2000}, "assumed"),
    ("How much? / Two grand, that's on quote 4417.", {"price": 2000}, "asserted"),
]


@pytest.mark.parametrize(("script", "fields", "expected"), DOUBT)
def test_doubt_counts_only_against_the_answer_that_it_is_about(script, fields, expected):
    assert grades(script, fields) == expected


LOOKUPS = [
    ("Which day? / Let me check. Friday, from the Leeds depot.", DAY, "verified"),
    ("Which day? / Hang on. / Take your time. / Friday, forty cartons.", DAY, "verified"),
    ("Which day? / What's the order number? / It's 7741. / One sec. Friday, forty cartons.", DAY, "verified"),
    ("Which day? / Maybe Friday. / Could you check? / Hold on. Yes, Friday, forty cartons.", DAY, "verified"),
    ("Which day? / Let me check. Friday, forty cartons. / Friday, thank you.", DAY, "verified"),
    ("Which day? / Let me check. Friday, forty cartons. / Friday, correct? / Yes, Friday.", DAY, "verified"),
    ("Which day? / Let me check. Friday, forty cartons. / Friday, correct? / Yes.", DAY, "asserted"),
    ("Which day? / Let me check. Friday, forty cartons. / So Friday, right? / Yep.", DAY, "asserted"),
    ("Which day? / Let me check. Friday.", DAY, "asserted"),
    ("Which day? / Let me check. Friday. Sorry, it's busy today.", DAY, "asserted"),
    ("Which day? / Let me check. Friday. Sorry to keep you, Dave.", DAY, "asserted"),
    ("How much? / Let me check. Forty dollars for one night.", {"price": 40}, "asserted"),
    ("Which day? / Friday, forty cartons.", DAY, "asserted"),
    ("Which day? / No need to check. Friday, forty cartons.", DAY, "asserted"),
    ("Which day for the forty cartons? / Let me check. The forty cartons go Friday.", DAY, "asserted"),
    ("Which day? / Let me check. Monday, no wait, Friday, forty cartons.", DAY, "asserted"),
    ("Which day? / Let me check. Should be Friday, forty cartons.", DAY, "assumed"),
    ("Which day, and how much? / Let me check. Friday, and it's $40.", {**DAY, "price": 40}, "asserted asserted"),
    ("What's the status? / Let me look. It's shipped, eight cartons.", {"status": "shipped"}, "verified"),
]


@pytest.mark.parametrize(("script", "fields", "expected"), LOOKUPS)
def test_verified_needs_a_lookup_and_a_detail_and_nothing_against_it(script, fields, expected):
    assert grades(script, fields) == expected


ABSENCES = [
    ("Which day? / You've reached Acme. We deliver every Friday. Leave a message.", DAY, "unstated"),
    ("Which day? / For deliveries, press two. / Two. / We deliver every Friday.", DAY, "unstated"),
    ("Hello? / For sales, press two. / Two. / Hello, sales. / Which day? / Friday.", DAY, "asserted"),
    ("Which day? / Hello? Good morning.", DAY, "unstated"),
    ("Which day? / Sorry, wrong number.", DAY, "unstated"),
    ("Which day? / We sell tyres. / Sorry, wrong number.", DAY, "unstated"),
    ("Which day? / The other party has placed your call on hold.", DAY, "unstated"),
    ("Is it still Friday? / No, you have the wrong number.", DAY, "unstated"),
    ("Which day? / Let me check.", DAY, "unstated"),
    ("It will come on Friday. / Okay, thanks.", DAY, "unstated"),
    ("I have it down for Friday. / Okay. / Goodbye.", DAY, "unstated"),
    ("Which day? / We are the biggest stockist in town.", DAY, "assumed"),
    ("What's the room rate? / Ninety.", {"room_rate": 90, "parking_fee": None}, "asserted unstated"),
    ("What's the room rate? / Ninety.", {"room_rate": 90, "parking_fee": 12}, "asserted unstated"),
    ("Do you deliver? / Yes.", {"delivers": True, "pets_allowed": True}, "asserted unstated"),
    ("Is this the pharmacy? / Yes. / Thanks, bye.", {"in_stock": True}, "unstated"),
    ("How many? / Eight. / Can I read that back, eight? / Yes.", {"count": 8, "fitted": True}, "asserted unstated"),
    ("When can you deliver? / Friday.", {**DAY, "delivery_fee": None}, "asserted unstated"),
    ("When can you deliver? / Friday.", {**DAY, "delivery_fee": 20}, "asserted unstated"),
]


@pytest.mark.parametrize(("script", "fields", "expected"), ABSENCES)
def test_only_a_live_persons_answer_counts(script, fields, expected):
    assert grades(script, fields) == expected


def test_a_request_to_confirm_a_plan_wants_a_yes():
    assert grades("Can you confirm your appointment tomorrow? / Yes, I'll be there.", {"confirmed": True}) == "asserted"
    assert grades("Can you confirm your appointment time? / Half past two.", {"time": "14:30"}) == "asserted"


def test_a_day_recorded_for_a_price_is_assumed():
    turns = [Turn("agent", "What is the unit price?"), Turn("callee", "Let me check. Monday, we have 37 cartons.")]
    call = Call(turns, field_specs=[FieldSpec("unit_price", "Monday", expects="price")])
    assert grade_call(call).to_dict()["fields"][0]["grade"] == "assumed"
