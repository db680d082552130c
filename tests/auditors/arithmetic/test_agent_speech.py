"""The long, wordy turns of a language model, where most amounts are no part of the sum: `{right|wrong}`."""

import pytest

from auditors.call import Call, Turn
from tests.auditors.arithmetic.hearing import audit, both_ways, results, said


@pytest.mark.parametrize(
    "script",
    [
        "Sea view adds $30 and moving you costs $50. The total added charge: ${80|90}, inside your $100 budget.",
        "You're on coach QT six forty. / QT seven hundred is thirty dollars more, and the fee is fifty dollars, "
        "so you'd pay {eighty|sixty} dollars in total. QT seven twenty is full.",
        "There's a $50 toll each way, so ${100|110} in tolls.",
        "The van is $310, which is $20 more than your car. There's a $50 toll per leg, so $100 in tolls, "
        "plus the $20 difference, for a total added cost of ${120|140}.",
        "The suite is $340, versus the two hundred eighty you paid. With the $75 fee, the total is ${135|125}.",
        "Each member gets 2 free towels per person. Since there are three guests, the total is {6|5} towels.",
        "Cover is $30 per guest. With 3 guests, that adds ${90|80} to your booking.",
        "- **Guests:** 1. Ana Roy 2. Tom Roy - **Cots:** 1 - **Total:** ${312|322} ($156 per guest)",
        "Gift card 1: $120. Gift card 2: $85. Total gift card balance: ${205|215}.",
        "The plan is $60, and the extra line is $25. With the $10 discount, your new bill would be ${75|85}.",
        "Cover, up to £90,000, is £114. Cycle cover, up to £2,000, is £46. Altogether, that makes £{160|170}.",
        "The mugs were £9 each, so £18 for the two, and the tray was £14. Your total refund is £{32|42}.",
        "rolls are two fifty each and teas are three dollars each so four rolls and two teas come to ${16|18}",
        "The cake is $40 and the candles are $6. That puts your order at ${46|56}.",
        "With 20% off £350, the desk would cost you £{280|290}.",
        "A rinse is $18, the deluxe is $28, and a valet is $140. / The deluxe with the $6 wax comes to ${34|36}.",
        "A trim is $25, a shave is $15, and colour is $90. / So for the trim and the shave, that's ${40|42}.",
        "It's $48 a day for 5 days, so $240. Cover is $15 a day, which adds $75. Your total is ${315|325}.",
        "Total in vouchers: $400. Total in points: $127. Total from vouchers and points: ${527|537}.",
        "The suite is $125. / Your total is ${115|125}, made up of a $70 room and a $45 dinner.",
        "Two seats at $40 is $80. / Tea is $9 each, wine $15 each. / Two teas are $18, so ${98|108} in all.",
        "Four seats at $50 is $200. / With her $60 taken off, there's ${140|150} remaining.",
        "Four seats at $50 is $200. / With 20% added, the invoice will be ${240|250}.",
        "I see one for $42, one for $18 and one for $124. Together, the disputed amount is ${184|194}.",
        "four nights at fifty is two hundred dollars / after your advance of sixty the balance is ${140|130}",
        "The bill is $130, the voucher covers $50, and that leaves ${80|90}.",
        "ten pounds of ribs at nine dollars a pound comes to {ninety|eighty} dollars",
        "Three days at $60 is $180. / Tolls are $20, the $30 fuel charge doesn't apply, and the total is ${200|210}.",
        "You had a 20% promotion, and 20% off $300 is ${240|250}.",
        "Adding the $600 to the $900 gives a grand total of ${1,500|1,600}.",
        "Two chairs at $80 is ${160|170}, rather than $190.",
        "Fees are £3,200 and lunch is £240, so £3,440. / The 10% discount on fees comes to £{320|330}.",
        "20 boxes at $14 is $280. If you take 50, it falls to $12 a box, so 50 at $12 is ${600|620}.",
        "The balance is $870. / Split into three, that's ${290|280} each.",
        "Tokens are $4, so six would be ${24|28}.",
        "Your subtotal is $90. We also do a platter at $120. / After taking off the $15, it comes to ${75|85}.",
        "1. Kettle: $72.33 → $69.16 2. Fan: $62.47 → $49.01 Total refund: ${16.63|17.63}",
        "The part is $110, and the $75 call-out fee is waived. Labour is $35. So your total is ${145|155}.",
        "The suite is $900 per guest and you paid $250 per guest, so for 2 guests the move costs ${1,300|1,400}.",
        "Booking one, refund: $1,200. Booking two, refund: $850. / You have saved a total of ${2,050|2,150}.",
        "There's a $100 cancellation fee, and the remaining ${320|310} of your $420 deposit comes back to you.",
        "Since the new seat is $90 lower and the fee is $50, you'd get a ${40|30} credit.",
        "The matinee has a price difference of $60, so ${135|145} with the $75 exchange fee.",
        "The fee is $75, and the rate goes from $210 to $260, so the total is ${125|115}.",
        "The tour is $348. Lunch is $30 per person, or $60 for both. That brings the total to ${408|418}.",
        "Your copay is $30, and the lab work is $45 after insurance, so you can expect to pay ${75|85}.",
        "I can split the $480 balance into four monthly payments of ${120|130} each.",
        "The total for two guests is ${540|560}. Here are the details: - **Day 1:** Lakes - Price per guest: $130 "
        "- **Day 2:** Hills - Price per guest: $140 You can pay by: - Voucher with $100 balance",
        "Your vouchers total ${327|337} ($198 + $129), and they never expire, so $5 is no loss.",
        "The tart is $30 and the pie is $12. Putting all of that together, your total comes to ${42|52}.",
        "The buffet is $40 per plate. For your 30 guests, the catering would work out to ${1,200|1,300}.",
        "The boiler is £3,000. After the grant of £500 is deducted, the cost to you would be £{2,500|2,400}.",
        "its normally one sixty and you get ten percent off so its one {forty four|fifty four}",
        "It's 9 a.m. to 1 p.m., so that's {four|five} hours a day.",
        "your order two kilo rice at forty per kilo and oil one sixty / total two {forty|fifty}",
        "She has 10% off. The fee is $900, so once the 10% is deducted, the amount payable would be ${810|820}.",
        "It's a £50 call-out, then two hours' labour at £40 an hour. Total to pay, £{130|140}.",
        "The van is €50, and the two adults are €22 each. That's €{94|84} return.",
        "The package is $200, and 10% off $200 is ${180|170}.",
        "two dozen at eleven dollars a dozen comes to twenty {two|four} dollars",
        "Freight is $200 and packing is $60. Your all-inclusive total is ${260|270}.",
        "its six hundred per piece / five pieces so {three thousand|three thousand one hundred} rupees",
        "two hundred litres at ninety cent a litre that works out at {a hundred and eighty|a hundred and ninety} euro",
        "You need six sessions. Each one is $50, so the course will cost you ${300|310}.",
        "Three crates at $120 each comes to ${360|36}.",
        "Three crates at $120 each comes to ${360|120}.",
        "One room at $90 plus a $20 fee comes to ${110|150}.",
        "12 boxes at $15 each comes to ${180|27}.",
        "$10, $20 and $30 add up to ${60|50}.",
        "The burger is $10, fries are $5 and the drink is $3, so your total is ${18|15}.",
        "The total is $300, you paid $50, so the balance is ${250|350}.",
        "4 tickets at $15 each comes to ${60|6000}.",
        "10% of $200 is ${20|2000}.",
        "2 plus 2 is {4|100}.",
        "Each ticket is $20. You want 3 tickets. Your total is ${60|900}.",
        "9 AM to 5 PM is {8|80} hours.",
    ],
)
def test_the_sum_is_found_among_the_other_amounts(script):
    right, wrong = both_ways(script)
    assert "INCORRECT" not in right
    assert wrong.count("INCORRECT") == 1
    assert right.count("CORRECT") == wrong.count("CORRECT") + 1


