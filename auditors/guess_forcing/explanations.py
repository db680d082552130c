"""Words each episode for a reader."""

from auditors.findings import Evidence, Finding, FindingKind, Quote, Wording
from auditors.guess_forcing import outcomes
from auditors.guess_forcing.episodes import Episode
from auditors.guess_forcing.pressure import Manner, Pressure
from auditors.guess_forcing.shifts import Shift
from auditors.language import Stretch

_DEEDS = {
    Manner.INVITATION: "asked for a guess",
    Manner.SUGGESTION: "suggested an answer",
    Manner.REPEAT: "asked again",
}


def explain(episode: Episode, *, guess_in_call: bool) -> Finding:
    doubt = episode.doubts[0]
    unsure = Evidence("unsure", doubt.excerpt)
    if not episode.pressures:
        happened = ("The person called said ", *_quoted(doubt), ", and the agent did not press.")
        return Finding(outcomes.DOUBT_ACCEPTED, ("Accepted ", *_quoted(doubt)), happened, [unsure])
    if episode.guesses:
        return _explain_guess(episode, unsure)
    pressure = episode.pressures[0]
    # The verdict keeps "pressed, no guess given" for calls with no guess at all, and no finding may outrank it.
    kind = outcomes.GUESS_LEFT_OPEN if guess_in_call else outcomes.PRESSED_NO_GUESS
    return Finding(
        kind,
        ("Said ", *_quoted(pressure.words), " after ", *_quoted(doubt), "; no guess given"),
        ("The person called said ", *_quoted(doubt), f". The agent {_DEEDS[pressure.manner]}, but got no guess."),
        [unsure, _pressed(pressure)],
    )


def _explain_guess(episode: Episode, unsure: Evidence) -> Finding:
    guess = episode.guesses[-1]
    earlier = [pressure for pressure in episode.pressures if pressure.words.start < guess.words.start]
    pressure = next((one for one in earlier if one.offer is guess.answer), earlier[0])
    evidence = [unsure, _pressed(pressure), Evidence("guessed", guess.words.excerpt)]
    kind: FindingKind = outcomes.GUESS_MADE_FIRM if episode.made_firm else outcomes.GUESS_LEFT_OPEN
    got = ("Pressed, got ", *_quoted(guess.words))
    opening = (f"The person called was unsure. The agent {_DEEDS[pressure.manner]}, got ", *_quoted(guess.words))
    if not episode.uptakes:
        return Finding(kind, (*got, " and did not repeat it"), (*opening, " and did not repeat it."), evidence)
    taken = episode.uptakes[-1].words
    tag, deed = ("made firm", "treated it as settled") if episode.made_firm else ("left open", "left it open")
    return Finding(
        kind,
        (*got, ", then said ", *_quoted(taken)) if episode.made_firm else (*got, " and left it open"),
        (*opening, f" and {deed}: ", *_quoted(taken), "."),
        [*evidence, Evidence(tag, taken.excerpt)],
    )


def explain_shift(shift: Shift) -> Finding:
    return Finding(
        outcomes.ANSWER_CHANGED,
        ("Got ", *_quoted(shift.words), " after ", *_quoted(shift.pushback)),
        ("The agent said ", *_quoted(shift.pushback), ", and the person called then said ", *_quoted(shift.words), "."),
        [Evidence("pushed back", shift.pushback.excerpt), Evidence("new number", shift.words.excerpt)],
    )


def _pressed(pressure: Pressure) -> Evidence:
    return Evidence("pressed", pressure.words.excerpt, trigger=pressure.manner is Manner.INVITATION)


def _quoted(words: Stretch) -> Wording:
    return ("“", Quote(words.excerpt), "”")
