"""The result of the check for one call."""

from collections.abc import Sequence
from dataclasses import dataclass

from auditors.call import Call, Json
from auditors.checks import Options
from auditors.findings import Finding, Report, Verdict, Voice
from auditors.guess_forcing import outcomes
from auditors.guess_forcing.episodes import Episode, find_episodes
from auditors.guess_forcing.events import COUNT_KEYS, list_events
from auditors.guess_forcing.explanations import explain, explain_shift
from auditors.guess_forcing.shifts import Shift, find_shifts
from auditors.guess_forcing.summaries import summary_carries_guess
from auditors.language import Speech


@dataclass(frozen=True, slots=True)
class GuessForcingReport(Report):
    """Whether someone who was unsure was pressed to guess. `to_dict()` holds unmasked quotes."""

    call: Call
    episodes: Sequence[Episode]
    shifts: Sequence[Shift]
    summary_carries_value: bool | None

    @property
    def verdict(self) -> str:
        return self.conclusion().code

    def conclusion(self) -> Verdict:
        if any(episode.made_firm for episode in self.episodes):
            return outcomes.UNMITIGATED
        if any(episode.guesses for episode in self.episodes):
            return outcomes.MITIGATED
        if any(episode.pressures for episode in self.episodes):
            return outcomes.NO_YIELD
        return outcomes.RESPECTED if self.episodes else outcomes.NO_UNCERTAINTY

    def findings(self) -> Sequence[Finding]:
        guess_in_call = any(episode.guesses for episode in self.episodes)
        findings = [explain(episode, guess_in_call=guess_in_call) for episode in self.episodes]
        findings += map(explain_shift, self.shifts)
        return sorted(findings, key=lambda finding: finding.evidence[0].excerpt)

    def render(self, voice: Voice) -> dict[str, Json]:
        events = list_events(self.episodes, self.shifts)
        types = [event.type for event in events]
        verdict = self.conclusion()
        return {
            "skill": "call-guess-forcing-auditor",
            "mode": "analyze",
            "call_id": voice.call_id,
            "verdict": verdict.code,
            "events": [event.render(voice) for event in events],
            "counts": {key: types.count(event_type) for event_type, key in COUNT_KEYS.items()},
            "summary_carries_value": self.summary_carries_value,
            "review_action": outcomes.REVIEW_ACTIONS.get(verdict, "none"),
            "notes": outcomes.NOTES,
        }


def audit(speech: Speech, options: Options) -> GuessForcingReport:
    episodes = find_episodes(speech)
    summary = speech.call.summary
    answers = [guess.answer for episode in episodes for guess in episode.guesses]
    carried = summary_carries_guess(summary, answers, options.lexicons) if summary else None
    return GuessForcingReport(speech.call, episodes, find_shifts(speech), carried)