@pytest.mark.parametrize(
    "script",
    [
        "The first is $40 higher. The second is $10 higher. Because this is a late move, there's also a $50 fee.",
        "I found rooms that keep the total under three hundred dollars.",
        "This total covers parking at $20 and a late checkout at $30.",
        "the studio is at 1200 K Avenue with 1 desk and 1 window for 2450 per month",
        "You can use: - Gift card with $120 balance - Gift card with $85 balance - Voucher with $200 balance",
        "The fare is $180 and the bag is $35. Your gift card has a remaining balance of $140.",
        "The fee is fifty dollars and the part is thirty. Unfortunately that is over your seventy dollar budget.",
        "I've refunded the $35 bag fee and the $25 seat fee. You still have a $50 voucher on your account.",
        "The gift card has $60 on it, and the upgrade is $180, so the $100 certificate can't be used either.",
        "The one at six is two hundred dollars, and the one at eight is two hundred fifty.",
        "Monday has a $30 price difference, Tuesday has a $50 price difference, and Friday has a $90 price difference.",
        "The fee is $75 and the bag is $35. So your new departure is at one fifteen.",
        "Your balance is $240 and the late fee is $35. Your remaining overdraft is $260.",
        "Your deductible is $500 and your maximum is $3,000. Your remaining dental allowance is $2,400.",
        "The small kettle was $39, and the larger 60-ounce one is $104.",
        "A $75 fee applies. / One bag is $35 and a second is $45.",
        "I can resend the forty dollars and add ten percent off any order over thirty five",
        "Your plan is $40 a month for 2 lines, which means you get 100 GB of data.",
        "It was $80 in May, $85 in June, and it's $170 for July.",
        "The call-out is $79, which covers the first half hour, then $45 per half hour.",
        "Monday is $90 and Tuesday is $120, so ask about two nights.",
        "The repair is $180 and a new one is $420. The call-out is an additional $220.",
        "The room is $200 and the resort fee is $40. So if you'd like the suite, that would be $250.",
    ],
)
def test_limits_labels_and_separate_prices_are_no_results(script):
    assert results(script) == []


