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
from generator.pages.documents import Document, Heading, document, plain_text, to_html
from generator.pages.examples import read_example
from generator.pages.rendering import Frame, asset, load
from generator.settings import TranscriptMode

ASSETS = ("site.css", "site.js", "icon.svg")
GROUPS = {
    "Understanding the results": ("signals", "ethics", "safety", "limitations", "accuracy", "examples", "research"),
    "Manual": (
        *("first-run", "inputs", "commands", "configuration", "library", "hosting"),
        *("ci", "snapshots", "migrating", "extending", "performance"),
    ),
}
_FEWEST_SECTIONS_FOR_CONTENTS = 3
_SIBLING = re.compile(r"(?:\./)?([\w-]+)\.md(#.*)?")
_SENTENCE_END = re.compile(r"(?<=[.:?])\s")


class Listed(NamedTuple):
    name: str
    title: str
    opening: str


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
        for name in names:
            if source := document(name):
                groups.setdefault(group, []).append(Listed(name, source.title, _opening(source)))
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


def _opening(source: Document) -> str:
    """The first sentence, where a page opens with a paragraph."""
    if not source.tokens or source.tokens[0].type != "paragraph_open":
        return ""
    return _SENTENCE_END.split(plain_text(source.tokens[1]))[0].rstrip(":")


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
