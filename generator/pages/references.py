"""The part of the site that depends on no call: its assets, and the pages made from `references/`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from markupsafe import Markup
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from generator.pages.call_view import call_view
from generator.pages.documents import Document, Heading, document, to_html
from generator.pages.examples import read_example
from generator.pages.rendering import Frame, asset, load
from generator.settings import TranscriptMode

ASSETS = ("site.css", "site.js", "icon.svg")
GROUPS = {
    "Understanding the results": {
        "signals": "What each verdict and signal means, with examples.",
        "ethics": "What to use this for, what never to, and what is kept private.",
        "safety": "What a result may and may not decide.",
        "limitations": "Where the checks raise false alarms or miss things.",
        "accuracy": "How often they are wrong, and how that was measured.",
        "examples": "Each check at work on a whole call.",
        "research": "The sources behind the design.",
    },
    "Manual": {
        "first-run": "Install it and build a site.",
        "inputs": "The exports and transcripts that it reads.",
        "commands": "Every command, option and exit code.",
        "configuration": "Settings, dismissals and outcomes.",
        "library": "Running the checks from Python.",
        "models": "An optional model that gives a second opinion on replies.",
        "hosting": "Sharing a site behind a password.",
        "ci": "Holding back a change that makes calls worse.",
        "snapshots": "One file to attach to a review, and how to verify it.",
        "migrating": "The command that replaces each script.",
        "extending": "Adding a check or a format.",
        "performance": "What a build costs, and how to spread it out.",
    },
}
"""The files of `references/`, in the order of the index, each with the line that introduces it there."""
_FEWEST_SECTIONS_FOR_CONTENTS = 3
_SIBLING = re.compile(r"(?:\./)?([\w-]+)\.md(#.*)?")


class Listed(NamedTuple):
    name: str
    title: str
    about: str


@dataclass(frozen=True, slots=True)
class ReferencePage:
    title: str
    body: Markup
    contents: Sequence[Heading]
    index: Sequence[tuple[Heading, Sequence[Heading]]]
    """The signals page opens with a table of its entries, by section."""


def fixed_files(title: str, mode: TranscriptMode) -> Iterator[tuple[str, bytes]]:
    frame = Frame(title, mode)
    for name in ASSETS:
        yield f"assets/{name}", asset(name).encode()
    groups: dict[str, list[Listed]] = {}
    for group, names in GROUPS.items():
        for name, about in names.items():
            if source := document(name):
                groups.setdefault(group, []).append(Listed(name, source.title, about))
                page = reference_page(source, indexed=name == "signals")
                path = f"references/{name}.html"
                yield frame.render("reference.html", path, section="Reference", title=source.title, page=page)
    yield frame.render("references.html", "references/index.html", section="Reference", title="Reference", page=groups)


def reference_page(source: Document, *, indexed: bool = False) -> ReferencePage:
    numbers = count(1)

    def fence(info: str, text: str) -> Markup:
        if example := read_example(info, text):
            call = call_view(example.record(), f"e{next(numbers)}-")
            return Markup(load("example.html").render(example=example, call=call))
        return _code(info, text)

    sections = [heading for heading in source.headings if heading.level == 2]
    return ReferencePage(
        title=source.title,
        body=to_html(source.tokens, link=_site_link, fence=fence),
        contents=sections if len(sections) >= _FEWEST_SECTIONS_FOR_CONTENTS else (),
        index=_entries_by_section(source) if indexed else (),
    )


def _entries_by_section(source: Document) -> list[tuple[Heading, list[Heading]]]:
    sections: list[tuple[Heading, list[Heading]]] = []
    for heading in source.headings:
        if heading.level == 2:
            sections.append((heading, []))
        elif heading.level == 3 and sections:
            sections[-1][1].append(heading)
    return [section for section in sections if section[1]]


def _site_link(target: str) -> str | None:
    """Files of the repository that are not part of the site cannot be linked to."""
    if target.startswith(("#", "https://", "http://")):
        return target
    sibling = _SIBLING.fullmatch(target)
    return f"{sibling[1]}.html{sibling[2] or ''}" if sibling and document(sibling[1]) else None


def _code(info: str, text: str) -> Markup:
    try:
        lexer = get_lexer_by_name(info.partition(" ")[0] or "text")
    except ClassNotFound:
        lexer = get_lexer_by_name("text")
    return Markup('<pre class="code"><code>{}</code></pre>\n').format(
        Markup(highlight(text, lexer, HtmlFormatter(nowrap=True)).rstrip("\n"))
    )