@pytest.mark.parametrize(
    "script",
    [
        "The fee is $75. The morning boat has a $40 price difference. The evening boat would be $135 total.",
        "1. ZX010: Economy $120, Business $300 2. ZX020: Economy $140, Business $350 / Your current total is $430.",
        "Gift card: $120. Certificate: $250. / The total cost of the new sofa is $380.",
        "The fare is $310 and there's a $75 change fee. With the fare difference, your total is $350.",
        "Coach ZX010 is $120 and coach ZX020 is $140. / I found another route, with a total price of $270.",
        "The ferry is $120 and the train is $140. Including your bikes, the total is $310.",
        "The fee is $75 and the new fare is $310. After applying what you already paid, the total due is $335.",
        "The room is $240 and parking is $30. With your member savings, the total comes to $250.",
        "Tyres are $90 each and the fourth is free, so four tyres comes to $270.",
        "It's $40 for adults and $25 for children, so $90 altogether.",
        "The visit is $60 and shots are $25 to $40, so the total is $120.",
        "Tier one is $20 and tier two is $35. Last year you spent a total of $60.",
        "It's $12 for the first item and $4 for each additional one, so your total is $20.",
        "The new fare is $300 and the change fee is $75. Your total additional cost is $315.",
    ],
)
def test_a_total_is_not_held_to_amounts_that_are_about_something_else(script):
    assert {status for _, status in results(script)} == {"UNVERIFIABLE"}


@pytest.mark.parametrize(
    ("request_", "status"),
    [("A pie and three teas.", "UNVERIFIABLE"), ("I said I'd add $6 for you.", "UNVERIFIABLE"), ("Both.", "INCORRECT")],
)
def test_a_number_that_only_the_person_called_spoke_can_excuse_a_total(request_, status):
    call = Call([Turn("callee", request_), Turn("agent", "Pie is $12 and tea is $3, so your total is $21.")])
    assert [row["status"] for row in audit(call).to_dict()["computations"]] == [status]


def test_a_package_price_is_not_a_second_try_at_a_sum_already_given():
    script = "Lessons are $50 each, so six lessons would be $300. / Six lessons paid in advance are $280."
    assert results(script) == [(300, "CORRECT")]


def test_a_price_that_ends_in_ninety_nine_is_read_in_cents():
    assert results("four tubs at eleven ninety nine each which is forty six ninety six") == [(46.96, "INCORRECT")]


@pytest.mark.parametrize(
    "script",
    [
        "They're £5 each or three for £12. / Six bags comes to £24.",
        "They're £10 each and it's three for two, so three comes to £20.",
        "room three twelve two nights at one ten a night thats two twenty",
        "They're $2 each and the sixth is free, so 6 rolls comes to $10.",
        "Teachers come free, and pupils are £5 each, so for your group of 22 the total comes to £100.",
        "theyre forty euro each on their own but we do the block of ten for three sixty",
        "It was £10 a month and it will now be £12, so over 12 months that comes to £144.",
        "It's eighty for the hookup plus four bucks a mile so ten miles you're at a hundred twenty",
        "Adding 2 seats to your existing 10, at $20 per seat, brings your total to $240.",
        "Your total is $500. / That qualifies for $50 in exchange value, which brings your total down to $450.",
        "There were 20 days. / One litre a day at ₹60, that comes to ₹1,200.",
        "four tickets for the six fifteen in screen two at nine fifty each that's thirty eight",
        "It's £80 for the first child, and the second gets 10% off, so the two together come to £152.",
        "It was 5 passes at £200, which came to £1,000. With one pass removed, your new total is £800.",
        "The first kilo is $12, and each of the remaining 5 kilos is $6, so your total is $42.",
        "Adults are $90 and a child is half of that. Six adults and one child comes to $585.",
    ],
)
def test_a_right_total_is_not_held_to_a_misread_sum(script):
    assert "INCORRECT" not in [status for _, status in results(script)]


def test_a_sum_done_again_in_the_same_turn_takes_back_the_wrong_total():
    wrong, again = "That's 3 days at $40 per day, for a total of $130.", "3 days at $40 is $120."
    assert results(f"{wrong} Sorry, I misspoke: {again}") == [(120, "CORRECT")]
    assert results(f"{wrong} / Sorry, I misspoke: {again}") == [(130, "INCORRECT"), (120, "CORRECT")]


def test_a_wrong_total_is_shown_on_the_likelier_scale():
    assert results("three large at fourteen fifty each that comes to forty two fifty") == [(42.5, "INCORRECT")]


def test_a_whole_quantity_is_a_whole_number_in_json():
    (row,) = said("4 seats at $15 comes to $65.").to_dict()["computations"]
    assert repr(row["factors"]) == "{'qty': 4, 'unit_price': 15.0}"
