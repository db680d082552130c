import pytest

from tests.auditors.personal.marked import check


@pytest.mark.parametrize(
    "script",
    [
        "Address? // {Flat 302, Sai Krupa Residency, 4th Cross, Indiranagar}, Bengaluru {560038}.",
        "Address? // {House number 12, Sector 21}, Noida.",
        "we live at {twenty two fifteen north maple drive} in tucson arizona {eight five seven one two}",
        "Send it to {PO Box 4471}, Reno, NV {89501}.",
        "It's {Rose Cottage, Mill Lane}, Harrogate, {HG1 2AB}.",
        "We're at {350 Fifth Avenue}",
        "I'm at {12B Kingfisher Way}.",
        "deliver to {forty one acacia avenue}",
        "we're on {elm street} {number nine}",
        "Address? // {B-14, Green Park Extension}, New Delhi {110016}.",
        "address please // {three oh two lotus apartments m g road} pune {four one one zero zero one}",
        "I live at {1600 Camino Real}, Palo Alto.",
        "my address is {77 west 55th street apartment 4f} new york {one zero zero one nine}",
        "Your address? // {Ty Coch, 3 Heol y Bryn}.",
        "Address? // In Hamburg. {Lindenstraße 58}.",
        "Is the deck at {74 Birch Hollow Road}? // {Seventy-four}, yes.",
        "Address? // {Flat 604, Palm Meadows, Kondapur}, Hyderabad.",
        "Address? // {3 The Maltings}.",
        "Address? // {1908 County Road 12}.",
        "It is {Wren Cottage, Pound Lane}.",
        "Address and date of birth? // {Fourteen Priory Gardens}, and it's {six, ten, fifty-nine}.",
        "One tanker for {House 17, Gali 4, Laxmi Vihar}.",
        "It is at {73 north Keeble Avenue}.",
        "He's at {8 Stryd Fawr} now.",
        "It is for {Ivana}, {6 The Paddocks}.",
        "my parents place {twelve by four gandhi road} dehradun",
        "and villa number // {villa twenty three green acres phase two}",
        "Ship it to my dorm, {Room 214, Whitman Hall}.",
        "The one at {55 Birchwood}.",
        "It is {Linden Close} now.",
        "she is at {nineteen kaveri layout}",
        "Your address? // {8, Nehru Street, near Murugan temple, Adambakkam}.",
        "Address? // {Flat 2, Lotus Apartments, 3rd Cross, Thillaivaram}.",
        "Address? // {Route 4, Box 12}, Marfa, Texas.",
        "It went to {310½ Oak Street}.",
        "He says {Villa 12}.",
        "I have {5103 Alder Drive}. // It's {5130}, not {5103}.",
        "It's Rs 900. It will reach {No. 7, 2nd Cross Street, Adyar} on Friday.",
        "Send it to {The Old Stables, Mill Lane}, Ludlow.",
        "ok // {No. 41, 8th Main, 3rd Block, Jayanagar}.",
        "ok // {Village Bhanohar, Post Office Dakha}.",
        "ok // It's {D-904, Prestige Lakeview}.",
        "Where to? // {9, Carter Road, Bandra West}.",
        "Address? // {Old No. 4, New No. 9, Nehru Street}.",
        "still on {south maple street}",
        "Address? // {Old number 6, new number 11, Second Main Road}, Chennai.",
        "Drop it at {Quarter 12-A}.",
        "is that {two eighteen sycamore trail}",
        "address // {twelve second cross ejipura} and call first",
    ],
)
def test_an_address_is_hidden_and_its_town_stays(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "Can I have the postcode? // {Ess double you one, four queue pee}.",
        "Postcode? // {M1 1AE}.",
        "postcode is {sierra whiskey one alpha one alpha alpha}",
        "Postcode? // {w 1 2 p m}",
    ],
)
def test_a_postcode_is_hidden_even_when_misheard(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "It's a 20 minute drive, two blocks down the road.",
        "We're 5 miles down Route 9.",
        "Take the second floor lift to room 204.",
        "It's a flat fifty.",
        "This is Mill Road Surgery.",
        "Alder Apartments is at {900 Pepper Lane}.",
        "We are at the gate. // Three forty?",
        "what size is the property // eighteen hundred square feet",
        "We start at 8 Monday Morning.",
        "do you come to ross on wye",
        "take ninety five north toward richmond",
    ],
)
def test_distances_rooms_and_fees_stay(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "The connection is at {16-2-741, Malakpet}. Correct?",
        "What's the address? // {Dunroamin}, Thirsk.",
        "Your address? // {Village Rampur, Post Bhadohi}, district Varanasi.",
        "Send it to {1600 West 5th}, Austin.",
        "It's going to {17 The Maltings}.",
        "She's at {D-21, Ashok Vatika, Lane 2}.",
        "It's {12 East 60th Street, 9C}.",
        "Which flat? // {3B}.",
        "And the street? // {Larkspur}.",
        "We're at {12 Hillside}, by the church.",
        "i'm at {twenty two ten southeast ankeny}",
        "Address? // {House 7, Gali 3, near Shiv Mandir, Karol Bagh}, Delhi.",
        "Address? // {A-402, Green Valley CHS, Sector 19}, Kharghar.",
        "He's at mine, {2210 West 14th}.",
        "try {eleven oh two south juniper}",
        "Surname and house number? // {Okafor}, {1318}.",
    ],
)
def test_an_address_needs_no_street_ending(script):
    check(script)
