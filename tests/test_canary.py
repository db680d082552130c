"""Plants a different personal detail in every input slot, runs every command, and searches all that comes out."""

import json
import re
from pathlib import Path

import pytest

from generator.masking.turns import MaskedText
from tests.calls import json_lines

CANARIES = {
    "spoken phone": "415 555 0162",
    "phone in words": "six one seven five five five oh one eight three",
    "spoken email": "tarquin.velde@example.org",
    "spoken card": "4111 1111 1111 1111",
    "spoken id": "QX7391742",
    "spoken address": "Quillfeather",
    "spoken postcode": "LS17 8QZ",
    "spoken birth date": "March 1961",
    "spoken name": "Oyelaran",
    "name in a question": "Ferncastle",
    "dialled number": "2025550101",
    "attempt's number": "2025550102",
    "metadata name": "Ysolde",
    "metadata email": "ythorn@example.net",
    "unknown metadata": "lapis-heron",
    "task": "Brannagh",
    "summary": "Delacroix",
    "evidence note": "Winterbourne",
    "recording link": "rec-osprey",
    "field value": "Kowalczyk",
    "nested field value": "nested.person@example.com",
    "numeric field value": "3125550177",
    "field name": "6465550133",
    "template": "7185550144",
    "template version": "9175550155",
    "organisation": "owner.of.inn@example.com",
    "call id": "5035550166",
    "file name": "8085550188",
    "folder name": "3035550199",
    "broken file": "Zebulon",
    "speaker label": "Marchetti",
    "header line": "Hallowell",
    "csv column": "Okonkwo",
    "system prompt": "Vandermeer",
    "tool call": "Rasmussen",
    "always-mask term": "Project Wryneck",
    "never-mask term": "Gadwall",
    "dismissal reason": "2065550111",
    "outcome call id": "4045550122",
    "outcome field": "5125550123",
}
WITHHELD = "I keep bees on the roof"
# Warnings and `locate` name source files on the terminal.
ALLOWED_ON_STDERR = {"file name", "folder name"}


def plant():
    c = CANARIES
    speech = [
        ("bot", f"Hello, is that {c['metadata name']}? May I have your surname?"),
        ("user", f"It's {c['spoken name']}."),
        ("bot", "And your date of birth and address?"),
        ("user", f"9 {c['spoken birth date']}, and I live at 14 {c['spoken address']} Road, {c['spoken postcode']}."),
        ("bot", "Thank you."),
        ("user", f"{WITHHELD}."),
        ("bot", "Lovely."),
        ("user", f"Why did Mr {c['name in a question']} ring {c['spoken phone']} about {c['always-mask term']}?"),
        ("bot", f"Great question! Your card is {c['spoken card']} and your account number is {c['spoken id']}."),
        ("user", f"Who gave you {c['spoken email']} and {c['phone in words']}?"),
        ("bot", f"Anyway, {c['metadata name']}, 3 nights at $120 a night comes to $420."),
    ]
    attempt = {
        "id": "att_1",
        "phone": "+1" + c["attempt's number"],
        "summary": f"Spoke to {c['summary']}.",
        "recording_url": f"https://example.com/{c['recording link']}",
        "transcript_turns": [{"speaker": speaker, "text": text} for speaker, text in speech],
    }
    fields = {
        "contact_name": c["field value"],
        "details": {"notes": [f"write to {c['nested field value']}"]},
        "callback": int(c["numeric field value"]),
        f"reached_{c['field name']}": True,
    }
    metadata = {
        "customer_name": f"{c['metadata name']} Thorn",
        "email": c["metadata email"],
        "crm_tag": c["unknown metadata"],
        "template": f"chase {c['template']}",
        "template_version": f"v {c['template version']}",
        "organisation": f"Harbor Inn {c['organisation']}",
    }
    task = {
        "id": "call_canary",
        "object": "call_task",
        "task": f"Call Mrs {c['task']}.",
        "evidence": [c["evidence note"]],
        "metadata": metadata,
        "recipients": [{"phones": [f"+1{c['dialled number']}"], "structured_result": fields, "attempts": [attempt]}],
    }
    total = "3 nights at $120 a night comes to $420."
    messages = [
        {"role": "system", "content": f"You are calling {c['system prompt']}."},
        {"role": "tool", "content": c["tool call"]},
        {"role": "assistant", "content": total},
    ]
    files = {
        "task.json": json.dumps(task),
        "lead.json": json.dumps({"call_id": f"lead-{c['call id']}", "messages": messages}),
        f"{c['folder name']}/{c['file name']}.txt": f"Customer name: {c['header line']}\nAgent: {total}\nUser: Fine.",
        "voices.vtt": f"WEBVTT\n\n00:01.000 --> 00:02.000\n<v {c['speaker label']}>Is it ready?",
        "rows.csv": f"speaker,text,name\nagent,{total},{c['csv column']}",
        "broken.json": f'{{"transcript": [{{"role": "user", "text": "{c["broken file"]}',
    }
    for name, text in files.items():
        Path("in", name).parent.mkdir(parents=True, exist_ok=True)
        Path("in", name).write_text(text)
    Path("in.toml").write_text(f'[masking]\nalways = ["{c["always-mask term"]}"]\nnever = ["{c["never-mask term"]}"]')
    Path("outcomes.csv").write_text(
        f"call_id,field,held\n{c['outcome call id']},callback,yes\ncall_canary,{c['outcome field']},no"
    )
    Path("labelled.json").write_text(json.dumps(task | {"expected": {"evasion": {"verdict": "DIRECT_ANSWERS"}}}))


