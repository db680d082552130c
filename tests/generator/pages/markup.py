"""Reads a rendered page as a small tree, and follows the links of a site held in memory."""

import posixpath
from dataclasses import dataclass, field
from html.parser import HTMLParser

VOID = {"meta", "link", "br", "hr", "input", "img"}


@dataclass
class Node:
    tag: str
    attrs: dict = field(default_factory=dict)
    children: list = field(default_factory=list)

    @property
    def raw_text(self):
        return "".join(child if isinstance(child, str) else child.raw_text for child in self.children)

    @property
    def text(self):
        return " ".join(self.raw_text.split())

    def walk(self):
        for child in self.children:
            if isinstance(child, Node):
                yield child
                yield from child.walk()

    def all(self, selector):
        """`tag`, `.class` or `tag.class`."""
        tag, _, name = selector.partition(".")
        return [
            node
            for node in self.walk()
            if tag in ("", node.tag) and (not name or name in node.attrs.get("class", "").split())
        ]

    def one(self, selector):
        return self.all(selector)[0]

    def texts(self, selector):
        return [node.text for node in self.all(selector)]

    def ids(self):
        return [node.attrs["id"] for node in self.walk() if "id" in node.attrs]

    def links(self):
        return [node.attrs[name] for node in self.walk() for name in ("href", "src") if name in node.attrs]

    def section(self, heading):
        """The innermost section that opens with these words."""
        return [node for node in self.all("section") if node.text.startswith(heading)][-1]

    def rows(self):
        return [[cell.text for cell in row.children if isinstance(cell, Node)] for row in self.one("tbody").all("tr")]


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Node("document")]

    def handle_starttag(self, tag, attrs):
        node = Node(tag, dict(attrs))
        self.open[-1].children.append(node)
        if tag not in VOID:
            self.open.append(node)

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag, f"</{tag}> closes something else"

    def handle_data(self, data):
        self.open[-1].children.append(data)


def parse(data):
    parser = _Parser()
    parser.feed(data.decode() if isinstance(data, bytes) else data)
    assert len(parser.open) == 1, "an element was left open"
    return parser.open[0]


class Pages:
    """A site's files, by path."""

    def __init__(self, files):
        self.files = dict(files)
        self._parsed = {}

    def __getitem__(self, path):
        if path not in self._parsed:
            self._parsed[path] = parse(self.files[path])
        return self._parsed[path]

    def html_paths(self):
        return [path for path in self.files if path.endswith(".html")]

    def follow(self, path, link):
        target = link.partition("#")[0]
        return posixpath.normpath(posixpath.join(posixpath.dirname(path), target)) if target else path

    def dead_links(self):
        ids = {path: set(self[path].ids()) for path in self.html_paths()}
        return [
            (path, link)
            for path in self.html_paths()
            for link in self[path].links()
            if not link.startswith(("https://", "http://"))
            for target, anchor in [(self.follow(path, link), link.partition("#")[2])]
            if target not in self.files or (anchor and anchor not in ids[target])
        ]

    def calls_behind(self, path, link):
        """The ids of the calls that a count leads to, over all the pages of its table."""
        target = self.follow(path, link.attrs["href"])
        if target.startswith("calls/"):
            return [self[target].one(".trail").one(".id").text]
        following = [a for a in self[target].all("a") if a.attrs.get("rel") == "next"]
        return [row[1] for row in self[target].rows()] + (self.calls_behind(target, following[0]) if following else [])
