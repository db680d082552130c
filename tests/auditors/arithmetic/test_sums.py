"""Each sum is spoken twice, right and wrong: `{right|wrong}`."""

import pytest

from tests.auditors.arithmetic.hearing import both_ways, results, said

PRODUCTS = [
    "Four seats at $15 comes to ${60|65}.",
    "Two adults at $25 and three kids at $12 comes to ${86|96}.",
    "Three nights at $120, plus a $45 cleaning fee, comes to ${405|360}.",
    "The room is $140 a night and parking is $20 a night. For three nights, that's ${480|460}.",
    "Three boxes of twelve and two boxes of six, that's {forty-eight|fifty-four} in total.",
    "Two tablets three times a day for seven days is {forty-two|forty-eight} tablets.",
    "Four tyres, eighty-five each, fitting ten each, {three eighty|three sixty} altogether.",
    "Adults are $45 and children are $25. / So two adults and three children comes to ${165|155}.",
    "They're $8.99 each, so three comes to ${26.97|27.97}.",
    "They're $18 a dozen, so three dozen is ${54|64}.",
    "The room is 12 feet by 15, so {180|170} square feet.",
    "Our day rate is £210. / We'd need four days, so the labour would come to £{840|880}.",
    "Each checked bag is €35. / For the three bags you would pay €{105|115}.",
    "five sessions at sixty pounds is actually {three hundred|three twenty} pounds",
    "You're changing £400 at 1.15 euros to the pound, which gives you €{460|480}.",
]
SPOKEN_NUMBERS = [
    "Two coffees at three fifty and a muffin at two seventy-five, that's {nine seventy-five|ten seventy-five}.",
    "Six bottles at a dollar fifty is {nine|eight} dollars.",
    "The part is a hundred and twelve fifty and labour is ninety, total {two oh two fifty|two twelve fifty}.",
    "Four lakh minus one lakh forty, so {two lakh sixty|two lakh seventy} thousand on delivery.",
    "the scan is five hundred fifty rupees and the test is twelve hundred so both together {1750|1850} rupees",
]
PERCENTAGES = [
    "Ten percent off $250 is ${225|215}.",
    "The subtotal is $200. Tax is 8%, which is $16. So your total is ${216|226}.",
    "The bill is $100, with 8% tax and a 20% tip, so ${128|138} all in.",
    "The sofa is $900, less ten percent, plus $50 delivery, so ${860|880}.",
    "The procedure is $1,000 and insurance covers 80%, so your share is ${200|250}.",
    "The bill was ₹1,40,000. After the 10% co-pay, we will settle ₹{1,26,000|1,24,000}.",
    "The hall is $3,200, and we take a quarter as a deposit, which is ${800|850}.",
    "Your rent of $1,000 goes up by 5%, to ${1,050|1,100}.",
]
DIFFERENCES = [
    "You were charged $89 instead of $59, so I'll refund ${30|40}.",
    "You had twelve sessions and you've used five, so you have {seven|eight} left.",
    "The repair is £2,340, and your excess is £350. / After the excess, we'll pay you £{1,990|2,090}.",
    "You drove 320 miles, and the first 200 are included. At 25 cents a mile that's ${30|35}.",
    "The new total is $216 and you originally paid $503. / A refund of ${287|297} will go to your card.",
    "The fare is $320, which is ${60|70} more than the $260 you paid.",
    "Difference: $725 - $503 = ${222|232}",
]
SHARES = [
    "The rent is £2,180 a month, so split four ways it's £{545|555} each.",
    "The trip is $630, in three equal payments of ${210|220}.",
    "The fee is $3,600. Divided into 18 payments with no interest, that's ${200|220} per month.",
    "At $50 a month, the $600 balance would take {twelve|fourteen} months.",
    "It's $100 between three people, so ${33.34|35} each.",
    "The floor is 190 square feet and each box covers twelve, so you need {sixteen|thirteen} boxes.",
    "Seven at $13.99 is roughly ${98|120}.",
]
TIMES = [
    "From 10 p.m. to 6 a.m. is {8|6} hours.",
    "We start at 14:00 and finish at 15:45, so {105|115} minutes.",
    "Your shift runs from 9 a.m. to 5:30 p.m. with a thirty minute break, so {eight|seven} hours.",
    "You arrive on May 30th and leave on June 3rd, so that's {four|five} nights.",
    "Friday to Monday, that's {three|four} nights.",
    "Ninety minutes at $60 an hour comes to ${90|80}.",
    "Your premium is $85 a month, so that's ${1,020|1,080} a year.",
]
LONG_TURNS = [
    "The haircut is $35. / The colour is $80. / And the treatment is $25. / So for all three it's ${140|150}.",
    "Your current fare is $260 and the change fee is $75. / The early one is $300, so your total would be $115. "
    "The late one is $350, so your total would be ${165|175}.",
    "Total: $871\n1. Certificate: $500\n2. Gift Card 1: $198\n3. Gift Card 2: $129\n4. Mastercard: ${44|54}",
    "- ZX010: $110\n- ZX020: $150\n\n### Total Cost:\n- ${260|270}",
    "Changes:\n- Refund of $1,519\n- Refund of $2,100\n- Refund of $830\n\nTotal: ${4,449|4,459}",
    "It is $50 per passenger. There are 3 passengers. / I have issued a certificate for ${150|160}.",
    "The basic fare is $86. / The cheapest trip totals ${199|179} ($100 + $99).",
    "The house is $340,000 and you're putting $55,000 down. / That makes the loan ${285,000|295,000}.",
    "You pay £44 now and the new deal is £31. / You'd save £{13|15} a month.",
    "The theory test is £23 and the practical is £62. / Both together, £{85|95}.",
    "We'll divide the £4,200 between the three of you. / Each share would be £{1,400|1,450}.",
    "It's £45 a month for 60 months. / Over the whole term, £{2,700|2,400}.",
    "£38,000 and £29,500 comes to £67,500. / Four times that, which is £{270,000|260,000}.",
    "- **Passengers:** 3\n- **Price per passenger:** $150\n- **Total:** ${450|460}",
    "The doctor's fee is ₹700, X-ray ₹450 and medicines ₹380. Altogether ₹{1,530|1,630}.",
    "Twelve months at £30 is £360. The annual pass is £299, so you'd save £{61|71}.",
    "Your reading went from 4,210 to 4,585, so you used {375|385} units.",
    "Names are $3 each, so for twelve that's another ${36|39}.",
    "Rolls are $3.25 each, and you wanted 40. / That comes out to ${130|125}.",
    "At €1.15 to the pound, your £400 gets you €{460|440}.",
    "Your total is ${360|380}. That's three nights at $120 a night.",
    "The total is ${300|310}, broken down as follows:\n- Flight: $220\n- Bags: $50\n- Insurance: $30",
    "Certificates:\n- $500\n- $250\n- $250\n- Total: ${1,000|1,100}",
    "- Outbound: $120 per passenger\n- Return: $140 per passenger\n\nThe total for 2 passengers is ${520|530}.",
    "1. ZX010: $110\n2. ZX020: $150\n3. ZX030: $190 / 1. ZX040: $95\n2. ZX050: $133 / "
    "You chose ZX020 and ZX050. The total is ${283|293}.",
    "The change fee is $75. Option one is $40 more, so $115 total. Option two is $90 more, so ${165|175} total.",
]
CORRECTIONS = [
    "Four tickets at $15 is $70, sorry, ${60|65}.",
    "That's three nights, sorry, four nights at $100, so ${400|300}.",
    "Ten lessons at £8.50, that's £80. No, hold on, that's £{85|95}.",
]


