import pytest

from tests.auditors.personal.marked import check, kinds


@pytest.mark.parametrize(
    "script",
    [
        "my number is {oh seven seven double oh nine double oh one two three}",
        "It's {(415) 555-0142}, {extension 204}.",
        "call me on {415.555.0142} after 5",
        "my number is {four one five five five five oh one for two}",
        "{nine eight four five zero, double one two three four} is my mobile",
        "Table for 4, {415 555 0142}.",
        "its {two one two five fifty five oh one forty four}",
        "{ninety eight four fifty twelve three forty five} is my number",
        "my mobile is {98450 12345}",
        "ring {020 7946 0958} or {0161 496 0000}",
        "Call {1-800-555-0199}.",
        "Text {5550142}.",
        "go on // {two oh two five five five oh one} uh sorry // go ahead // {four seven}",
        "ring {9855 555 550}",
        "its {two oh two five five five oh one seven five} no wait {seven six}",
        "Call me at {5551000}.",
        "Call {5550000}.",
    ],
)
def test_a_phone_number_is_hidden_however_it_is_said(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "Phone? // {four one five} // {four one five} // {555} // {five five five} // {oh one four two}",
        "Your order number? // Hang on. // Take your time. // Okay it's {88213}.",
        "Phone number? // {Seven seven three, uh, five five five}, hold on, {zero one two two}.",
        "my number is {four one five} // mm-hm // {five five five} // ok // my toast {oh one seven three}",
    ],
)
def test_a_number_is_hidden_across_turns_and_asides(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "The card is {4111 1111 1111 1111}, expiry {09/27}, security code {123}.",
        "What's the last four? // {0-0-4-2}.",
        "card is {four triple one, double one double one, one one one one, one one one one}",
        "What's the card? // {4242 4242 4242 4242}, {12/27}, {123}.",
        "Security code? // {Four one nine}.",
        "It's {5555 5555 5555 4444}, expires {03/29}, and {817} on the back.",
        "Which card? // Starts {four five three nine}, finishes {double oh one seven}.",
        "Your Visa, {4417}, was declined.",
        "the card that ends {eleven seventeen}",
        "It's your Visa, the last four digits of which are {7100}.",
        "Use {4555 5555 5555 5550}",
    ],
)
def test_every_part_of_a_card_is_hidden(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "Your confirmation number is {K7Q2PL}. The total is 1250.",
        "the booking reference is {b as in boy seven k for kilo two two}",
        "last four of your social? // {six seven eight nine}",
        "My Aadhaar is {2345 6789 0123} and PAN is {ABCDE1234F}.",
        "national insurance number is {q q twelve thirty four fifty six c}",
        "sort code {20-45-77} account number {31926819}",
        "my policy number is {h x dash four four two one dash b}",
        "License plate is {7ABC123}.",
        "the gate code is {4471}#",
        "What's your zip code and how many units? // {60614}, and 250 units.",
        "my account ends in {four four one seven}",
        "The driver is {Harjinder}, truck number {MH 12 AB 4471}.",
        "Your ticket is {INC0048213}.",
        "claim number {c l m twenty twenty four dash zero zero nine one}",
        "My employee ID is {40417}.",
        "Reference? // {Alpha Bravo 1 2}.",
        "the tracking number is {1Z999AA10123456784}",
        "VIN is {1HGCM82633A004352}.",
        "My reg is {AB12 CDE}.",
        "frequent flyer number {ek two two nine one four}",
        "And the policy? // {44718}.",
        "My user ID is {jo_marsh_4471}.",
        "The password is {bluebird}.",
        "And the car's registration? // {YK19 ZRT}.",
        "Your reference is {QXZPLM}.",
        "What do you have there? // {48213}.",
        "Policy number? // {3001/58824716/00}.",
        "have you got a supporter number // yeah {nineteen seventy oh two}",
        "The IBAN's {GB33 BUKB 2020 1555 5555 55}.",
        "And your bank details? // {Forty, twenty-two, sixty}.",
        "Your health card number? // {AS 5509 1182}, thanks.",
        "Your name and client number? // {Ann Morris}. {21 50 77}.",
        "My account is {5000000}.",
    ],
)
def test_a_reference_is_hidden_after_its_label_or_a_request(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "It's {415-555-0142}. // So {five five five}, and then it ends {0142}? That's $415.",
        "Customer number? // {A-77310-562}. // Account {A-77310-562} shows a credit.",
        "I have {07700 900274}. // That's the old one. It ends {903} now.",
    ],
)
def test_a_known_number_is_hidden_in_part_and_reformatted(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "We have 9:30, 10:15, 11:00 or 2:45.",
        "i have nine thirty ten fifteen or eleven forty five",
        "sizes are 8, 10, 12, 14 and 16",
        "Between 1500-2000 units, or 12 x 450 = 5400.",
        "it's one hundred twenty five thousand four hundred fifty",
        "The quote is 2450000 all in.",
        "The quote expires on March 3rd.",
        "How many do you need? // 1250.",
        "I need twelve, two, two, and one of each.",
        "Ten, nine ninety-nine, twelve fifty.",
        "The year is 2019, mileage 84213.",
        "We need 10,000 at 0.45, total 4,500.",
        "the total is twelve thousand three hundred forty five",
        "it's two nine nine plus tax",
        "28 plus 120 plus 35 is 183.",
        "that is two oh nine eighty five",
        "It starts at seven thirty and ends in 2027.",
        "Serviced 3 November 2024.",
        "One hundred five euro, city tax four fifty.",
        "The boats leave at 0615, 0840 and 1320.",
        "What is the total? // 48213.",
        "It weighs 1234567 kilos.",
        "It's a 2019 F-150 XLT.",
        "read me the meter // it says zero four eight one seven",
        "Cholesterol is 212, LDL 131.",
        "what size is the tyre // two twenty five forty five seventeen",
        "What are the weights? // 420, 615, 1240.",
        "It ships on 04-12-2027.",
        "it was for twelve thousand six hundred and i paid it",
        "What's your ballpark number? // 4500.",
        "Dispatch is on 09-01-2027. Your number?",
        "what trains are there // oh six forty five oh eight fifteen and eleven thirty",
        "Delivery date? // 6-11-2027.",
        "The policy is 5,000,000.",
    ],
)
def test_amounts_times_and_sizes_stay(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "The invoice is 1840 and the order is 2400.",
        "order 500 more",
        "Order 12 more, and 1500 labels.",
        "Booking for 1930 on the 12th.",
        "The policy is 1240 a year.",
        "Your account is 2150 in credit.",
        "Can I take your account number? // I don't have it, but I paid 1450 last month.",
        "What's your phone number? // Just use this one, after 5.",
    ],
)
def test_a_number_beside_a_word_such_as_order_stays_if_it_is_an_amount(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "The part number is 4471-220-19 and SKU AB12345, $45 each.",
        "Flight BA2490 leaves at 14:30 from gate 22.",
        "The model is WH-1000XM5, $349.",
        "It's a Boeing 737-800, seat 14C.",
        "The tyre size is 225/45R17.",
        "Flight S K seven zero three it is. // What seat number is on S K seven zero three?",
        "It's J F K to L A X.",
    ],
)
def test_the_code_of_a_product_or_a_flight_stays(script):
    check(script)


