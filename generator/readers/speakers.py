"""Which side of the call a speaker's label stands for."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from auditors.call import Role
from generator.readers.cleaning import clean_text
from generator.readers.node import fold

_AGENT = frozenset({"agent", "assistant", "ai", "bot", "robot", "automated", "automatedsystem"})
_CALLEE = frozenset({"user", "callee", "customer", "calledparty", "recipient", "human", "client", "contact", "patient"})
_AGENT_QUALIFIERS = frozenset({"virtual", "voice", "human"})
_CALLER = "caller"
PROMPTS = frozenset({"system", "developer"})
_NOT_SPEECH = PROMPTS | {
    fold(label)
    for label in (
        *("tool", "function", "tool_calls", "tool_call_result", "tool_call_invocation"),
        *("node_transition", "dtmf", "sms", "injected", "agent-action"),
    )
}
_ANONYMOUS = re.compile(r"unknown|unknownspeaker|transfertarget|(speaker|spk)(\d+|[a-z])")
_WITH_NOTE = re.compile(r"([^()]+)\(([^()]*)\)")


class Speakers:
    """The role table, with the user's own labels laid over it."""

    def __init__(self, mapped: Mapping[str, Role]) -> None:
        self._mapped = {fold(label): role for label, role in mapped.items()}

    def knows(self, label: str) -> bool:
        """Whether these words name a speaker for certain, so that a line of text starting with them is a turn."""
        return fold(label) in self._mapped or _meaning(label) is not None

    def is_a_voice(self, label: str) -> bool:
        return fold(label) in self._mapped or _meaning(label) not in _NOT_SPEECH

    def roles(self, labels: Iterable[str], *, inbound: bool) -> dict[str, Role | None]:
        """The role of each label in one call. None marks rows that are not speech."""
        meanings = {label: self._mapped.get(fold(label)) or _meaning(label) or Role.UNKNOWN for label in labels}
        has_agent, has_callee = Role.AGENT in meanings.values(), Role.CALLEE in meanings.values()
        caller_is_callee = inbound if has_agent == has_callee else has_agent
        caller = Role.CALLEE if caller_is_callee else Role.AGENT
        return {
            label: meaning if isinstance(meaning, Role) else caller if meaning == _CALLER else None
            for label, meaning in meanings.items()
        }


@lru_cache(maxsize=1024)
def personal_name(label: str) -> str | None:
    """The name in a label such as `Maria Lopez` or `Customer (Maria)`."""
    if noted := _WITH_NOTE.fullmatch(label.strip()):
        return personal_name(noted[1]) or personal_name(noted[2])
    name = clean_text(label)
    is_name = name[:1].isupper() and len(name) < 60 and _meaning(name) is None and not any(map(str.isdigit, name))
    return name if is_name else None


@lru_cache(maxsize=1024)
def _meaning(label: str) -> Role | str | None:
    if noted := _WITH_NOTE.fullmatch(label.strip()):
        return _meaning(noted[1]) or _meaning(noted[2])
    name = fold(label)
    words = set(label.casefold().replace("_", " ").split())
    if name in _AGENT or (words & _AGENT and words <= _AGENT | _AGENT_QUALIFIERS):
        return Role.AGENT
    if name in _CALLEE:
        return Role.CALLEE
    if name == _CALLER or name in _NOT_SPEECH:
        return name
    return Role.UNKNOWN if _ANONYMOUS.fullmatch(name) else None
