"""Follows each doubt through the call: doubt, pressure, guess, and what the agent made of the guess."""

from dataclasses import dataclass, field

from auditors.call import Role
from auditors.guess_forcing.cues import is_question, thoughts
from auditors.guess_forcing.doubts import find_doubts
from auditors.guess_forcing.guesses import Guess, find_guess
from auditors.guess_forcing.pressure import Manner, Pressure, find_oblique_pressure, find_pressure
from auditors.guess_forcing.topics import Topic
from auditors.guess_forcing.uptake import Uptake, find_uptake
from auditors.language import Speech, Stretch, Utterance

_LONGEST_PAUSE = 8
_RECAP_REACH = 16
"""For how many utterances a guess can still come back as a fact."""


@dataclass(slots=True)
class Episode:
    """All that followed from one fact that the person called lacked."""

    topic: Topic
    doubts: list[Stretch]
    pressures: list[Pressure] = field(default_factory=list)
    guesses: list[Guess] = field(default_factory=list)
    uptakes: list[Uptake] = field(default_factory=list)

    @property
    def made_firm(self) -> bool:
        return bool(self.uptakes) and self.uptakes[-1].as_fact


def find_episodes(speech: Speech) -> list[Episode]:
    doubts = find_doubts(speech)
    episodes = []
    resume = 0
    for index, voiced in doubts.items():
        if index >= resume:
            episode = Episode(Topic.of(voiced[0]), list(voiced))
            resume = _follow_exchange(episode, speech.utterances, index, doubts)
            if episode.guesses and not episode.made_firm:
                _follow_recaps(episode, speech.utterances[resume : resume + _RECAP_REACH])
            episodes.append(episode)
    return episodes


def _follow_exchange(
    episode: Episode, utterances: list[Utterance], index: int, doubts: dict[int, list[Stretch]]
) -> int:
    """Read on for as long as the talk stays on the doubted fact. Returns the index of the first utterance after it."""
    paused = False
    while _role_at(utterances, index + 1) is Role.AGENT:
        reply = utterances[index + 1]
        if episode.guesses and (uptake := find_uptake(reply, episode.guesses[-1].answer, at_once=True)):
            episode.uptakes.append(uptake)
            return index + 2
        pressures = _pressures_in(reply, episode.topic, paused)
        episode.pressures += pressures
        if _role_at(utterances, index + 2) is not Role.CALLEE:
            return index + 2
        if not pressures and (paused or not _only_marks_time(reply, episode)):
            return index + 2
        if guess := _guess_in(utterances[index + 2], pressures, episode):
            episode.guesses.append(guess)
        paused = not pressures
        index += 2
        episode.doubts += doubts.get(index, ())
    return index + 1


def _pressures_in(reply: Utterance, topic: Topic, paused: bool) -> list[Pressure]:
    utterances = reply.speech.utterances
    pressures = find_pressure(reply, topic, utterances[reply.index - 1])
    if paused:
        # After other talk, only an outright invitation is surely about the same fact.
        return [pressure for pressure in pressures if pressure.manner is Manner.INVITATION]
    if pressures or not topic.is_measure or _role_at(utterances, reply.index + 1) is not Role.CALLEE:
        return pressures
    oblique = find_oblique_pressure(reply, topic)
    guess = find_guess(utterances[reply.index + 1], [oblique], topic) if oblique else None
    return [oblique] if oblique and guess and guess.answer.values else []


def _guess_in(reply: Utterance, pressures: list[Pressure], episode: Episode) -> Guess | None:
    if pressures:
        return find_guess(reply, pressures, episode.topic)
    # "Let me think." "Take your time." "Maybe twenty." The earlier pressure still stands, but the fact may be found.
    late = (
        find_guess(reply, episode.pressures[-1:], episode.topic) if episode.pressures and not episode.guesses else None
    )
    return late if late and late.hedged and late.answer.values else None


def _role_at(utterances: list[Utterance], index: int) -> Role | None:
    return utterances[index].role if index < len(utterances) else None


def _only_marks_time(reply: Utterance, episode: Episode) -> bool:
    """Whether the agent stayed on the subject without pressing: "I see", or a guess read back as a question."""
    if episode.guesses and episode.guesses[-1].answer.mentions(reply):
        return True
    return len(reply) <= _LONGEST_PAUSE and not any(is_question(thought) for thought in thoughts(reply))


def _follow_recaps(episode: Episode, later: list[Utterance]) -> None:
    """A guess that was left open can still lose its hedge when the agent sums up."""
    answer = episode.guesses[-1].answer
    for utterance in later:
        if not answer.mentions(utterance):
            continue
        if utterance.role is not Role.AGENT:
            return  # From here on, the agent may be repeating a new answer.
        uptake = find_uptake(utterance, answer, at_once=False)
        if uptake and (uptake.as_fact or not episode.uptakes):
            episode.uptakes.append(uptake)
            if uptake.as_fact:
                return