@pytest.mark.parametrize(
    ("script", "kind"),
    [
        ("Phone number? // 555 0142", "phone"),
        ("4111 1111 1111 1111", "card"),
        ("The Visa ending in 4242.", "card"),
        ("Social security number? // 987-65-4321", "id"),
        ("Zip? // 45409", "address"),
        ("Date of birth? // 03 14 1982", "birth date"),
        ("jo@example.com", "email"),
    ],
)
def test_a_mask_says_what_it_hides(script, kind):
    assert kinds(script) == [kind]


@pytest.mark.parametrize(
    "script",
    [
        "Your Medicare number? // {X as in x-ray, 4 4 8 1, 9 0 2, 7}.",
        "That's {INV2291} and {INV2292}.",
        "Your confirmation is {HXKQPL}.",
        "Can you read me what it says under the barcode? // {77 31 08}.",
        "What's the code we texted you? // {Forty-two, seventeen, ninety}.",
        "The key safe is {2580}.",
        "My handle is {tashabakes92}.",
        "Use the {4242} card.",
        "Try {555-0142 x204}.",
        "Your case is {CAS-01982-X7}, and the fee is $40.",
        "It's on account {four-oh-nine}.",
        "Text me at {212/555/0148}.",
        "What are the first two letters of your postcode? // {S W}.",
        "Badge number? // {P2X 4RD 0 0731}.",
        "and phone // {six ten fifty five fifty oh one twelve}",
        "It's {@tasha_bakes}.",
    ],
)
def test_a_code_is_hidden_with_all_its_parts(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "The bus leaves on 23.12.2025.",
        "Birth date? // He was born {May 2, 2008}. // The new rate starts October 15.",
    ],
)
def test_a_date_beside_a_code_stays(script):
    check(script)