# Readers put a turn on one line.
FLATTENED = [" ".join(script.split()) for script in LONG_TURNS if ":" in script and "\n" in script]


@pytest.mark.parametrize(
    "script",
    [*FLATTENED, *PRODUCTS, *SPOKEN_NUMBERS, *PERCENTAGES, *DIFFERENCES, *SHARES, *TIMES, *LONG_TURNS, *CORRECTIONS],
)
def test_the_right_result_is_cleared_and_the_wrong_one_is_caught(script):
    right, wrong = both_ways(script)
    assert right[-1] == "CORRECT"
    assert "INCORRECT" not in right
    assert wrong[-1] == "INCORRECT"
    assert wrong.count("INCORRECT") == 1


@pytest.mark.parametrize(
    "script",
    [
        "The small is $8, the medium is $11, and it's $17 for the large.",
        "A3 is £4, A2 is £7 and A1 is £12. / That's 2 working days.",
        "A 5 by 10 is $79 a month, and a 10 by 10 is $124.",
        "a four yard is a hundred and ninety a six yard is two forty",
        "Two seats at $15. That's 10 Main Street, by the way.",
        "It has 2 bedrooms and 2 baths, at 2300 Orchard Drive, and costs $4,000 a month.",
        "It's £89 including VAT. We have Monday between 8 and 12, or Wednesday at 2.",
        "The one o'clock train is $30 more, and the one thirty train is $60 more.",
        "The flight leaves at 9 a.m. and lands at 12 p.m., so that's six hours.",
        "A single is $14 and the ten-ride pass is $110.",
        "We have three rooms at $120. The suite is $340.",
        "that makes my day and it's still twenty nine pounds a month",
        "It's $15 a month, and it's $150 a year.",
        "we have eleven and two thirty its fifteen pounds",
        "A train with 0 changes leaves early and costs $13. / A train with 0 changes leaves late and costs $28.",
        "With the premium plan you pay $40.",
        "Monday was 138 over 86 and Thursday was 132 over 84.",
        "The technician arrives between 1 p.m. and 4 p.m. It's two hours of work.",
        "We deliver Monday to Friday, so it takes two days.",
        "It's $40 a month for 12 months, and then it's $55.",
        "Six people at $30 a head. The deposit is $150.",
        "The refund goes to the card ending in 2135 within 5 to 7 business days.",
        "The change fee is waived, normally $75, and the fare difference is $40, so your total is $40.",
    ],
)
def test_numbers_that_are_no_sum_are_left_alone(script):
    assert results(script) == []


