"""The Markdown files of `references/`, parsed once, for the site to render and for other pages to cite."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from generator.resources import data_folder

_NOT_IN_SLUG = re.compile(r"[^\w\- ]")
_ALIGNMENT = "text-align:"


class Heading(NamedTuple):
    level: int
    text: str
    anchor: str
    position: int
    """Of its opening token."""


class TableRow(NamedTuple):
    section: str
    anchor: str
    cells: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Document:
    title: str
    tokens: Sequence[Token]
    """Everything below the title."""
    headings: Sequence[Heading]
    rows: Sequence[TableRow]
    """Only the limitations page has its rows listed and anchored."""

    def under(self, heading: Heading) -> list[Token]:
        """From below a heading to the next one."""
        return list(takewhile(lambda token: token.type != "heading_open", self.tokens[heading.position + 3 :]))


def slug(text: str) -> str:
    """As GitHub makes them, so that one link works there and here."""
    return _NOT_IN_SLUG.sub("", text.strip().lower()).replace(" ", "-")


@cache
def _markdown() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False, "xhtmlOut": False}).enable("table")


@cache
def document(name: str) -> Document | None:
    path = data_folder("references") / f"{name}.md"
    return parse(path.read_text(encoding="utf-8"), anchor_rows=name == "limitations") if path.exists() else None


def parse(text: str, *, anchor_rows: bool = False) -> Document:
    """`text` opens with its title."""
    _, title, _, *tokens = _markdown().parse(text)
    uses: Counter[str] = Counter()

    def anchor(token: Token, words: str) -> str:
        name = slug(words)
        uses[name] += 1
        token.attrs["id"] = name if uses[name] == 1 else f"{name}-{uses[name] - 1}"
        return str(token.attrs["id"])

    headings: list[Heading] = []
    rows: list[TableRow] = []
    for position, (token, following) in enumerate(pairwise(tokens)):
        if token.type == "heading_open":
            words = plain_text(following)
            headings.append(Heading(int(token.tag[1]), words, anchor(token, words), position))
        elif anchor_rows and token.type == "tr_open" and following.type == "td_open":
            inside = takewhile(lambda later: later.type != "tr_close", tokens[position:])
            cells = tuple(plain_text(cell) for cell in inside if cell.type == "inline")
            section = next((heading.text for heading in reversed(headings) if heading.level == 2), "")
            rows.append(TableRow(section, anchor(token, cells[0]), cells))
    _prepare_tables(tokens)
    return Document(plain_text(title), tokens, headings, rows)


def plain_text(inline: Token) -> str:
    return "".join(" " if child.type == "softbreak" else child.content for child in inline.children or ())


def _prepare_tables(tokens: Sequence[Token]) -> None:
    """Cells get their column's name, for phones, and a class for alignment, since inline styles are barred."""
    columns: list[str] = []
    column = 0
    for token, following in pairwise(tokens):
        if style := token.attrs.pop("style", None):
            token.attrs["class"] = str(style).removeprefix(_ALIGNMENT)
        if token.type == "table_open":
            columns = []
        elif token.type == "th_open":
            token.attrs["scope"] = "col"
            columns.append(plain_text(following))
        elif token.type == "td_open":
            token.attrs["data-label"] = columns[column % len(columns)]
            column += 1
        elif token.type == "tr_open":
            column = 0


def to_html(
    tokens: Sequence[Token], *, link: Callable[[str], str | None], fence: Callable[[str, str], Markup]
) -> Markup:
    """`link` gives a link's new target, or None to leave its words plain. `fence` takes a block's info and text."""
    prepared = []
    for token in tokens:
        if token.type == "fence":
            prepared.append(Token("html_block", "", 0, content=fence(token.info, token.content)))
        elif token.children:
            prepared.append(token.copy(children=list(_relinked(token.children, link))))
        else:
            prepared.append(token)
    return Markup(_markdown().renderer.render(prepared, _markdown().options, {}))


def _relinked(children: Sequence[Token], link: Callable[[str], str | None]) -> Iterator[Token]:
    target = None
    for child in children:
        if child.type == "link_open":
            if target := link(str(child.attrs["href"])):
                yield child.copy(attrs={"href": target})
        elif child.type == "image":
            # The site holds no pictures and requests none.
            yield Token("text", "", 0, content=child.content)
        elif child.type != "link_close" or target:
            yield child
