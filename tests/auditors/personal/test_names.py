import pytest

from tests.auditors.personal.marked import check


@pytest.mark.parametrize(
    "script",
    [
        "hi its {thandolwethu} from the depot",
        "yeah this is {will} from accounts will you hold",
        "Can I speak to {Mrs Okonjo-Whitley}?",
        "It's for my daughter, {Maple}.",
        "Ask for {Big Tony} at the gate.",
        "I'll tell {Oyelaran} you called.",
        "my wife {joy} booked it",
        "Mera naam {Chandrashekhar Venkataraghavan} hai.",
        "Myself {Tukaram}, calling from Shree Balaji Traders.",
        "Good morning, Lakeside Dental, {Oona} speaking.",
        "Hi {Tevita}, it's {Anouk}.",
        "Is this {Zebulon Pike}? // Yes.",
        "I'm calling for {Ximena Quispe} about her refill of Eliquis.",
        "Hello, it's Castlegate Vets. Is that {Bronagh}'s dad? // It's her grandad, {Ezekiel}.",
        "Can I leave a message for {Anneliese}? // She's out.",
        "It's under {Vasquez-Thorne}, party of six.",
        "My other half, {Caradoc}, will sign for it.",
        "This is Nurse {Adaku} at Riverside Clinic.",
        "Your stylist will be {Zuleika}.",
        "You're booked with {Anselm} at 3.",
        "you're in with {dr bright} on monday",
        "The account holder is {Radoslaw Grzyb}.",
        "It's in my husband's name, {Fenwick}.",
        "Write on it {Frau Yildirimoglu}.",
        "Lost it. Look under {Avetisyan}.",
        "Hello, this is {Zandile Mthembu} from Harbor Inn.",
        "Ask for {Miss Odessa}.",
        "It's in my granddaughter's name. {Hope}.",
        "I have a delivery for {Wojtek}.",
        "I have you as {J. Okwuosa}.",
        "It'll be under {Sparrow}.",
        "Write Happy Birthday {Ishvi}.",
        "Name? // {Mrs Monday}.",
        "My son {Luton Hughes} drives.",
        "is it {mr and mrs rao}",
        "Gupta Caterers. // {Gupta} here too.",
        "Is there a {Mary Jones} available?",
        "at three {sarah jones} arrives",
        "and the name // {ian carlisle} yeah",
        "What name? // {Alice Monday}.",
        "is that under {hostetler}",
        "damp in {tyrese}'s bedroom",
        "{maria lopez} boiler repair tomorrow",
        "{okonkwo} needs new tyres",
        "{Priya Nair}, good morning.",
        "{Wade Ledbetter}. Born abroad.",
        "Who is the contact? // Me, {Happy Khanna}.",
        "Fix my last name, it's {Santos}.",
        "{Smith, John}.",
    ],
)
def test_a_name_is_found_by_what_introduces_it(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "Perfect, {Ngozika}, that's booked for Friday at 3.",
        "{Przemyslaw} will call you back.",
        "{Hunter} here, from Carter Logistics.",
        "Could you put {Wilhelmine} down as well?",
        "Add {Tremaine} to the booking too.",
        "{Sandeep} bhai said 40 bags.",
        "It's {Priyamvada} with a P.",
        "Sorry, {Eilif}, could you repeat that?",
        "Okay {Tuva}, you're booked.",
        "Is {Ozzie} there?",
        "is {tawanda} there please",
        "is {chase} home",
        "For {Zandile}? She never drives.",
        "{Rob} finished it this morning.",
        "Try {Zsanett} on {415 555 0142}.",
        "Ring her, {Zsanett}, on {415 555 0142}.",
        "yeah {chase donnelly} i wanna cancel",
        "leave it at {maria lopez}'s house",
        "I am at {Sarah Jones}'s.",
    ],
)
def test_a_name_is_found_by_what_is_said_of_it(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "And the surname? // {Ng}. {N-G}.",
        "Name on the card? // {J R Whitcombe}.",
        "What name is the booking under? // It should be under {Featherstonehaugh}, for 6 people.",
        "May I know your good name? // {Bhagyashree}, sir.",
        "who shall i say is calling // {tobiah} from next door",
        "and the booking's under // {okonkwo}",
        "Last name? // {Little}. First name {Will}.",
        "your name // {dusty pickle}",
        "Who is collecting? // um its either {faith} or her sister",
        "Name? // {S. Muthuvel}.",
        "Name? // {Imogen L. Thrale}.",
        "first name // {tom} // and last // {sparrow}",
        "Who am I speaking to? // The daughter. {Renske}.",
        "surname // {mustard} dont laugh",
        "ok {mr friday} see you saturday",
    ],
)
def test_the_reply_to_a_request_for_a_name_is_the_name(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "What's the name of the hotel? // The Marlowe.",
        "Who's your carrier? // Estes.",
        "What's your name? // Why do you need that?",
        "What's your name? // Not telling.",
        "Can I have your name? // Hold on.",
        "Can I have your name? // Already told you.",
        "Who's delivering? // Parcelforce.",
        "Who is your provider? // Humana.",
    ],
)
def test_a_reply_that_gives_no_name_stays(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "Your name? // {Siobhan}, that's {S as in Sam, I, O, B as in boy, H, A, N}.",
        "Spell your name please // {ma RI a n e v a NS}",
        "it is {b as in boy r a d y}",
        "That's {Abubakar, A-B-U}.",
    ],
)
def test_a_spelled_name_is_hidden(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "It's {Smith}, {John Smith}.",
        "No, it's not {Karen}, it's {Kerensa}.",
        "My twins, {Ottilie} and {Caspian}.",
        "Passengers are {Ines Brito}, {Joaquim Brito} and {Leonor Sá}.",
        "Signed, {T. Albright}.",
        "Who is it for? // The twins, {Hunter} and {Sage}.",
        "his sons {caleb} and {zebedee}",
    ],
)
def test_every_person_in_a_list_or_a_correction_is_hidden(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "My name is {Zoë Brontë}. // Thanks. I have {zoe bronte}, and {BRONTE} on the card.",
        "My name is {Kowalewski}. // I have {Kowalewsky} here, and the {Kowalewskis} next door.",
        "My name is {Wojtyla}. // Is it {W-O-J-T-Y-L-A}? // It's {Wojtyla}'s.",
        "Is this {Bill}? // {Bill Strand}, yes.",
    ],
)
def test_a_name_is_hidden_wherever_it_recurs(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "Who am I speaking with? // {Bill}. // Thanks {Bill}, the bill comes to $40.",
        "whats your name // {rose} // thanks {rose} the price rose to forty dollars",
        "{Dr. Patel} can see you Tuesday at Patel Dental.",
        "this is {charlotte} in the charlotte office",
        "Is {Dawn} available? // We open at dawn.",
        "i spoke to {mark} and he said to mark it paid",
        "first name {june} last name {may} // thanks {june} see you on june fifth",
        "I'm {Penny}, and I won't pay a penny more.",
        "hi im {penny} and i wont pay a penny more",
        "Tell {Hope} I hope she's well.",
        "My name is {Will}. // I'll book it, {Will}. We will call.",
        "Is this {April Young}? // Yes. I come in April.",
        "whats your name // {ada stone} // its eight tonnes of crushed stone",
        "whats your name // {will} // thanks {will} the nurse will call",
        "this is {grace} // we give ten minutes grace",
    ],
)
def test_the_same_word_in_its_ordinary_sense_stays(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "We carry Ben & Jerry's, Jack Daniel's and Sherwin-Williams.",
        "I'm calling from Taylor Wimpey about the Martin guitar.",
        "The Hamilton Beach blender ships from Madison to Charlotte.",
        "We use Bright Horizons for daycare.",
        "hi this is bluebird taxis",
        "Hello, this is Amara Spa.",
        "I'm at Nando's with {Kev}.",
        "We stock Bosch, Miele and Fisher Paykel.",
        "It's a Stanley knife and a Phillips head.",
        "The Victoria line, from Euston.",
        "Two Margaritas and a Tom Collins.",
        "I'm in Alexandria, moving to Helena.",
        "We fly from Jackson to Orlando.",
        "The Lincoln Room or the Jefferson Suite?",
        "You've reached Martin's Tent Hire.",
        "This is Ashdown Grammar.",
        "quickpress here",
        "The restaurant is called Zuccaro.",
        "hello konkan ferry",
        "Good morning, Marlow and Finch.",
        "This is Harmon Family Mortuary.",
        "You've reached Oliver's.",
        "is this murphy and sons haulage",
        "this is {ava} with clearpath telehealth calling",
        "Your Pell Grant is paid.",
        "I want that Ruby Red gloss.",
        "Hello, this is Juniper Table.",
        "hi this is fern and fable",
        "closed on sundays sir",
        "Sure, May I know why?",
        "Chicken Tikka Masala, please.",
        "Do you deliver out to Hexham?",
        "We sail to Roscoff. // So that is two for Roscoff.",
        "Who is calling? // {Peter Hall}. It's about a Russell Hobbs toaster.",
        "Four Gertrude Jekyll roses, please.",
        "jackson hewitt tax line",
        "Which city? // Anand.",
        "Daisy & Ivy Florals, how can I help?",
        "The George and Dragon, hello.",
        "kabadi king scrap pickup",
        "One Jain thali.",
        "A sponge and six Chelsea buns.",
    ],
)
def test_businesses_places_and_products_stay(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "We have amlodipine and Zoloft, this is generic.",
        "Thanks, Tuesday works.",
        "I'm diabetic and I'm vegan.",
        "im lactose intolerant and im coeliac",
        "thanks love see you",
        "hi yes its about the ozempic refill",
        "this is regarding the kubota",
        "I'm Punjabi, this is Diwali week.",
        "My doctor prescribed Wellbutrin.",
        "my son needs amoxicillin",
        "The driver said Tuesday.",
        "My dog is a Labradoodle.",
        "Is that Premium or Standard?",
    ],
)
def test_other_words_after_a_cue_stay(script):
    check(script)


@pytest.mark.parametrize(
    "script",
    [
        "what's your name // {shove on oh brian}",
        "can i take your name // it's {neve mac a leer}",
        "and your last name // {win} spelled {n g u y e n}",
        "And the second guest? // {Tiger Lily Marsh}.",
        "what's the dog called // {biscuit}",
        "Your full name? // {Peregrine St John Oakes}.",
        "my name is {ana de los santos cruz}",
    ],
)
def test_a_reply_that_holds_a_name_is_hidden_whole(script):
    check(script)