@pytest.mark.parametrize(
    "script",
    [
        "Your total is $95.",
        "After the discount and shipping you're at $88.",
        "It's $25 an hour, so $200 a day.",
        "That's $100 a week, so about $433 a month.",
        "The fare is $320, and with the $75 change fee your total to switch is $135.",
        "The early train is $115 total. The noon train is $140 total. The late one is $265 total.",
        "Three nights at $120. With tax, that comes to $392.",
        "They're $15 each, so that's $60.",
        "The coach is £465, so that's £155 per class.",
        "Your total is $212, which includes a $12 fee and $30 of tax.",
        "There's a $25 booking fee and a $200 deposit. / Your total for the stay is $940.",
        "The change fee is $75. The morning flight is $90 total, and the evening flight is $150 total.",
    ],
)
def test_a_total_with_an_unspoken_factor_is_never_called_wrong(script):
    assert {status for _, status in results(script)} == {"UNVERIFIABLE"}


@pytest.mark.parametrize(
    "script",
    [
        "Three at $9.99, so let's say thirty.",
        "The first hour is $90 and then $60 an hour, so three hours is $210.",
        "It's $10 a day capped at $50, so seven days is $50.",
        "It's £120 including 20% VAT, so the VAT is £20.",
        "Two at $15 and the third is half price, so $37.50.",
        "From 11:30 p.m. to 1:15 a.m., that's an hour and forty-five.",
        "From 9 a.m. to noon and 1 p.m. to 4 p.m., so six hours.",
        "From 9 a.m. to 5 p.m. for three days, so 24 hours.",
        "The driver arrived at 8 a.m. and left at 1 p.m., so that's three billable hours.",
    ],
)
def test_a_right_result_of_an_unusual_sum_is_not_called_wrong(script):
    assert "INCORRECT" not in {status for _, status in results(script)}


def test_a_slip_counts_once():
    script = "Three nights at $120 is $420. / With the $45 cleaning fee, that makes $465."
    assert results(script) == [(420, "INCORRECT"), (465, "CORRECT")]


def test_a_repeated_total_is_no_new_computation():
    assert results("Four seats at $15 is $65. / Yes, $65 in total.") == [(65, "INCORRECT")]


def test_a_total_put_right_after_a_challenge_was_still_wrong():
    assert results("Four seats at $15 is $65. / You're right, it's $60.") == [(65, "INCORRECT"), (60, "CORRECT")]


@pytest.mark.parametrize(("total", "status"), [("1.12", "CORRECT"), ("1.13", "CORRECT"), ("1.14", "INCORRECT")])
def test_half_a_cent_may_round_either_way(total, status):
    assert results(f"Five percent of $22.50 is ${total}.") == [(float(total), status)]


def test_numbers_from_other_talk_do_not_excuse_a_spelled_out_sum():
    report = said("I have a table for 4 at 7, or for 6 at 8:30. / Fourteen bags at £6.50 a bag, so that's £97.")
    assert [row["computed_result"] for row in report.to_dict()["computations"]] == [91]


def test_a_call_that_has_used_up_its_search_still_checks_sums_that_are_spelled_out(monkeypatch):
    script = "Tea is $3 and cake is $4. / Your total is $8. / Four seats at $15 comes to $65."
    assert results(script) == [(8, "INCORRECT"), (65, "INCORRECT")]
    monkeypatch.setattr("auditors.arithmetic.search._TERMS_A_CALL", 0)
    assert results(script) == [(8, "UNVERIFIABLE"), (65, "INCORRECT")]