def run_everything(callaudit, mode):
    """Returns what was printed as results, what was printed as warnings, and every file written."""
    config = ("--config", "in.toml")
    calls = json_lines(callaudit("audit", "in", "--format", "jsonl", *config))
    finding = next(call for call in calls if call["call_id"] == "call_canary/att_1")["findings"][0]["id"]
    reason = f"Rang {CANARIES['dismissal reason']} for {CANARIES['spoken name']}."
    Path("reviews.toml").write_text(f'[[dismissed]]\nfinding = "{finding}"\nreason = "{reason}"\ndate = 2026-12-01')
    options = (*config, "--reviews", "reviews.toml", "--transcripts", mode)
    build = ("build", "in", "-o", "out/site", "--snapshots", "all", "--outcomes", "outcomes.csv", "--baseline", "in")
    one_call = ("--call-result", "in/task.json", *config)
    commands = [
        (*build, *options),
        (*build, *options),
        *(("audit", "in", "--format", output, *options) for output in ("table", "jsonl", "csv", "junit")),
        ("snapshot", "in", "-o", "out/all.html", *options),
        ("verify", "out/all.html", "--calls", "in", *config, "--reviews", "reviews.toml"),
        ("verify", "out/site"),
        ("locate", "in", "call_canary", *config),
        ("eval", "labelled.json", "--misses", *config),
        *((check, "analyze", *one_call) for check in ("guess-forcing", "arithmetic", "evasion")),
        ("provenance", "grade", *one_call, "--out", "out/grade.json"),
        *([("mask", "in", *config)] if mode == "full" else []),
    ]
    ran = [callaudit(*command) for command in commands]
    assert [each.code for each in ran] == [0] * len(commands), [each.err for each in ran if each.code]
    written = [path for folder in ("out", "../cache") for path in Path(folder).rglob("*") if path.is_file()]
    assert any("cache" in path.parts for path in written)
    files = "\n".join(f"{path}\n{path.read_text(errors='replace')}" for path in written)
    return "\n".join(each.out for each in ran), "\n".join(each.err for each in ran), files


def leaks(text):
    """Ignores case, spacing, punctuation and markup, so that a detail cut by a highlight is still found."""
    plain = [re.sub(r"[\W_]+", "", version).casefold() for version in (text, re.sub(r"<[^<>]*>", "", text))]
    sought = {slot: re.sub(r"[\W_]+", "", detail).casefold() for slot, detail in CANARIES.items()}
    return {slot for slot, detail in sought.items() if any(detail in version for version in plain)}


@pytest.mark.parametrize("mode", ["evidence", "full"])
def test_no_planted_detail_leaves(callaudit, mode):
    plant()
    results, warnings, files = run_everything(callaudit, mode)
    assert leaks(results + files) == set()
    assert leaks(warnings) <= ALLOWED_ON_STDERR
    assert "$420" in files
    assert (WITHHELD in results + files) == (mode == "full")


def test_the_search_finds_the_details_when_the_masker_is_off(callaudit, monkeypatch):
    masked = MaskedText.__init__
    monkeypatch.setattr(MaskedText, "__init__", lambda self, raw, details: masked(self, raw, ()))
    plant()
    _, _, files = run_everything(callaudit, "full")
    spoken = {slot for slot in CANARIES if slot.startswith("spoken")}
    assert leaks(files) >= spoken | {
        "field value",
        "field name",
        "template",
        "call id",
        "file name",
        "dismissal reason",
    }
