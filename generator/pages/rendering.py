"""Loads templates, and holds the frame that every page of the site shares."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup

from generator.pages.words import MODES
from generator.resources import data_folder
from generator.settings import TranscriptMode
from generator.version import VERSION

if TYPE_CHECKING:
    from jinja2 import Template

_SECTIONS = (
    ("Overview", "index.html"),
    ("Calls", "lists/all.html"),
    ("Templates", "templates/index.html"),
    ("Checks", "checks/index.html"),
    ("Reference", "references/index.html"),
)


@dataclass(frozen=True, slots=True)
class Frame:
    """What surrounds a page: the site's name, the navigation and the footer."""

    site_title: str
    mode: TranscriptMode

    def render(self, template: str, path: str, *, section: str, title: str, page: object) -> tuple[str, bytes]:
        root = "../" * path.count("/")
        header, footer = _surround(self, root, section)
        text = load(template).render(
            root=root, header=header, footer=footer, title=title, site_title=self.site_title, page=page
        )
        return path, text.encode()


@cache
def _surround(frame: Frame, root: str, section: str) -> tuple[Markup, Markup]:
    """Rendered once, since thousands of pages share them."""
    header = load("header.html").render(root=root, site_title=frame.site_title, sections=_SECTIONS, current=section)
    footer = load("footer.html").render(root=root, version=VERSION, mode=MODES[frame.mode])
    return Markup(header), Markup(footer)


def asset(name: str) -> str:
    return (data_folder("templates") / name).read_text(encoding="utf-8")


@cache
def load(name: str) -> "Template":
    """Jinja is imported only now, so that a rebuild with nothing to render does not wait for it."""
    from generator.pages.engine import ENVIRONMENT

    return ENVIRONMENT.get_template(name)


def macro(template: str, name: str) -> Callable[..., str]:
    """Far quicker than rendering a template, for a fragment that is needed thousands of times."""
    found: Callable[..., str] = getattr(load(template).module, name)
    return found
