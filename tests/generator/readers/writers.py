"""Writes one dialogue in every format. A dialogue is a list of (is the agent, words, offset in seconds)."""

import csv
import html
import io
import json

START = 1789398000


def turns(dialogue, role, text, time=None, names=("agent", "user"), when=lambda at: at):
    return [
        {role: names[not is_agent], text: words, **({time: when(at)} if time else {})}
        for is_agent, words, at in dialogue
    ]


def calle_turns(dialogue):
    return turns(dialogue, "speaker", "text", "offset_seconds", ("bot", "user"))


def clock(seconds):
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"


def lines(dialogue, pattern):
    return "".join(
        pattern.format(n=n, who="BOT" if is_agent else "USER", words=words, markup=html.escape(words), at=clock(at))
        for n, (is_agent, words, at) in enumerate(dialogue, 1)
    )


def table(rows, delimiter):
    sheet = io.StringIO()
    writer = csv.DictWriter(sheet, list(rows[0]), delimiter=delimiter)
    writer.writeheader()
    writer.writerows(rows)
    return sheet.getvalue()


WRITERS = {
    "task.json": lambda d: {"id": "t", "recipients": [{"attempts": [{"id": "a", "transcript_turns": calle_turns(d)}]}]},
    "v2.json": lambda d: {"id": "c", "object": "call", "transcript": calle_turns(d)},
    "goal.json": lambda d: {"id": "g", "object": "goal_run", "transcript": calle_turns(d)},
    "run.json": lambda d: {"status": "COMPLETED", "result": {"transcript": lines(d, "[{at}] {who}: {words} ")}},
    "vapi.json": lambda d: {"id": "v", "artifact": {"messages": turns(d, "role", "message", "secondsFromStart")}},
    "retell.json": lambda d: {
        "call_id": "r",
        "transcript_object": turns(d, "role", "content", "words", when=lambda at: [{"start": at}]),
    },
    "elevenlabs.json": lambda d: {
        "conversation_id": "e",
        "agent_id": "a",
        "transcript": turns(d, "role", "message", "time_in_call_secs"),
    },
    "bland.json": lambda d: {
        "transcripts": turns(d, "user", "text", "created_at", when=lambda at: f"2026-09-14T{clock(at)}Z")
    },
    "livekit.json": lambda d: {
        "items": [
            turn | {"type": "message", "content": [turn["content"]]}
            for turn in turns(d, "role", "content", "created_at", ("assistant", "user"), lambda at: START + at)
        ]
    },
    "openai.json": lambda d: {"messages": turns(d, "role", "content", "ts", ("assistant", "user"))},
    "contact-lens.json": lambda d: {
        "Participants": [],
        "Transcript": turns(d, "ParticipantId", "Content", "BeginOffsetMillis", ("AGENT", "CUSTOMER"), (1000).__mul__),
    },
    "list.json": calle_turns,
    "turns.jsonl": lambda d: "\n".join(map(json.dumps, calle_turns(d))),
    "plain.txt": lambda d: lines(d, "{who} ({at}): {words}\n"),
    "call.vtt": lambda d: "WEBVTT\n\n" + lines(d, "{at}.000 --> {at}.900\n<v {who}>{markup}\n\n"),
    "call.srt": lambda d: lines(d, "{n}\n{at},000 --> {at},900\n{who}: {markup}\n\n"),
    "turns.csv": lambda d: table(calle_turns(d), ","),
    "turns.tsv": lambda d: table(calle_turns(d), "\t"),
    "calls.csv": lambda d: table([{"id": "s", "transcript": lines(d, "[{at}] {who}: {words}\n")}], ";"),
}
